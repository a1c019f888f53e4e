import type { Person, Site } from "./site.ts";

/** Without a file's name at its end, it is the attempt's receipt. */
const NAME = /^([^/]*)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/;
/** The first line of a receipt, in any language: "Name: Student A (sa12)". */
const RECEIPT = /^[^:\n]*:\s*(.+) \((.+)\)/;

export const blackboard: Site = {
  label(given) {
    const [, start, time, path = ""] = NAME.exec(given) ?? [];
    if (!start) return undefined;
    // A username may have underscores of its own, so only a receipt says where it begins.
    const student = start.slice(start.lastIndexOf("_") + 1);
    return {
      student,
      id: start,
      path,
      attempt: Number(time.replaceAll("-", "")),
    };
  },

  readNames(paths, read) {
    const people = new Map<string, Person>();
    for (const given of paths) {
      const { student, id, path } = this.label(given)!;
      const [, name, username] = !path && RECEIPT.exec(read(given) ?? "") || [];
      if (name) people.set(id!, { student: name, id: username });
      else if (!people.has(id!)) people.set(id!, { student, id: student });
    }
    return people;
  },
};
