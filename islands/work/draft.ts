import type { Media, Project } from "../../checker/intake/projects.ts";
import { renamed } from "../../checker/intake/typed.ts";
import type { Source } from "../../runtime/mod.ts";
import { readAnchor, withAnchor } from "../page/anchor.ts";
import { askBeforeLeaving } from "../page/leaving.ts";
import { newId } from "../page/new_id.ts";
import { Store } from "../player/store.ts";
import {
  forgetDraft,
  listDrafts,
  saveDraft,
  type Shelf,
  type StoredDraft,
  withMedia,
} from "./draft_storage.ts";

interface DraftView {
  /** The program in the editor, with its edits. */
  project?: Project;
  /** Rises whenever the editor must start afresh. */
  opened: number;
  /** Absent until it is edited, as files that were only given are still on the disk. */
  storage?: "saving" | "saved" | "failed" | "forgotten";
  /** The id under which it was last stored. */
  id?: string;
  /** All the drafts on this computer. */
  stored: StoredDraft[];
  notice?: string;
}

/** One program's way into storage. It outlives its place in the editor until its last edit is written. */
interface Saving extends Omit<StoredDraft, "format" | "savedAt"> {
  writing?: Promise<void>;
  savedMedia?: Media[];
}

const ANCHORS: Record<Shelf, string> = {
  "windfall.drafts": "draft=",
  "windfall.assignments": "assignment=",
};

/** The program in the editor. Each edit is stored on this computer as it is made. */
export class Draft extends Store<DraftView> {
  #saving?: Saving;

  readonly #anchor: string;

  constructor(readonly shelf: Shelf = "windfall.drafts") {
    super({ opened: 0, stored: [] });
    this.#anchor = ANCHORS[shelf];
  }

  /**
   * Gives the stored draft that the address names, or else the latest if that is wanted. `onNewer`
   * is called if the page comes back into use, and its draft has been edited elsewhere meanwhile.
   */
  async start(
    wantsLatest: boolean,
    onNewer: (id: string) => void,
  ): Promise<StoredDraft | undefined> {
    askBeforeLeaving(() => this.#isUnsaved);
    addEventListener("focus", () => this.#list());
    addEventListener("pageshow", async ({ persisted }) => {
      const own = persisted &&
        (await this.#list()).find(({ id }) => id === this.value.id);
      const isSaved = this.value.storage === "saved";
      if (own && isSaved && own.revision > this.#saving!.revision) {
        onNewer(own.id);
      }
    });
    const stored = await this.#list();
    const named = stored.find(({ id }) => readAnchor() === this.#anchor + id);
    return named ?? (wantsLatest ? stored[0] : undefined);
  }

  /** Asks first if edits would be lost. */
  mayBeReplaced(): boolean {
    return !this.#isUnsaved || this.value.storage === "saving" ||
      confirm("Your edits aren't saved on this computer. Replace them?");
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
      notice: storage === "saved" || storage === "saving"
        ? `Your edits to ${before!.name} are kept under Drafts.`
        : undefined,
    });
    if (readAnchor().startsWith(this.#anchor)) showInAddress("");
    this.#list();
  }

  /** It is false if the draft has gone. */
  async reopen(id: string): Promise<boolean> {
    const stored = (await this.#list()).find((draft) => draft.id === id);
    const project = stored &&
      await withMedia(this.shelf, stored).catch(() => undefined);
    if (!project) return false;
    if (id === this.value.id) this.update({ storage: undefined });
    this.open(project);
    this.#saving = { ...stored, project, savedMedia: project.media };
    this.update({ storage: "saved", id });
    showInAddress(this.#anchor + id);
    return true;
  }

  edit(index: number, text: string): void {
    const { sources } = this.#saving!.project;
    this.change({ sources: sources.with(index, { ...sources[index], text }) });
  }

  addFile(source: Source): void {
    this.change({ sources: [...this.#saving!.project.sources, source] });
  }

  removeFile(index: number): void {
    this.change({
      sources: this.#saving!.project.sources.toSpliced(index, 1),
    });
  }

  /** Each replaces any of the same name. */
  addMedia(added: Media[]): void {
    const { media = [], otherFiles } = this.#saving!.project;
    const paths = added.map(({ path }) => path);
    this.change({
      media: [...media.filter(({ path }) => !paths.includes(path)), ...added],
      otherFiles: [...new Set([...otherFiles, ...paths])],
    });
    this.update({ notice: `Your program now has ${paths.join(", ")}.` });
  }

  get isTyped(): boolean {
    return this.#saving?.isTyped ?? false;
  }

  /** Stores it even if it is unedited. Gives the fragment that opens it on another page, unless it can't be stored. */
  async keep(): Promise<string | undefined> {
    if (this.value.storage !== "saved") this.change({});
    await this.#saving!.writing;
    return this.#isUnsaved ? undefined : `#${this.#anchor}${this.value.id}`;
  }

  async forget(id: string): Promise<void> {
    const saving = this.#saving;
    if (id === saving?.id) {
      this.update({ storage: undefined });
      this.open();
      await saving.writing;
    }
    await forgetDraft(this.shelf, id).catch(() =>
      this.update({ notice: "The draft couldn't be forgotten. Try again." })
    );
    await this.#list();
  }

  get #isUnsaved(): boolean {
    const { storage } = this.value;
    return storage !== undefined && storage !== "saved";
  }

  change(changes: Partial<Project>): void {
    const saving = this.#saving!;
    const changed = { ...saving.project, ...changes };
    const project = saving.project = saving.isTyped
      ? renamed(changed)
      : changed;
    const { storage, notice } = this.value;
    this.update({
      project,
      storage: storage === "failed" ? storage : "saving",
      // What was said of the last program goes once this one is edited.
      notice: storage ? notice : undefined,
    });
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
        const draft = { id, project, isTyped, revision, savedAt: Date.now() };
        const hasNewMedia = revision === 1 ||
          project.media !== saving.savedMedia;
        if (await saveDraft(this.shelf, { format: 1, ...draft }, hasNewMedia)) {
          [written, saving.revision, saving.savedMedia] = [
            project,
            revision,
            project.media,
          ];
        } else {
          [saving.id, saving.revision] = [newId(), 0];
          tell({
            notice:
              "Another tab has changed this draft, so your edits here are kept as a new one.",
          });
        }
      }
      const isNew = saving === this.#saving && saving.id !== this.value.id;
      if (isNew) showInAddress(this.#anchor + saving.id);
      tell({ storage: "saved", id: saving.id });
      if (isNew || saving !== this.#saving) this.#list();
    } catch {
      tell({ storage: "failed" });
    }
    saving.writing = undefined;
  }

  async #list(): Promise<StoredDraft[]> {
    // Blocked storage is reported when there is something to save.
    const { id, storage } = this.value;
    const stored = await listDrafts(this.shelf).catch(() => []);
    this.update({ stored });
    const isGone = storage === "saved" && !stored.some((one) => one.id === id);
    if (isGone && this.value.id === id && this.value.storage === "saved") {
      Object.assign(this.#saving!, { id: newId(), revision: 0 });
      this.update({ storage: "forgotten" });
    }
    return stored;
  }
}

function showInAddress(anchor: string): void {
  history.replaceState(
    history.state,
    "",
    location.pathname + location.search + withAnchor(anchor),
  );
}
