import { ConfigError, readSwitch } from "../routes/site.ts";

export interface Listener {
  hostname: string;
  port: number;
  /** True if the operator says that only their proxy can reach this server. */
  trustsProxy: boolean;
}

export function readListener(
  read: (name: string) => string | undefined,
): Listener {
  const port = read("PORT")?.trim() || "8000";
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new ConfigError(
      `PORT must be a whole number from 0 to 65535, not "${port}".`,
    );
  }
  return {
    hostname: read("HOST")?.trim() ||
      (read("DENO_DEPLOY") ? "0.0.0.0" : "127.0.0.1"),
    port: Number(port),
    trustsProxy: readSwitch(read, "TRUST_PROXY") ?? false,
  };
}
