// Finds where the students of a later download belong in a class.
import type { Student } from "../class/roster.ts";
import { groupBy, largest, theOnly } from "../statistics.ts";

type Person = Pick<Student, "name" | "id">;

/** For each arrival, the index of the same student among `known`, or -1. The site's id decides, and failing that the name. */
export function matchStudents(arrivals: Person[], known: Person[]): number[] {
  const places = [...known.keys()];
  const byId = groupBy(places, (index) => known[index].id);
  const byName = groupBy(places, (index) => plainName(known[index]));
  const taken = new Set<number>();
  return arrivals.map((arrival) => {
    const named = byName.get(plainName(arrival)) ?? [];
    const numbered = arrival.id ? byId.get(arrival.id) ?? [] : [];
    const [index = -1, another] = numbered.length === 1
      ? numbered
      : named.filter((index) =>
        !arrival.id || !known[index].id || numbered.includes(index)
      );
    // Rather a row too many than one student's work in place of another's.
    if (another !== undefined || taken.has(index)) return -1;
    taken.add(index);
    return index;
  });
}

/** For each of these file names, the one student who has more of its words in their name than anyone else. */
export function suggestStudents(
  fileNames: string[],
  known: string[],
): (string | undefined)[] {
  const names = known.map(wordsIn);
  return fileNames.map(wordsIn).map((words) => {
    const fits = names.map((own) =>
      own.filter((word) => words.includes(word)).length
    );
    const most = largest(fits);
    return theOnly(
      known.filter((_, index) => most > 0 && fits[index] === most),
    );
  });
}

/** A file's name may drop accents, or run words together as "AnnLee" does. Initials say too little. */
function wordsIn(name: string): string[] {
  return name.normalize("NFD").replace(/\p{M}/gu, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase()
    .match(/\p{L}{2,}/gu) ?? [];
}

/** The name as the site has it, without the id that tells namesakes apart. */
export function siteName({ name, id }: Person): string {
  return name.endsWith(` (${id})`)
    ? name.slice(0, name.lastIndexOf(" ("))
    : name;
}

/** A name for a new student that nobody in the class has. */
export function freeName(arrival: Person, taken: Set<string>): string {
  let { name } = arrival;
  if (taken.has(name) && arrival.id) {
    name = `${siteName(arrival)} (${arrival.id})`;
  }
  for (let number = 2; taken.has(name); number++) {
    name = `${arrival.name} (${number})`;
  }
  return name;
}

function plainName(person: Person): string {
  return siteName(person).normalize("NFC").toLowerCase();
}
