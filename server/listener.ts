import { ConfigError, readSwitch } from "../routes/site.ts";

export interface Listener {
  hostname: string;
  port: number;
  /** True if the operator says that only their proxy can reach this server. */
  trustsProxy: boolean;
}

export const PORTS = "a whole number from 0 to 65535";

export function isPort(text: string): boolean {
  return /^\d+$/.test(text) && Number(text) <= 65535;
}

export function readListener(
  read: (name: string) => string | undefined,
): Listener {
  const port = read("PORT")?.trim() || "8000";
  if (!isPort(port)) {
    throw new ConfigError(
      `PORT must be ${PORTS}, not "${port}".`,
    );
  }
  return {
    hostname: read("HOST")?.trim() ||
      (read("DENO_DEPLOY") ? "0.0.0.0" : "127.0.0.1"),
    port: Number(port),
    trustsProxy: readSwitch(read, "TRUST_PROXY") ?? false,
  };
}
