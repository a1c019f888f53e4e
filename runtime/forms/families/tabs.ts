import { addFamily, FORMS } from "./family.ts";
import type { Box } from "../../../engine/shapes.ts";
import { each, forNames, type Members } from "../../binder/library.ts";
import { library, outOfRange, thrown } from "../../csharp/objects.ts";
import { textWidth } from "../../drawing/text.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { childrenMembers } from "../children.ts";
import { namedColor } from "../colors.ts";
import { type Children, Control } from "../control.ts";
import { events } from "../events.ts";
import { isTabStop, nextControl } from "../focus.ts";
import { arrowStep, KEY } from "../keys.ts";
import { Padding } from "../padding.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

const TAB = { left: 2, top: 2, height: 20, padding: 12 };
const AROUND_PAGE = new Padding(4, 22, 4, 4);

/** A page's tab shows as a button. */
class Tab extends Control {
  override kind: ControlKind = "button";
  override textAlign = 32;

  constructor(readonly page: TabPage, override parent: TabControl) {
    super();
  }

  override details(): Partial<ControlView> {
    return {
      text: this.page.text,
      ...this.page.isShown && { background: namedColor("Window").argb },
    };
  }

  override *click(): Task {
    yield* this.form?.focus(this.parent, "mouse") ?? [];
    yield* this.parent.select(this.page);
  }
}

class TabPage extends Control {
  override *setText(text: string): Task {
    yield* super.setText(text);
    this.parent?.childrenChanged?.();
  }

  /** Only its tab control shows or hides it. */
  override *setVisible(): Task {}
}

class TabControl extends Control {
  override isSelectable = true;
  selected: Control | undefined;
  /** A designer may set the index before there is such a page. */
  #wanted = 0;

  get selectedIndex(): number {
    return this.children.items.indexOf(this.selected!);
  }

  override displayArea(): Box {
    return AROUND_PAGE.inside(this.clientArea());
  }

  override *add(page: Control): Task {
    if (!(page instanceof TabPage)) {
      throw thrown(
        "ArgumentException",
        "Only TabPages can be directly added to TabControls.",
      );
    }
    yield* super.add(page);
  }

  override childrenChanged(): void {
    const pages = this.children.items as TabPage[];
    if (this.selected?.parent !== this) this.selected = pages[0];
    if (!this.form?.isOpen) {
      this.selected = pages[this.#wanted] ?? this.selected;
    }
    const tabs = new Map((this.parts as Tab[]).map((tab) => [tab.page, tab]));
    machine.spend(pages.length);
    let x = TAB.left;
    this.parts = pages.map((page) => {
      const width = Math.ceil(textWidth(page.text, this.font.pixels)) +
        TAB.padding;
      const tab = Object.assign(tabs.get(page) ?? new Tab(page, this), {
        x,
        y: TAB.top,
        width,
        height: TAB.height,
      });
      x += width;
      page.isShown = page === this.selected;
      return tab;
    });
    this.touch();
    this.invalidate(true);
  }

  override *arrangeChildren(): Task {
    for (const page of [...this.children.items]) {
      yield* page.place(this.displayArea());
    }
  }

  *selectAt(index: number): Task {
    if (index < -1) throw outOfRange();
    this.#wanted = index;
    yield* this.select(this.children.items[index]);
  }

  *select(page: Control | undefined): Task {
    const { selected: previous, form } = this;
    if (page?.parent !== this || page === previous) return;
    this.selected = page;
    this.#wanted = this.selectedIndex;
    this.childrenChanged();
    if (!form?.isOpen) return;
    if (previous?.holds(form.activeControl ?? undefined)) {
      yield* form.focus(nextControl(page, undefined, isTabStop) ?? this);
    }
    yield* this.raise("SelectedIndexChanged");
  }

  override wantsKey(keyData: number): boolean {
    return arrowStep(keyData) !== 0;
  }

  override *useKey(keyData: number): Task {
    if (keyData !== KEY.left && keyData !== KEY.right) return;
    yield* this.select(
      this.children.items[this.selectedIndex + arrowStep(keyData)],
    );
  }
}

function* select(
  tabs: TabControl,
  page: Control | number | string | null,
): Task {
  if (typeof page === "number") return yield* tabs.selectAt(page);
  yield* tabs.select(
    tabs.children.items.find((other) => other === page || other.name === page),
  );
}

const PAGES: Members = {
  ...childrenMembers("TabPage"),
  ...each(
    "void Add(string?) | void Add(string?, string?)",
    function* ({ owner }: Children, ...words: (string | null)[]) {
      const [text, name] = words.reverse().map((word) => word ?? "");
      yield* owner.add(
        Object.assign(new TabPage(), { text, name: name ?? "" }),
      );
    },
  ),
};

addFamily(() => {
  defineWidget(
    "TabPage : Panel",
    {
      "new(string?)": (page: TabPage, text: string | null) =>
        page.text = text ?? "",
      ...cosmetic("bool", "UseVisualStyleBackColor"),
      ...cosmetic("string?", "ToolTipText", ""),
    },
    () => new TabPage(200, 100),
    TabPage,
  );
  defineWidget("TabControl : Control", {
    "TabPageCollection TabPages": ({ children }: TabControl) => children,
    "int TabCount": ({ children }: TabControl) => children.items.length,
    "int SelectedIndex": {
      get: ({ selectedIndex }: TabControl) => selectedIndex,
      set: select,
    },
    "TabPage? SelectedTab": {
      get: ({ selected }: TabControl) => selected ?? null,
      set: select,
    },
    ...forNames(
      "int string TabPage",
      (type) => ({ [`void SelectTab(${type})`]: select }),
    ),
    ...cosmetic("Point", "Padding"),
    ...cosmetic("bool", "Multiline HotTrack ShowToolTips"),
    ...events("", "SelectedIndexChanged"),
  }, () => new TabControl(200, 100));
  library.define(
    `class ${FORMS}.TabControl.TabPageCollection : IEnumerable<TabPage>`,
    PAGES,
  );
});
