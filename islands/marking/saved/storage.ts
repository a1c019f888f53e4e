// Classes in this browser's IndexedDB. docs/formats.md describes what is stored.
import { createStore, get, promisifyRequest, type UseStore } from "idb-keyval";
import type { Project } from "../../../checker/intake/projects.ts";
import type { Paper } from "../../../checker/marking/paper.ts";
import type { Submission } from "../../../checker/marking/submission.ts";

/** What a class has apart from its students. */
export interface Cover {
  format: 1;
  id: string;
  name: string;
  paper: Paper;
  /** The files that fit no student. */
  strays: string[];
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface ListedClass extends Cover {
  students: number;
}

/**
 * A change is given as functions, which are applied to what is stored at that moment. So a tab that is
 * behind can't undo what another has done.
 */
export interface Change {
  cover?(before: Cover): Cover;
  /** By the student's name. One that gives nothing removes them. */
  students?: Map<string, (before?: Submission) => Submission | undefined>;
  programs?: Map<string, Project[]>;
}

let opened: UseStore | undefined;

/** It throws where storage is blocked. */
function store(): UseStore {
  return opened ??= createStore("windfall.classes", "classes");
}

function within(prefix: string): IDBKeyRange {
  return IDBKeyRange.bound(`${prefix}/`, `${prefix}0`, false, true);
}

/** The latest comes first. Those of a newer format are left alone. */
export async function listClasses(): Promise<ListedClass[]> {
  const covers = await store()(
    "readonly",
    (all) => promisifyRequest<Cover[]>(all.getAll(within("class"))),
  );
  const known = covers.filter(({ format }) => format === 1).sort((a, b) =>
    b.savedAt - a.savedAt
  );
  return store()("readonly", (all) =>
    Promise.all(known.map(async (cover) => ({
      ...cover,
      students: await promisifyRequest(
        all.count(within(`student/${cover.id}`)),
      ),
    }))));
}

/** With `names`, it gives only those students, of whom a removed one is left out. */
export function readClass(
  id: string,
  names?: string[],
): Promise<{ cover?: Cover; submissions: Submission[] }> {
  return store()("readonly", async (all) => {
    const [cover, submissions] = await Promise.all([
      promisifyRequest<Cover | undefined>(all.get(`class/${id}`)),
      names
        ? Promise.all(
          names.map((name) =>
            promisifyRequest<Submission>(all.get(`student/${id}/${name}`))
          ),
        )
        : promisifyRequest<Submission[]>(all.getAll(within(`student/${id}`))),
    ]);
    return { cover, submissions: submissions.filter(Boolean) };
  });
}

export async function readPrograms(
  id: string,
  name: string,
): Promise<Project[]> {
  return await get(`programs/${id}/${name}`, store()) ?? [];
}

/** All of it is stored, or none. `fresh` is the cover of a new class, and without it a deleted class stays deleted. */
export function storeChange(
  id: string,
  change: Change,
  fresh?: Cover,
): Promise<void> {
  return store()("readwrite", (all) => {
    const read = <Value>(key: string, then: (value?: Value) => void): void => {
      const request = all.get(key);
      request.onsuccess = () => then(request.result);
    };
    read<Cover>(`class/${id}`, (cover = fresh) => {
      if (!cover) return all.transaction.abort();
      all.put(
        { ...change.cover?.(cover) ?? cover, savedAt: Date.now() },
        `class/${id}`,
      );
      for (const [name, programs] of change.programs ?? []) {
        all.put(programs, `programs/${id}/${name}`);
      }
      for (const [name, changed] of change.students ?? []) {
        read<Submission>(`student/${id}/${name}`, (before) => {
          const after = changed(before);
          if (after) return all.put(after, `student/${id}/${name}`);
          for (const kind of ["student", "programs"]) {
            all.delete(`${kind}/${id}/${name}`);
          }
        });
      }
    });
    return promisifyRequest(all.transaction);
  });
}

export function deleteClass(id: string): Promise<void> {
  return store()("readwrite", (all) => {
    all.delete(`class/${id}`);
    for (const kind of ["student", "programs"]) {
      all.delete(within(`${kind}/${id}`));
    }
    return promisifyRequest(all.transaction);
  });
}
