import { addFamily, FORMS } from "./family.ts";
import type { Box } from "../../../engine/shapes.ts";
import { forNames, stored } from "../../binder/library.ts";
import { library, outOfRange } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Control } from "../control.ts";
import { DOCK } from "../layout.ts";
import { cosmetic, sizing } from "../properties.ts";
import { BORDERED, defineWidget } from "../widgets.ts";

const FIXED = { none: 0, first: 1, second: 2 };

class SplitterPanel extends Control {}

class SplitContainer extends Control {
  readonly panels = [new SplitterPanel(), new SplitterPanel()];
  readonly leastSizes = [25, 25];
  /** As `Orientation`: 1 puts the panels side by side. */
  orientation = 1;
  fixedPanel = FIXED.none;
  distance = 50;
  splitterWidth = 4;
  /** Where the splitter was last put, and how long the container then was. */
  #set = { distance: 50, length: 150 };

  constructor() {
    super(150, 100);
    this.panels.forEach((panel, tabIndex) => {
      this.children.items.push(
        Object.assign(panel, {
          parent: this,
          tabIndex,
          ...this.#boxOf(tabIndex),
        }),
      );
    });
  }

  get #length(): number {
    return this.orientation ? this.width : this.height;
  }

  *setDistance(distance: number): Task {
    if (distance < 0) throw outOfRange();
    this.#set = { distance: this.#fitted(distance), length: this.#length };
    yield* this.arrangeChildren();
  }

  override *arrangeChildren(): Task {
    const { distance, length } = this.#set;
    const growth = this.#length - length;
    const kept = [
      Math.floor(distance * this.#length / (length || 1)),
      distance,
      distance + growth,
    ];
    this.distance = this.#fitted(kept[this.fixedPanel] ?? distance);
    for (const [i, panel] of this.panels.entries()) {
      yield* panel.place(this.#boxOf(i));
    }
  }

  #fitted(distance: number): number {
    const most = this.#length - this.leastSizes[1] - this.splitterWidth;
    return Math.max(Math.min(Math.max(distance, this.leastSizes[0]), most), 0);
  }

  #boxOf(index: number): Box {
    const area = this.clientArea();
    if (!this.panels[1 - index].isShown) return area;
    const start = index * (this.distance + this.splitterWidth);
    const length = index === 0
      ? this.distance
      : Math.max(this.#length - start, 0);
    return this.orientation
      ? { ...area, x: start, width: length }
      : { ...area, y: start, height: length };
  }
}

addFamily(() => {
  library.defineEnum(`${FORMS}.FixedPanel`, "None Panel1 Panel2");
  library.define(`class ${FORMS}.SplitterPanel : Panel`, {}, {
    instances: SplitterPanel,
  });
  defineWidget("SplitContainer : Control, ISupportInitialize", {
    ...BORDERED,
    ...forNames("Panel1 Panel2", (name, i) => ({
      [`SplitterPanel ${name}`]: ({ panels }: SplitContainer) => panels[i],
      [`int ${name}MinSize`]: {
        get: ({ leastSizes }: SplitContainer) => leastSizes[i],
        set: ({ leastSizes }: SplitContainer, size: number) =>
          leastSizes[i] = size,
      },
      [`bool ${name}Collapsed`]: {
        get: ({ panels }: SplitContainer) => !panels[i].isShown,
        *set({ panels }: SplitContainer, isCollapsed: boolean) {
          if (isCollapsed) yield* panels[1 - i].setVisible(true);
          yield* panels[i].setVisible(!isCollapsed);
        },
      },
    })),
    "int SplitterDistance": {
      get: ({ distance }: SplitContainer) => distance,
      *set(container: SplitContainer, distance: number) {
        yield* container.setDistance(distance);
      },
    },
    "int SplitterWidth": sizing<SplitContainer>("splitterWidth"),
    "Orientation Orientation": sizing<SplitContainer>("orientation"),
    "FixedPanel FixedPanel": stored<SplitContainer>("fixedPanel"),
    ...cosmetic("bool", "IsSplitterFixed"),
  }, () => new SplitContainer());
  // Nobody drags it, so it only takes up room.
  defineWidget(
    "Splitter : Control",
    { ...BORDERED, ...cosmetic("int", "MinSize MinExtra", 25) },
    () => Object.assign(new Control(3, 3), { dock: DOCK.left }),
  );
});
