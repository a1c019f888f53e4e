import { asHandedIn } from "../../checker/class/handed_in.ts";
import { isContainer, itemsOf } from "../../checker/class/items.ts";
import type { Roster } from "../../checker/class/roster.ts";
import type { Marking } from "../../checker/marking/file/mod.ts";
import { freeName, matchStudents } from "../../checker/marking/merge.ts";
import type { Paper } from "../../checker/marking/paper.ts";
import type { GivenFile } from "../../workers/check/protocol.ts";
import { doTask } from "../check/class_worker.ts";
import type { PaperPageData } from "../check/page_data.ts";
import { withAnchor } from "../page/anchor.ts";
import { askBeforeLeaving } from "../page/leaving.ts";
import { Store } from "../player/store.ts";
import { Checking } from "./checking.ts";
import { isMarkingFile, openMarkingFile } from "./marking_file.ts";
import {
  classInAddress,
  type Place,
  readPlace,
  type Stop,
  writePlace,
} from "./place.ts";
import { type News, SavedClass } from "./saved/saved_class.ts";
import { deleteClass, listClasses, type ListedClass } from "./saved/storage.ts";

export interface Arrivals {
  roster: Roster<File>;
  name: string;
  /** Our guess at each student's name in the class. */
  owners: (string | undefined)[];
}

interface MarkingView {
  /** All the classes on this computer. */
  listed: ListedClass[];
  /** The class that was opened last. It stays behind the list, so that its checking goes on. */
  current?: Checking;
  /** Absent while the list of classes is on show. */
  place?: Place;
  /** The stops that Next and Previous follow, if they aren't simply the students. */
  tour?: Stop[];
  doing?: "reading" | "opening";
  /** Why the last files gave nothing. */
  notice?: string;
  /** A download whose students no site's ids tie to the open class, so the teacher is asked. */
  arrivals?: Arrivals;
}

const UNREAD =
  "The class couldn't be read. Check your connection and that the files are still there, and give them again.";

/** Which class is open, and where the teacher is in it. */
export class MarkingState extends Store<MarkingView> {
  readonly #tabs = new BroadcastChannel("windfall.classes");
  readonly #tell = (news: News): void => this.#tabs.postMessage(news);
  #reading = new AbortController();

  constructor(readonly page: PaperPageData) {
    super({ listed: [] });
    askBeforeLeaving(() =>
      Boolean(this.value.current?.isBusy || this.#saved?.isAtRisk)
    );
    addEventListener("popstate", () => this.#followAddress());
    this.#tabs.onmessage = ({ data: { id, names } }: MessageEvent<News>) => {
      if (id === this.#saved?.value.id) this.#saved.catchUp(names);
      if (!this.value.place) this.#list();
    };
    this.#followAddress();
  }

  get #saved(): SavedClass | undefined {
    return this.value.current?.saved;
  }

  /** Takes a marking file, or a download. That is merged into the class on show, or else starts a new one. */
  async take(list: () => GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    this.cancel();
    const { signal } = this.#reading = new AbortController();
    this.update({ doing: "reading" });
    let notice: string | undefined;
    try {
      const files = await list();
      const marking = files.length === 1 && isMarkingFile(files[0].path);
      notice = await (marking
        ? this.#takeMarkingFile(files[0].file, signal)
        : this.#takeDownload(files, signal));
    } catch {
      notice = UNREAD;
    }
    if (!signal.aborted) this.update({ doing: undefined, notice });
  }

  cancel(): void {
    this.#reading.abort();
    this.update({ doing: undefined, notice: undefined, arrivals: undefined });
  }

  /** Without `owners`, they make a new class. */
  placeArrivals(owners?: Arrivals["owners"]): void {
    const { roster, name } = this.value.arrivals!;
    this.cancel();
    if (owners) this.value.current!.add(roster, owners);
    else this.#startClass(name, roster);
  }

  async delete(id: string): Promise<void> {
    if (id === this.#saved?.value.id) {
      this.value.current!.cancel();
      this.update({ current: undefined });
    }
    await deleteClass(id);
    this.#tell({ id, names: [] });
    await this.#list();
  }

  show(view: Place["view"]): void {
    this.#go({ view }, "replaceState");
  }

  /** An open student has a history entry, so that Back returns to the class. */
  open(stop: Stop, tour?: Stop[]): void {
    const { view, stop: before } = this.value.place!;
    if (!before) this.update({ tour });
    this.#go({ view, stop }, before ? "replaceState" : "pushState");
  }

  /** From an open student, or from one program's page. */
  returnToClass(): void {
    if (classInAddress() === undefined) {
      location.hash = withAnchor(
        this.#saved && this.value.place
          ? `class=${this.#saved.value.id}`
          : "class",
      );
    } else if (this.value.place?.stop) history.back();
  }

  #go(place: Place, how: "pushState" | "replaceState"): void {
    writePlace(place, how, this.#saved!.value);
    this.update({ place });
  }

  /** Each of these two gives the reason if it takes nothing. */
  async #takeMarkingFile(
    file: File,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const marking = await openMarkingFile(file);
    if (typeof marking === "string") return marking;
    if (!this.#fits(marking.paper)) {
      const { title, slug } = marking.paper;
      return `This marking file is for “${title}”. Open it at /${slug}/check#class.`;
    }
    if (!signal.aborted) await this.#create(marking);
  }

  async #takeDownload(
    files: GivenFile[],
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const roster = await doTask(this.page, { task: "roster", files }, signal);
    if (!roster || roster.refusal) return roster?.refusal ?? UNREAD;
    const name = nameFor(files) ?? this.page.paper.title;
    const { place, current } = this.value;
    if (!place) return void await this.#startClass(name, roster);
    const known = current!.saved.value.submissions.map(({ student }) =>
      student
    );
    const { students } = roster;
    // One student's own zip bears their name, and what is in it may not.
    const [byZip = -1] = students.length === 1 && !students[0].id
      ? matchStudents([{ name }], known)
      : [];
    const owners = (byZip >= 0 ? [byZip] : matchStudents(students, known)).map((
      match,
    ) => known[match]?.name);
    const isCertain = owners.some(Boolean) &&
      students.every(({ id }, index) =>
        id && (!owners[index] || known.some((one) => one.id === id))
      );
    if (isCertain) current!.add(roster, owners);
    else {
      const holder = holderOf(files);
      const own = holder ? asHandedIn(roster, holder) : roster;
      this.update({ arrivals: { roster: own, name, owners } });
    }
  }

  async #startClass(name: string, roster: Roster<File>): Promise<void> {
    const checking = await this.#create({
      name,
      paper: this.page.paper,
      strays: [],
      submissions: [],
    });
    checking?.add(roster);
  }

  /** It is always a class of its own, so nothing that is saved here is overwritten. */
  async #create(marking: Marking): Promise<Checking | undefined> {
    await this.#list();
    if (!this.#mayClose()) return undefined;
    const name = freeName(
      marking,
      new Set(this.value.listed.map(({ name }) => name)),
    );
    const checking = this.#makeCurrent(
      SavedClass.create({ ...marking, name }, this.#tell),
    );
    this.#go({}, "pushState");
    // Otherwise a browser that is short of room may clear it.
    navigator.storage?.persist?.().catch(() => {});
    return checking;
  }

  async #followAddress(): Promise<void> {
    const id = classInAddress();
    if (id === undefined) return;
    if (id && id === this.#saved?.value.id) {
      return this.#go(readPlace(), "replaceState");
    }
    this.update({
      place: undefined,
      notice: undefined,
      arrivals: undefined,
      doing: id ? "opening" : undefined,
    });
    const [saved] = await Promise.all([
      id ? SavedClass.open(id, this.#tell).catch(() => undefined) : undefined,
      this.#list(),
    ]);
    if (!id || id !== classInAddress()) return;
    this.update({ doing: undefined });
    if (!saved || !this.#fits(saved.value.paper)) {
      this.update({
        notice:
          "That class isn't saved in this browser. To bring one from another computer, give its marking file.",
      });
    } else if (this.#mayClose()) {
      this.#makeCurrent(saved);
      this.#go(readPlace(), "replaceState");
    }
  }

  #makeCurrent(saved: SavedClass): Checking {
    this.value.current?.cancel();
    const current = new Checking(this.page, saved);
    let { paper } = saved.value;
    saved.subscribe(() => {
      if (paper === saved.value.paper) return;
      ({ paper } = saved.value);
      // The scheme travels in the link.
      if (classInAddress() === saved.value.id) {
        writePlace(readPlace(), "replaceState", saved.value);
      }
    });
    this.update({ current, tour: undefined });
    return current;
  }

  #mayClose(): boolean {
    const { storage, name } = this.#saved?.value ?? {};
    return storage !== "failed" || !this.#saved!.isAtRisk ||
      confirm(`“${name}” isn't saved on this computer. Close it?`);
  }

  #fits({ slug, briefs }: Paper): boolean {
    const own = this.page.paper;
    return slug === own.slug &&
      briefs.map(({ slug }) => slug).join() ===
        own.briefs.map(({ slug }) => slug).join();
  }

  async #list(): Promise<void> {
    this.update({ listed: await listClasses().catch(() => []) });
  }
}

/** The one zip or folder that was given, if that is all. */
function holderOf(files: GivenFile[]): string | undefined {
  const [item, another] = itemsOf(files);
  return item && !another && isContainer(item) ? item.name : undefined;
}

/** A class is first named after its download or its folder. */
function nameFor(files: GivenFile[]): string | undefined {
  const [top, another] = new Set(
    files.map(({ path }) => path.split("/").find(Boolean)!),
  );
  return another === undefined ? top.replace(/\.zip$/i, "") : undefined;
}
