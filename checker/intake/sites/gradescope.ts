import type { Person, Site } from "./site.ts";

const NAME = /^(submission_(\d{4,}))\/(.*)$/;
const METADATA = "submission_metadata.yml";

export const gradescope: Site = {
  ownFiles: [METADATA],

  label(given) {
    const [, student, id, path] = NAME.exec(given) ?? [];
    return id ? { student, id, path } : undefined;
  },

  async readNames(paths, read) {
    const { submittersIn } = await import("./gradescope_names.ts");
    const submitters = submittersIn(read(METADATA) ?? "");
    const people = new Map<string, Person>();
    for (const { student: folder, id } of paths.map((it) => this.label(it)!)) {
      people.set(id!, { student: submitters.get(folder) || folder, id });
    }
    return people;
  },
};
