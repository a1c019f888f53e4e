// Adds a moment's link to those that the tests must always be able to open.
import { type OpenedLink, openLink } from "./open_link.ts";

const FILE = "tests/support/format_1_links.json";

try {
  if (Deno.args.length !== 1) {
    throw new Error(
      'Give one link, in quotes: deno task freeze "http://…#m1.…"',
    );
  }
  const opened = openLink(Deno.args[0]);
  const frozen: OpenedLink[] = JSON.parse(await Deno.readTextFile(FILE));
  if (frozen.some(({ link }) => link === opened.link)) {
    throw new Error("That link is frozen already.");
  }
  await Deno.writeTextFile(
    FILE,
    JSON.stringify([...frozen, opened], null, 2) + "\n",
  );
  console.log(
    `Frozen at step ${opened.position}, with these variables:`,
    opened.variables,
  );
} catch (error) {
  console.error((error as Error).message);
  Deno.exit(1);
}
