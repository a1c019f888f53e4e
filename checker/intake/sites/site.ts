/** What a course site's name for a file says. */
export interface Label {
  student: string;
  /** The site's number or username for them. */
  id?: string;
  /** The student's own path for the file. It is empty for what only shows that they handed in. */
  path: string;
  /** Later attempts have larger numbers. */
  attempt?: number;
  /** Where a download holds several assignments, each has attempts of its own. */
  assignment?: string;
  /** Within an attempt, later uploads have larger numbers. */
  order?: number;
  isLate?: boolean;
  /** Nobody but the site would name a file in this way. */
  isCertain?: boolean;
}

export type Person = Pick<Label, "student" | "id">;

/** Reads one course site's download. Paths start from the folder that holds the students' work. */
export interface Site {
  label(path: string): Label | undefined;
  /** Whether names that fit the site's pattern are somebody's own after all. */
  isLookalike?(labels: Label[]): boolean;
  /** The files that the site adds about the class. */
  ownFiles?: string[];
  /** Undoes what the site did to the names of one student's files. It gives each one's paths. */
  restore?(labels: Label[]): string[][];
  /** Fuller names than the paths have, by the labels' ids. `read` gives nothing for an unreadable file. */
  readNames?(
    paths: string[],
    read: (path: string) => string | undefined,
  ): Map<string, Person> | Promise<Map<string, Person>>;
}
