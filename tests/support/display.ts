// @ts-nocheck: Tests have no type annotations.

/** Xvfb picks a free display, and prints its number once it is ready. */
export async function startDisplay(program = "Xvfb") {
  const child = new Deno.Command(program, {
    args: "-displayfd 1 -noreset -nolisten tcp -screen 0 1600x1000x24".split(
      " ",
    ),
    stdout: "piped",
    stderr: "null",
  }).spawn();
  let printed = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    printed += text;
    if (printed.endsWith("\n")) return { child, name: `:${printed.trim()}` };
  }
  throw new Error("Xvfb stopped without opening a display.");
}
