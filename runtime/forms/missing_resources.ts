// Students often leave out `Properties/`, which they didn't write. This writes its `Resources` class again.
import { PICTURE, resourceName } from "../common/assets.ts";
import { cantTell } from "../csharp/project.ts";
import { Stop } from "../problem.ts";
import type { Asset, Source } from "../program.ts";
import type { Resources } from "./resources.ts";

const USE = /\bResources\s*\.\s*(\w+)/g;
/** What comes before a resource that is used as a sound, or as an icon. */
const AS_SOUND = /(SoundPlayer\s*\(|Stream\b[\w ]*=)[\s\w.:]*$/;
const AS_ICON = /\bIcon\s*=[\s\w.:]*$/;
const LOOK_BACK = 100;

/** It is undefined if the code needs no such class. */
export function standInResources(
  code: Source[],
  assets: Asset[],
  resources: Resources,
): Source | undefined {
  const all = code.map(({ text }) => text).join("\n");
  if (
    !/\bProperties(\s*\.\s*Resources\b|;)/.test(all) ||
    /\bclass\s+Resources\b/.test(all)
  ) return undefined;
  const types = new Map<string, string>();
  for (const { 1: name, index } of all.matchAll(USE)) {
    const before = all.slice(Math.max(index - LOOK_BACK, 0), index);
    const type = typeOfFile(name, assets, resources) ??
      (AS_SOUND.test(before)
        ? "Stream"
        : AS_ICON.test(before)
        ? "Icon"
        : undefined);
    types.set(name, type ?? types.get(name) ?? "Bitmap");
  }
  types.delete("ResourceManager");
  const members = [...types].map(([name, type]) =>
    `public static ${type} @${name} => (${type})ResourceManager.Get${
      type === "Stream" ? type : "Object"
    }("${name}");`
  );
  const [, root] =
    /(?:global::|using\s+)([\w.]{1,200})\.Properties\b/.exec(all) ??
      /^[ \t]*namespace\s+(\w+)/m.exec(all) ?? [];
  return {
    path: "Properties/Resources.Designer.cs",
    text: `using System.Drawing; using System.IO; using System.Resources;
      namespace ${root ? `${root}.` : ""}Properties { class Resources {
        public static ResourceManager ResourceManager => new ResourceManager("", null); ${
      members.join(" ")
    } } }`,
  };
}

function typeOfFile(
  name: string,
  assets: Asset[],
  { texts, files }: Resources,
): string | undefined {
  if (texts.has(name)) return "string";
  const paths = files.has(name)
    ? [files.get(name)!]
    : assets.map(({ path }) => path).filter((path) =>
      resourceName(path) === name
    );
  if (paths.length !== 1) return undefined;
  if (PICTURE.test(paths[0])) return "Bitmap";
  return /\.wav$/i.test(paths[0])
    ? "Stream"
    : /\.ico$/i.test(paths[0])
    ? "Icon"
    : undefined;
}

/** The types are our guess, so a mistake that is about one of them may be ours. */
export function withoutBlame(error: unknown): unknown {
  if (
    !(error instanceof Stop) || error.status !== "does-not-compile" ||
    !/\b(Bitmap|Stream|Icon|Resources)\b/.test(error.message)
  ) return error;
  return Object.assign(
    cantTell(
      "The Properties folder wasn't given, so we don't know what its resources are.",
    ),
    { place: error.place },
  );
}
