// Drafts in this browser's IndexedDB. docs/formats.md describes what is stored.
import {
  createStore,
  delMany,
  get,
  getMany,
  keys,
  set,
  update,
  type UseStore,
} from "idb-keyval";
import type { Project } from "../../checker/intake/projects.ts";

export interface StoredDraft {
  format: 1;
  id: string;
  /** Without its `media`, which are stored apart, so that a keystroke doesn't write them again. */
  project: Project;
  /** Its one file is named after what is in it. */
  isTyped: boolean;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** Rises by 1 with each save, so a tab can tell when another has saved. */
  revision: number;
}

/** Programs and assignments have a database each. */
export type Shelf = "windfall.drafts" | "windfall.assignments";

const opened = new Map<Shelf, UseStore>();

/** It throws where storage is blocked. */
function store(shelf: Shelf): UseStore {
  if (!opened.has(shelf)) opened.set(shelf, createStore(shelf, "drafts"));
  return opened.get(shelf)!;
}

/** The latest comes first. Those of a newer format are left alone. */
export async function listDrafts(shelf: Shelf): Promise<StoredDraft[]> {
  const own = (await keys<string>(store(shelf))).filter((key) =>
    key.startsWith("code/")
  );
  return (await getMany<StoredDraft | undefined>(own, store(shelf)))
    .flatMap((draft) => draft?.format === 1 ? draft : [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function withMedia(
  shelf: Shelf,
  { id, project }: StoredDraft,
): Promise<Project> {
  return { ...project, media: await get(`media/${id}`, store(shelf)) };
}

/** It stores nothing, and is false, if another tab has changed or forgotten the draft since the last revision. */
export async function saveDraft(
  shelf: Shelf,
  draft: StoredDraft,
  hasNewMedia: boolean,
): Promise<boolean> {
  const { id, revision, project: { media, ...project } } = draft;
  let isNext = false;
  await update<StoredDraft | undefined>(`code/${id}`, (old) => {
    isNext = (old?.revision ?? 0) === revision - 1;
    return isNext ? { ...draft, project } : old;
  }, store(shelf));
  if (isNext && hasNewMedia) await set(`media/${id}`, media, store(shelf));
  return isNext;
}

export async function forgetDraft(shelf: Shelf, id: string): Promise<void> {
  await delMany([`code/${id}`, `media/${id}`], store(shelf));
}
