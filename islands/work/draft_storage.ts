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

let opened: UseStore | undefined;

/** It throws where storage is blocked. */
function store(): UseStore {
  return opened ??= createStore("windfall.drafts", "drafts");
}

/** The latest comes first. Those of a newer format are left alone. */
export async function listDrafts(): Promise<StoredDraft[]> {
  const own = (await keys<string>(store())).filter((key) =>
    key.startsWith("code/")
  );
  return (await getMany<StoredDraft | undefined>(own, store()))
    .flatMap((draft) => draft?.format === 1 ? draft : [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function withMedia(
  { id, project }: StoredDraft,
): Promise<Project> {
  return { ...project, media: await get(`media/${id}`, store()) };
}

/** It stores nothing, and is false, if another tab has changed or forgotten the draft since the last revision. */
export async function saveDraft(
  draft: StoredDraft,
  hasNewMedia: boolean,
): Promise<boolean> {
  const { id, revision, project: { media, ...project } } = draft;
  let isNext = false;
  await update<StoredDraft | undefined>(`code/${id}`, (old) => {
    isNext = (old?.revision ?? 0) === revision - 1;
    return isNext ? { ...draft, project } : old;
  }, store());
  if (isNext && hasNewMedia) await set(`media/${id}`, media, store());
  return isNext;
}

export async function forgetDraft(id: string): Promise<void> {
  await delMany([`code/${id}`, `media/${id}`], store());
}
