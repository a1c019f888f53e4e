import type { Source } from "../program.ts";

/** What a project's `.resx` files say, by the name of each resource. */
export interface Resources {
  texts: Map<string, string>;
  files: Map<string, string>;
  /** Every entry of each file as it is written, by the file's path. */
  byFile: Map<string, Map<string, string>>;
  /** The first value of each of its settings, from the code that Visual Studio writes. */
  settings: Map<string, string>;
}

const ENTRY =
  /<data name="([^"<]{1,200})"([^<>]{0,500})>\s{0,100}<value>([^<]{0,100000})<\/value>/g;
const SETTING =
  /DefaultSettingValueAttribute\("([^"\\]{0,1000})"\)\]\s{0,100}public \S{1,100} (\w{1,100})/g;
const ENTITIES: Record<string, string> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  apos: "'",
};

export function readResources(sources: Source[]): Resources {
  const resources: Resources = {
    texts: new Map(),
    files: new Map(),
    settings: new Map(),
    byFile: new Map(),
  };
  for (const { path, text } of sources) {
    for (const [, value, name] of text.matchAll(SETTING)) {
      resources.settings.set(name, value);
    }
    if (!/\.resx$/i.test(path)) continue;
    const entries = new Map<string, string>();
    resources.byFile.set(path, entries);
    for (const [, name, attributes, escaped] of text.matchAll(ENTRY)) {
      const value = escaped.replace(
        /&(lt|gt|amp|quot|apos);/g,
        (_, entity) => ENTITIES[entity],
      );
      entries.set(name, value);
      if (attributes.includes("ResXFileRef")) {
        resources.files.set(name, value.split(";")[0]);
      } else if (!attributes.includes("type=")) {
        resources.texts.set(name, value);
      }
    }
  }
  return resources;
}
