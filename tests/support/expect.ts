// Jest's `expect` reads the environment as it loads, only to choose its colours. Plain `deno test`
// may not read it, so the package is shown an empty one.
import process from "node:process";

const { env } = process;
process.env = {};
export const { expect } = await import("jest-expect");
process.env = env;
