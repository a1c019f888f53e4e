import { machine } from "../evaluator/machine.ts";
import type { Asset } from "../program.ts";

const UNKNOWN_SIZE = 100;

/**
 * The given file that a program means by a path or a resource's name. Only the last part is
 * compared, as the rest is often a folder on the student's own computer. If none fits, the name
 * stands for the file.
 */
export function findAsset(name: string): Required<Asset> {
  const { assets } = machine.image;
  machine.spend(name.length + 10 * assets.length);
  const wanted = fileName(name).toLowerCase();
  const named = (nameOf: (path: string) => string) =>
    assets.find(({ path }) => nameOf(fileName(path).toLowerCase()) === wanted);
  const asset = named((file) => file) ??
    named((file) => file.replace(/\.\w+$/, "").replace(/\W/g, "_"));
  const { path = name, width = UNKNOWN_SIZE, height = UNKNOWN_SIZE } = asset ??
    {};
  return { path, width, height };
}

export function fileName(path: string): string {
  return path.slice(
    Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1,
  );
}
