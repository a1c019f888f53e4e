import type { Source } from "../../runtime/mod.ts";
import { lastPart, withoutExtension } from "./paths.ts";

/** Visual Studio keeps a form in two files, and students often give just one. */
export function missingHalfOfForm(sources: Source[]): string | undefined {
  const [caller, designer] = [
    /(?<!void\s+)\bInitializeComponent\s*\(/,
    /void\s+InitializeComponent/,
  ]
    .map((code) => sources.find(({ text }) => code.test(text)));
  const given = caller ?? designer;
  if (!given || caller && designer) return undefined;
  const partialIn = ({ text }: Source): string | undefined =>
    /\bpartial\s+class\s+(\w+)/.exec(text)?.[1];
  const partial = partialIn(given);
  // With both halves there, the slip is in the method's name or its call.
  const halves = sources.filter((one) => partial && partialIn(one) === partial);
  const hasDesigner = designer ||
    halves.some(({ path }) => /\.Designer\.cs$/i.test(path));
  if (halves.length > 1 && hasDesigner) return undefined;
  const form = partial ??
    withoutExtension(lastPart(given.path)).replace(/\.Designer$/i, "");
  return `${form}${caller ? ".Designer" : ""}.cs is missing. ` +
    `A form needs both ${form}.cs and ${form}.Designer.cs, which lie side by side in your project's folder. ` +
    "Give the whole folder, or paste the missing file's code below the rest.";
}
