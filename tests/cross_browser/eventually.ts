import { setTimeout } from "node:timers/promises";
import { BrowserCrash } from "./drivers/driver.ts";

const PATIENCE_MS = 20_000;
const POLL_MS = 20;

/** Repeats `attempt` until it doesn't throw. If patience runs out, its last error stands. */
export async function eventually(attempt) {
  const deadline = performance.now() + PATIENCE_MS;
  while (true) {
    try {
      return await attempt();
    } catch (error) {
      if (error instanceof BrowserCrash || performance.now() > deadline) {
        throw error;
      }
      await setTimeout(POLL_MS);
    }
  }
}
