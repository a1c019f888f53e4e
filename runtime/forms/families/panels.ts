// The two panels that place their children themselves.
import { addFamily, FORMS } from "./family.ts";
import { type Accessors, each, type Members } from "../../binder/library.ts";
import { addItem, spliceItems } from "../../common/lists.ts";
import { checked, clear } from "../../csharp/lists.ts";
import { library } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Instance, Sequence } from "../../evaluator/values.ts";
import { type Children, Control } from "../control.ts";
import { layOut } from "../layout.ts";
import { cosmetic, sizing } from "../properties.ts";
import { defineWidget } from "../widgets.ts";
import {
  type Cell,
  SIZE_TYPES,
  Style,
  type Styles,
  TablePanel,
} from "./table_layout.ts";

/** The bits of a `FlowDirection`. */
const [VERTICAL, BACKWARDS] = [1, 2];

function styleMember(key: "sizeType" | "size"): Accessors {
  return {
    get: (style: Style) => style[key],
    *set(style: Style, value: number) {
      style[key] = value;
      if (style.table) yield* layOut(style.table);
    },
  };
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
    // One that sizes itself grows, unless something limits it.
    const wraps = this.wraps &&
      (!this.fitsContents || this.dock > 0 || this.maximumSize[length] > 0);
    let [along, line, nextLine] = [0, 0, 0];
    for (const child of this.children.items.filter(({ isShown }) => isShown)) {
      const { width, height, margin } = child;
      const outer = {
        width: width + margin.horizontal,
        height: height + margin.vertical,
      };
      if (
        along === Infinity ||
        wraps && along > 0 && along + outer[length] > area[length]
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
      panel.askedFor(child)[key],
    *[`void Set${name}(Control, int)`](
      panel: TablePanel,
      child: Control,
      value: number,
    ): Task {
      panel.askedFor(child)[key] = value;
      yield* layOut(panel);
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
    ) =>
      Object.assign(
        new Style(SIZE_TYPES.indexOf(type), Number(`${whole}.${fraction}`)),
        { table: panel },
      )
    );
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
      Object.assign(owner.askedFor(child), { column, row });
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
      *[`int Add(${side}Style)`](styles: Styles, style: Style): Task<number> {
        addItem(styles, Object.assign(style, { table: styles.table }));
        yield* layOut(styles.table);
        return styles.items.length - 1;
      },
      [`${side}Style this[int]`]: (styles: Styles, index: number) =>
        styles.items[checked(styles, index)],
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
    "int ColumnCount": sizing<TablePanel>("columnCount"),
    "int RowCount": sizing<TablePanel>("rowCount"),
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
      Object.assign(panel.askedFor(child), { column, row });
      yield* layOut(panel);
    },
    "Control GetControlFromPosition(int, int)": (
      panel: TablePanel,
      x: number,
      y: number,
    ) =>
      [...panel.cells()].find(([, { column, row, columns, rows }]) =>
        x >= column && x < column + columns && y >= row && y < row + rows
      )?.[0] ?? null,
    "TableLayoutPanelCellPosition GetCellPosition(Control)": (
      panel: TablePanel,
      child: Control,
    ) => Object.assign(new Position(), panel.askedFor(child)),
    "TableLayoutPanelCellPosition GetPositionFromControl(Control)": (
      panel: TablePanel,
      child: Control,
    ) =>
      Object.assign(
        new Position(),
        panel.cells().get(child) ?? panel.askedFor(child),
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
      yield* layOut(panel);
    },
    "bool WrapContents": sizing<FlowPanel>("wraps"),
  }, () => new FlowPanel(200, 100));
});
