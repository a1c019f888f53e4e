import type { Source } from "../program.ts";

/** What a project's `.resx` files say, by the name of each resource. */
export interface Resources {
  texts: Map<string, string>;
  files: Map<string, string>;
}

const ENTRY =
  /<data name="([^"<]{1,200})"([^<>]{0,500})>\s{0,100}<value>([^<]{0,100000})<\/value>/g;
const ENTITIES: Record<string, string> = {
  lt: "<",
  gt: ">",
  amp: "&",
  quot: '"',
  apos: "'",
};

export function readResources(sources: Source[]): Resources {
  const resources: Resources = { texts: new Map(), files: new Map() };
  for (const { text } of sources) {
    for (const [, name, attributes, escaped] of text.matchAll(ENTRY)) {
      const value = escaped.replace(
        /&(lt|gt|amp|quot|apos);/g,
        (_, entity) => ENTITIES[entity],
      );
      if (attributes.includes("ResXFileRef")) {
        resources.files.set(name, value.split(";")[0]);
      } else if (!attributes.includes("type=")) {
        resources.texts.set(name, value);
      }
    }
  }
  return resources;
}
