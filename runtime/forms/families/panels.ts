// The two panels that place their children themselves.
import { addFamily, FORMS } from "./family.ts";
import {
  type Accessors,
  each,
  type Members,
  stored,
} from "../../binder/library.ts";
import { addItem, spliceItems } from "../../common/lists.ts";
import { checked, clear } from "../../csharp/lists.ts";
import { library } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Instance, Sequence, type Value } from "../../evaluator/values.ts";
import { type Children, Control } from "../control.ts";
import { cosmetic, sizing } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

const SIZE_TYPES = ["AutoSize", "Absolute", "Percent"];
const [ABSOLUTE, PERCENT] = [1, 2];
/** The bits of a `FlowDirection`. */
const [VERTICAL, BACKWARDS] = [1, 2];

/** A row's or a column's. */
class Style extends Instance {
  /** Known once a program has asked the table for it. */
  table: TablePanel | undefined;

  constructor(public sizeType = 0, public size = 0) {
    super();
  }
}

class Styles extends Sequence<Style> {
  constructor(readonly table: TablePanel) {
    super();
  }
}

function styleMember(key: "sizeType" | "size"): Accessors {
  return {
    get: (style: Style) => style[key],
    *set(style: Style, value: number) {
      style[key] = value;
      yield* style.table?.arrangeChildren() ?? [];
    },
  };
}

interface Cell {
  column: number;
  row: number;
  columns: number;
  rows: number;
}

class TablePanel extends Control {
  readonly columnStyles: Styles = new Styles(this);
  readonly rowStyles: Styles = new Styles(this);
  columnCount = 1;
  rowCount = 1;
  readonly #cells = new Map<Control, Cell>();

  /** Once it has been cleared, it fills from its first cell again. */
  override childrenChanged(): void {
    if (this.children.items.length === 0) this.#cells.clear();
  }

  /** A child that isn't given a cell takes the next one. */
  cellOf(child: Control): Cell {
    const [index, across] = [this.#cells.size, Math.max(this.columnCount, 1)];
    const next = {
      column: index % across,
      row: index / across | 0,
      columns: 1,
      rows: 1,
    };
    return this.#cells.get(child) ?? this.#cells.set(child, next).get(child)!;
  }

  override *arrangeChildren(): Task {
    const area = this.displayArea();
    const across = edges(this.columnStyles, this.columnCount, area.width);
    const down = edges(this.rowStyles, this.rowCount, area.height);
    for (const child of [...this.children.items]) {
      const { column, row, columns, rows } = this.cellOf(child);
      const room = child.margin.inside({
        x: area.x + across(column),
        y: area.y + down(row),
        width: across(column + columns) - across(column),
        height: down(row + rows) - down(row),
      });
      const { width, height } = child.dock ? room : child;
      yield* child.place({ ...room, width, height });
    }
  }
}

/** Where each row or column begins. Those without a fixed size share what is left. */
function edges(
  { items }: Sequence<Style>,
  count: number,
  length: number,
): (index: number) => number {
  machine.reserve(Math.max(count, 0));
  const styles = Array.from(
    { length: Math.max(count, 1) },
    (_, i) => items[i] ?? new Style(),
  );
  const fixed = (style: Style) => style.sizeType === ABSOLUTE ? style.size : 0;
  const share = (style: Style) =>
    style.sizeType === PERCENT
      ? style.size
      : style.sizeType === ABSOLUTE
      ? 0
      : 100 / styles.length;
  const total = (part: typeof fixed, end?: number) =>
    styles.slice(0, end).reduce((sum, style) => sum + part(style), 0);
  const unit = (length - total(fixed)) / (total(share) || 1);
  return (
    index,
  ) => (machine.spend(styles.length),
    total(fixed, index) + unit * total(share, index) | 0);
}

class FlowPanel extends Control {
  direction = 0;
  wraps = true;

  override *arrangeChildren(): Task {
    const isDown = (this.direction & VERTICAL) !== 0;
    const [length, breadth] = isDown
      ? ["height", "width"] as const
      : ["width", "height"] as const;
    const area = this.displayArea();
    let [along, line, nextLine] = [0, 0, 0];
    for (const child of this.children.items.filter(({ isShown }) => isShown)) {
      const { width, height, margin } = child;
      const outer = {
        width: width + margin.horizontal,
        height: height + margin.vertical,
      };
      if (
        along === Infinity ||
        this.wraps && along > 0 && along + outer[length] > area[length]
      ) {
        [along, line] = [0, nextLine];
      }
      const start = this.direction & BACKWARDS
        ? area[length] - along - outer[length]
        : along;
      const [x, y] = isDown ? [line, start] : [start, line];
      yield* child.place({
        x: area.x + x + margin.left,
        y: area.y + y + margin.top,
        width,
        height,
      });
      along = child.settings.get("FlowBreak")
        ? Infinity
        : along + outer[length];
      nextLine = Math.max(nextLine, line + outer[breadth]);
    }
  }
}

function cellMember(name: string, key: keyof Cell): Members {
  return {
    [`int Get${name}(Control)`]: (panel: TablePanel, child: Control) =>
      panel.cellOf(child)[key],
    *[`void Set${name}(Control, int)`](
      panel: TablePanel,
      child: Control,
      value: number,
    ): Task {
      panel.cellOf(child)[key] = value;
      yield* panel.arrangeChildren();
    },
  };
}

/** A localizable form's `.resx` file gives a table's styles in XML, where a size may have a decimal comma. */
function readStyles(panel: TablePanel, xml: string): void {
  machine.spend(xml.length);
  for (
    const [, side, list] of xml.matchAll(/<(Column|Row)s Styles="([^"]*)"/g)
  ) {
    const styles = [...list.matchAll(/([a-z]+),(\d+)[.,]?(\d*)/gi)];
    panel[side === "Row" ? "rowStyles" : "columnStyles"].items = styles.map((
      [, type, whole, fraction],
    ) => new Style(SIZE_TYPES.indexOf(type), Number(`${whole}.${fraction}`)));
  }
}

class Position extends Instance {}

/** For a table's `Controls`. */
const ADD_TO_CELL: Members = {
  *"void Add(Control, int, int)"(
    { owner }: Children,
    child: Control,
    column: number,
    row: number,
  ) {
    if (owner instanceof TablePanel) {
      Object.assign(owner.cellOf(child), { column, row });
    }
    yield* owner.add(child);
  },
};

addFamily(() => {
  library.extend(library.type("ControlCollection"), ADD_TO_CELL);
  library.defineEnum(`${FORMS}.SizeType`, SIZE_TYPES.join(" "));
  library.defineEnum(
    `${FORMS}.TableLayoutPanelCellBorderStyle`,
    "None Single Inset InsetDouble Outset OutsetDouble OutsetPartial",
  );
  library.defineEnum(
    `${FORMS}.FlowDirection`,
    "LeftToRight TopDown RightToLeft BottomUp",
  );
  for (const side of ["Row", "Column"]) {
    library.define(
      `class ${FORMS}.${side}Style`,
      {
        ...each(
          "new() | new(SizeType) | new(SizeType, float)",
          (type?: number, size?: number) => new Style(type, size),
        ),
        "SizeType SizeType": styleMember("sizeType"),
        [`float ${side === "Row" ? "Height" : "Width"}`]: styleMember("size"),
      },
    );
    library.define(`class ${FORMS}.TableLayout${side}StyleCollection`, {
      [`int Add(${side}Style)`]: (
        styles: Sequence,
        style: Value,
      ) => (addItem(styles, style), styles.items.length - 1),
      [`${side}Style this[int]`]: (styles: Styles, index: number) =>
        Object.assign(styles.items[checked(styles, index)], {
          table: styles.table,
        }),
      "void RemoveAt(int)": (styles: Styles, index: number) =>
        spliceItems(styles, checked(styles, index), 1),
      "int Count": ({ items }: Sequence) => items.length,
      "void Clear()": clear,
    });
  }
  library.define(`struct ${FORMS}.TableLayoutPanelCellPosition`, {
    "new(int, int)": (column: number, row: number) =>
      Object.assign(new Position(), { column, row }),
    "int Column": ({ column }: Cell) => column,
    "int Row": ({ row }: Cell) => row,
  }, { instances: Position });
  defineWidget("TableLayoutPanel : Panel", {
    "int ColumnCount": stored<TablePanel>("columnCount"),
    "int RowCount": stored<TablePanel>("rowCount"),
    "TableLayoutColumnStyleCollection ColumnStyles": (
      { columnStyles }: TablePanel,
    ) => columnStyles,
    "TableLayoutRowStyleCollection RowStyles": ({ rowStyles }: TablePanel) =>
      rowStyles,
    ...cosmetic("TableLayoutPanelCellBorderStyle", "CellBorderStyle"),
    "string LayoutSettings": { set: readStyles },
    ...cellMember("Column", "column"),
    ...cellMember("Row", "row"),
    ...cellMember("ColumnSpan", "columns"),
    ...cellMember("RowSpan", "rows"),
    *"void SetCellPosition(Control, TableLayoutPanelCellPosition)"(
      panel: TablePanel,
      child: Control,
      { column, row }: Cell,
    ) {
      Object.assign(panel.cellOf(child), { column, row });
      yield* panel.arrangeChildren();
    },
    "Control GetControlFromPosition(int, int)": (
      panel: TablePanel,
      x: number,
      y: number,
    ) =>
      panel.children.items.find((child) => {
        const { column, row, columns, rows } = panel.cellOf(child);
        machine.spend(1);
        return x >= column && x < column + columns && y >= row &&
          y < row + rows;
      }) ?? null,
    ...each(
      "TableLayoutPanelCellPosition GetPositionFromControl(Control) | TableLayoutPanelCellPosition GetCellPosition(Control)",
      (panel: TablePanel, child: Control) =>
        Object.assign(new Position(), panel.cellOf(child)),
    ),
  }, () => new TablePanel(200, 100));
  defineWidget("FlowLayoutPanel : Panel", {
    "FlowDirection FlowDirection": sizing<FlowPanel>("direction"),
    *"void SetFlowBreak(Control, bool)"(
      panel: FlowPanel,
      child: Control,
      breaks: boolean,
    ) {
      child.settings.set("FlowBreak", breaks);
      yield* panel.arrangeChildren();
    },
    "bool WrapContents": sizing<FlowPanel>("wraps"),
  }, () => new FlowPanel(200, 100));
});
