import type { Site } from "./site.ts";

/** Each attempt has a folder, or else each file's name follows the time. */
const NAME =
  /^(\d+)-\d+ - ([^/]+?) ?- ((?:(?! - )[^/])*?\b\d{4}\b[^/]*?)(?:\/| - )(.*)$/;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
/** Such as "Mar 4, 2025 915 PM" or "4 March 2025 21_15". */
const TIME =
  /^(?:(\d\d?) )?([a-z]{3})[a-z]*[.,]? (?:(\d\d?),? )?(\d{4}),? (\d\d?)[:_.]?(\d\d) ?(?:([ap])\.?m\.?)?$/;

export const brightspace: Site = {
  ownFiles: ["index.html"],

  label(given) {
    const [, id, student, time, path] = NAME.exec(given) ?? [];
    if (!id) return undefined;
    const attempt = minuteOf(time);
    // Attempts that we can't put in order are all kept, each in a folder, for a person to choose from.
    return attempt
      ? { student, id, path, attempt }
      : { student, id, path: `${time}/${path}`, assignment: time };
  },
};

/** It serves only to put times in order. */
function minuteOf(time: string): number | undefined {
  const [, dayFirst, month, dayAfter, year, hour, minute, half] =
    TIME.exec(time.toLowerCase().replace(/\s/g, " ")) ?? [];
  const day = dayFirst ?? dayAfter;
  if (!day || !MONTHS.includes(month)) return undefined;
  const hours = half ? Number(hour) % 12 + (half === "p" ? 12 : 0) : hour;
  return [year, MONTHS.indexOf(month), day, hours, minute]
    .reduce<number>((sum, part) => sum * 100 + Number(part), 0);
}
