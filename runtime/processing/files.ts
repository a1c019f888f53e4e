// Finds the file that a sketch means, among those that came with it.
import { fileName } from "../common/assets.ts";
import { machine } from "../evaluator/machine.ts";
import { Stop } from "../problem.ts";
import type { Asset } from "../program.ts";
import { sketch } from "./sketch.ts";

/** A web address, or a place on the student's own computer. */
const ELSEWHERE = /^(\w+:|[\\/])|\.\.[\\/]/;

/** What `sketchPath()` gives. */
export const SKETCH_FOLDER = "/sketch";

export function withinSketch(path: string): string {
  return path.replace(/^\/sketch[\\/]+/, "");
}

/**
 * It gives undefined if Processing would fail to open it. A hand-in without any file of this `kind`
 * may well have them at home, so then the name stands for the file.
 */
export function findFile(written: string, kind: RegExp): Asset | undefined {
  const name = withinSketch(written);
  const { assets } = machine.image;
  machine.spend(name.length + 10 * assets.length);
  const isElsewhere = ELSEWHERE.test(name);
  const fitting = assets.filter(({ path }) =>
    isElsewhere ? isSameName(path, name) : leadsTo(name, path)
  );
  const exact = fitting.find(({ path }) => isSameName(path, name));
  if (exact) return exact;
  if (fitting.length > 0) {
    return failToLoad(
      name,
      `is named "${fileName(fitting[0].path)}", and capital letters matter`,
    );
  }
  if (!assets.some(({ path }) => kind.test(path))) return { path: name };
  if (isElsewhere) {
    throw new Stop(
      "unsupported",
      `Windfall can't tell whether "${name}" exists, as it is outside the sketch. Put the file in the data folder, and load it by its name alone.`,
    );
  }
  return failToLoad(name, "isn't in the sketch's folder or its data folder");
}

/** A Mac stores an accent apart from its letter. */
function isSameName(a: string, b: string): boolean {
  return fileName(a).normalize() === fileName(b).normalize();
}

/** Files that are given one by one lose their folders, so the name may have more of them. */
function leadsTo(name: string, path: string): boolean {
  const wanted = `/${name.replaceAll("\\", "/")}`.toLowerCase().normalize();
  return wanted.endsWith(
    `/${path.toLowerCase().normalize().replace(/^(.*\/)?data\//, "")}`,
  );
}

/** Processing goes on with a null, so the crash comes later. */
export function failToLoad(name: string, why: string): undefined {
  sketch().causeOfNull = `The file "${name}" couldn't be loaded, as it ${why}.`;
}
