import { machine } from "../evaluator/machine.ts";
import type { Asset } from "../program.ts";

const UNKNOWN_SIZE = 100;

export const PICTURE = /\.(png|jpe?g|gif|bmp|tiff?|webp)$/i;
export const SOUND = /\.(wav|mp3|ogg|aiff?|m4a|wma)$/i;

/**
 * The given file that a program means by a path. Only the last part is compared, as the rest is
 * often a folder on the student's own computer. A copy beside the built program comes first.
 */
export function givenFile(name: string): Asset | undefined {
  const { assets } = machine.image;
  machine.spend(name.length + 10 * assets.length);
  const wanted = fileName(name).toLowerCase();
  const copies = assets.filter(({ path }) =>
    fileName(path).toLowerCase() === wanted
  );
  return copies.find(({ path }) => path.startsWith("bin/Debug/")) ?? copies[0];
}

/** A file that isn't given is excused only if no file of its kind is. */
export function isMissing(name: string, kind: RegExp): boolean {
  return !givenFile(name) &&
    machine.image.assets.some(({ path }) => kind.test(path));
}

/** The name that Visual Studio gives a file when it becomes a resource. */
export function resourceName(path: string): string {
  return fileName(path).replace(/\.\w+$/, "").replace(/\W|^(?=\d)/g, "_");
}

/** Takes a path or a resource's name. If no given file fits, the name stands for the file. */
export function findAsset(
  name: string,
  kind = /./,
): { path: string; width: number; height: number } {
  const asset = givenFile(name) ??
    machine.image.assets.find(({ path }) =>
      kind.test(path) && resourceName(path).toLowerCase() === name.toLowerCase()
    );
  const { path = name, width = UNKNOWN_SIZE, height = UNKNOWN_SIZE } = asset ??
    {};
  return { path, width, height };
}

export function fileName(path: string): string {
  return path.slice(
    Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1,
  );
}
