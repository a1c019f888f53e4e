/**
 * Calls a module's exported function in a new process that has `gc`, and gives its result.
 * A game's worker holds that one game, and code that has seen several is optimised worse.
 */
export async function callAlone(moduleUrl, name, ...args) {
  const source = `const module = await import(${JSON.stringify(moduleUrl)});
    console.log(JSON.stringify(module.${name}(...${JSON.stringify(args)})));`;
  const { success, stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", "--v8-flags=--expose-gc", source],
    stderr: "inherit",
  }).output();
  if (!success) throw new Error(`${name} failed.`);
  return JSON.parse(new TextDecoder().decode(stdout));
}
