// Sorts tabs into sketches.
import type { Source } from "../../runtime/mod.ts";
import { groupBy } from "../statistics.ts";
import { isAnimated, opensWindow, withoutComments } from "./code.ts";
import {
  type Group,
  nameAfter,
  numberedApart,
  splitAmong,
  type Upload,
  withoutCopies,
} from "./groups.ts";
import { extensionOf, folderOf, lastPart, withoutExtension } from "./paths.ts";

const CLASS = /^(?:public\s+)?class\s+(\w+)/gm;

/** A sketch is a folder of tabs, unless several of them are each a whole sketch. */
export function groupSketches(tabs: Upload[], javaFiles: Upload[]): Group[] {
  return [...groupBy(tabs, ({ path }) => folderOf(path))].flatMap((
    [folder, sources],
  ) =>
    numberedApart({
      language: "processing",
      folder,
      namesake: nameAfter(folder, wholeSketches(sources)[0] ?? sources[0]),
      sources: withoutCopies([...sources, ...javaTabs(sources, javaFiles)]),
    })
  ).flatMap((group) => splitAmong(wholeSketches(group.sources), group, clash));
}

/** Beside others, a tab that opens a window is a sketch too, though it may have no `draw()`. */
export function wholeSketches(sources: Upload[]): Upload[] {
  const tabs = sources.filter(isTab);
  const [animated, sized] = [tabs.filter(isAnimated), tabs.filter(opensWindow)];
  return sized.length > 1 && !tabs.some(isNamedAfterFolder)
    ? [...new Set([...animated, ...sized])]
    : animated;
}

function isTab({ path }: Source): boolean {
  return extensionOf(path) === "pde";
}

/** Processing gives its main tab the name of the sketch's folder. */
function isNamedAfterFolder({ path }: Source): boolean {
  return `/${folderOf(path)}`.endsWith(`/${withoutExtension(lastPart(path))}/`);
}

/** One that is named after a .pde tab isn't a tab, but what an export has made of the sketch. */
function javaTabs(tabs: Source[], javaFiles: Upload[]): Upload[] {
  const taken = tabs.map(({ path }) => withoutExtension(path));
  return javaFiles.filter(({ path }) =>
    folderOf(path) === folderOf(tabs[0].path) &&
    !taken.includes(withoutExtension(path))
  );
}

/** Of loose tabs that define the same class, one must belong to another sketch. */
function clash(a: Source, b: Source): boolean {
  const [ours, theirs] = [a, b].map((source) =>
    isTab(source)
      ? [...withoutComments(source).matchAll(CLASS)].map(([, name]) => name)
      : []
  );
  return ours.some((name) => theirs.includes(name));
}
