import type { Site } from "./site.ts";

/** The default group has no id. Under blind marking, everyone has the same name. */
const NAME = /^([^/]*?)(?:_(\d*))?_assignsubmission_[a-z]+(?:_?\/|_|$)(.*)$/;

export const moodle: Site = {
  label(given) {
    const [, student, id, path] = NAME.exec(given) ?? [];
    return student === undefined
      ? undefined
      : { student, id: id || undefined, path };
  },
};
