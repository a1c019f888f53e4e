// The metadata can be megabytes long, and js-yaml reads that several times as fast as `yaml` does.
import { FAILSAFE_SCHEMA, load, mapTag, seqTag, strTag } from "js-yaml";

/** Ruby writes the metadata, so its keys begin with colons, and any value may have a tag of Ruby's. */
type Metadata = Record<string, { ":submitters"?: { ":name"?: string }[] }>;
const SCHEMA = FAILSAFE_SCHEMA.withTags(
  [mapTag, seqTag, strTag].map((tag) => ({
    ...tag,
    tagName: "!",
    matchByTagPrefix: true,
  })),
);

/** The names of those who handed in each folder. There are none if the metadata is damaged. */
export function submittersIn(text: string): Map<string, string> {
  try {
    const folders = Object.entries(load(text, { schema: SCHEMA }) as Metadata);
    return new Map(folders.map(([folder, { ":submitters": people = [] }]) => [
      folder,
      people.flatMap((person) => person[":name"] || []).join(" and "),
    ]));
  } catch {
    return new Map();
  }
}
