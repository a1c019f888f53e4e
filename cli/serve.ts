// `windfall serve`
import { isPort, PORTS } from "../server/listener.ts";
import { serve } from "../server/serve.ts";
import { EXIT, readArguments, WrongCall } from "./command.ts";

export const USAGE = `Usage: windfall serve [--port <number>] [--host <address>]

Serves the site at http://127.0.0.1:8000/ until you press Ctrl+C. With
--host 0.0.0.0, other computers can reach it too. The two options stand in for
the variables PORT and HOST. docs/deploy.md describes those, and PUBLIC_URL,
SHOW_CODE and TRUST_PROXY.`;

export async function run(args: string[]): Promise<number> {
  const { _: [extra], "--port": PORT, "--host": HOST } = readArguments(args, {
    "--port": String,
    "--host": String,
  });
  if (extra) throw new WrongCall(`“${extra}” isn't an option of serve.`);
  if (PORT !== undefined && !isPort(PORT)) {
    throw new WrongCall(`--port must be ${PORTS}, not “${PORT}”.`);
  }
  await serve(new URL("../", import.meta.url), { PORT, HOST });
  return EXIT.right;
}
