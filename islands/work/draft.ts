import type { Project } from "../../checker/intake/projects.ts";
import { typedProject } from "../../checker/intake/typed.ts";
import type { Source } from "../../runtime/mod.ts";
import { Store } from "../player/store.ts";
import {
  forgetDraft,
  listDrafts,
  saveDraft,
  type StoredDraft,
  withMedia,
} from "./draft_storage.ts";

interface DraftView {
  /** The program in the editor, with its edits. */
  project?: Project;
  /** Rises whenever the editor must start afresh. */
  opened: number;
  /** Absent until it is edited, as files that were only given are still on the disk. */
  storage?: "saving" | "saved" | "failed";
  /** The id under which it was last stored. */
  id?: string;
  /** All the drafts on this computer. */
  stored: StoredDraft[];
  notice?: string;
}

/** One program's way into storage. It outlives its place in the editor until its last edit is written. */
interface Saving extends Omit<StoredDraft, "format" | "savedAt"> {
  writing?: Promise<void>;
}

const FRAGMENT = "#draft=";

/** The program in the editor. Each edit is stored on this computer as it is made. */
export class Draft extends Store<DraftView> {
  #saving?: Saving;

  constructor() {
    super({ opened: 0, stored: [] });
  }

  /** Gives the stored draft that the address names, or else the latest if that is wanted. */
  async start(wantsLatest: boolean): Promise<StoredDraft | undefined> {
    addEventListener("beforeunload", (event) => {
      if (!this.#isUnsaved) return;
      event.preventDefault();
      // Chrome before version 119 asks only if this is set.
      event.returnValue = true;
    });
    addEventListener("focus", () => this.#list());
    const stored = await this.#list();
    const named = stored.find(({ id }) => location.hash === FRAGMENT + id);
    return named ?? (wantsLatest ? stored[0] : undefined);
  }

  /** Asks first if edits would be lost. */
  mayBeReplaced(): boolean {
    return this.value.storage !== "failed" ||
      confirm("Your edits couldn't be saved on this computer. Replace them?");
  }

  /** Without a project, it empties the editor. */
  open(project?: Project, isTyped = false): void {
    const { project: before, storage } = this.value;
    this.#saving = project && { id: newId(), project, isTyped, revision: 0 };
    this.update({
      project,
      opened: this.value.opened + 1,
      storage: undefined,
      id: undefined,
      notice: storage && storage !== "failed"
        ? `Your edits to ${before!.name} are kept under Drafts.`
        : undefined,
    });
    if (location.hash.startsWith(FRAGMENT)) showInAddress("");
    this.#list();
  }

  /** It is false if the draft has gone. */
  async reopen(id: string): Promise<boolean> {
    const stored = (await this.#list()).find((draft) => draft.id === id);
    const project = stored && await withMedia(stored).catch(() => undefined);
    if (!project) return false;
    this.open(project);
    this.#saving = { ...stored, project };
    this.update({ storage: "saved", id });
    showInAddress(FRAGMENT + id);
    return true;
  }

  edit(index: number, text: string): void {
    const { project, isTyped } = this.#saving!;
    const { sources } = project;
    this.#change(
      isTyped && sources.length === 1 && text.trim() ? typedProject(text) : {
        ...project,
        sources: sources.with(index, { ...sources[index], text }),
      },
    );
  }

  addFile(source: Source): void {
    const { project } = this.#saving!;
    this.#change({ ...project, sources: [...project.sources, source] });
  }

  removeFile(index: number): void {
    const { project } = this.#saving!;
    this.update({ opened: this.value.opened + 1 });
    this.#change({ ...project, sources: project.sources.toSpliced(index, 1) });
  }

  /** Stores it even if it is unedited. Gives the fragment that opens it on another page, unless it can't be stored. */
  async keep(): Promise<string | undefined> {
    if (this.value.storage !== "saved") this.#change(this.#saving!.project);
    await this.#saving!.writing;
    return this.#isUnsaved ? undefined : FRAGMENT + this.value.id;
  }

  async forget(id: string): Promise<void> {
    const saving = this.#saving;
    if (id === saving?.id) {
      this.update({ storage: undefined });
      this.open();
      await saving.writing;
    }
    await forgetDraft(id).catch(() =>
      this.update({ notice: "The draft couldn't be forgotten. Try again." })
    );
    await this.#list();
  }

  get #isUnsaved(): boolean {
    const { storage } = this.value;
    return storage === "saving" || storage === "failed";
  }

  #change(project: Project): void {
    const saving = this.#saving!;
    saving.project = project;
    const hasFailed = this.value.storage === "failed";
    this.update({ project, storage: hasFailed ? "failed" : "saving" });
    saving.writing ??= this.#write(saving);
  }

  /** Edits that come during a write go into the next one. */
  async #write(saving: Saving): Promise<void> {
    const tell = (news: Partial<DraftView>): void =>
      saving === this.#saving ? this.update(news) : undefined;
    try {
      for (let written; written !== saving.project;) {
        const { id, project, isTyped } = saving;
        const revision = saving.revision + 1;
        const savedAt = Date.now();
        if (
          await saveDraft({
            format: 1,
            id,
            project,
            isTyped,
            savedAt,
            revision,
          })
        ) {
          [written, saving.revision] = [project, revision];
        } else {
          [saving.id, saving.revision] = [newId(), 0];
          tell({
            notice:
              "Another tab has changed this draft, so your edits here are kept as a new one.",
          });
        }
      }
      const isNew = saving === this.#saving && saving.id !== this.value.id;
      if (isNew) showInAddress(FRAGMENT + saving.id);
      tell({ storage: "saved", id: saving.id });
      if (isNew || saving !== this.#saving) this.#list();
    } catch {
      tell({ storage: "failed" });
    }
    saving.writing = undefined;
  }

  async #list(): Promise<StoredDraft[]> {
    // Blocked storage is reported when there is something to save.
    const stored = await listDrafts().catch(() => []);
    this.update({ stored });
    return stored;
  }
}

/** `crypto.randomUUID` is missing on a school's plain HTTP. */
function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

function showInAddress(fragment: string): void {
  history.replaceState(
    history.state,
    "",
    location.pathname + location.search + fragment,
  );
}
