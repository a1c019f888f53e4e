// The members of `DataGridView` and its pieces, as a program sees them.
import { addFamily, FORMS } from "../family.ts";
import {
  type Accessors,
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../../../binder/library.ts";
import { spliceItems } from "../../../common/lists.ts";
import { collectionMembers } from "../../../csharp/lists.ts";
import { library } from "../../../csharp/objects.ts";
import type { Task } from "../../../evaluator/thread.ts";
import type { Sequence, Value } from "../../../evaluator/values.ts";
import { unsupported } from "../../../problem.ts";
import { watch } from "../../data_sources.ts";
import { defineEventKind, events } from "../../events.ts";
import { cosmetic, repainting } from "../../properties.ts";
import { BORDERED, defineWidget } from "../../widgets.ts";
import {
  cellOf,
  defineCollections,
  itemAt,
  Pieces,
  setColumnCount,
  setRowCount,
} from "./collections.ts";
import { setCell } from "./editing.ts";
import { CellEventArgs, FULL_ROW, Grid } from "./grid.ts";
import { HEADINGS } from "./layout.ts";
import {
  Cell,
  Column,
  ColumnHeading,
  type ColumnKind,
  type Piece,
  Row,
  Style,
} from "./pieces.ts";

const GRID = `${FORMS}.DataGridView`;
const SIZINGS =
  "ColumnHeader=2 AllCellsExceptHeader=4 AllCells=6 DisplayedCellsExceptHeader=8 DisplayedCells=10 Fill=16";

const ENUMS = {
  AutoSizeColumnMode: `NotSet None ${SIZINGS}`,
  AutoSizeColumnsMode: `None=1 ${SIZINGS}`,
  AutoSizeRowsMode:
    "None AllHeaders=5 AllCellsExceptHeaders AllCells DisplayedHeaders=9 DisplayedCellsExceptHeaders DisplayedCells",
  CellBorderStyle:
    "Custom Single Raised Sunken None SingleVertical RaisedVertical SunkenVertical SingleHorizontal RaisedHorizontal SunkenHorizontal",
  ClipboardCopyMode:
    "Disable EnableWithAutoHeaderText EnableWithoutHeaderText EnableAlwaysIncludeHeaderText",
  ColumnHeadersHeightSizeMode: "EnableResizing DisableResizing AutoSize",
  ColumnSortMode: "NotSortable Automatic Programmatic",
  ContentAlignment:
    "NotSet TopLeft TopCenter TopRight=4 MiddleLeft=16 MiddleCenter=32 MiddleRight=64 BottomLeft=256 BottomCenter=512 BottomRight=1024",
  EditMode:
    "EditOnEnter EditOnKeystroke EditOnKeystrokeOrF2 EditOnF2 EditProgrammatically",
  HeaderBorderStyle: "Custom Single Raised Sunken None",
  RowHeadersWidthSizeMode:
    "EnableResizing DisableResizing AutoSizeToAllHeaders AutoSizeToDisplayedHeaders AutoSizeToFirstHeader",
  SelectionMode:
    "CellSelect FullRowSelect FullColumnSelect RowHeaderSelect ColumnHeaderSelect",
  TriState: "NotSet True False",
};

/** Each is made when it is first asked for. */
function styles(names: string): Members {
  return forNames(names, (name) => {
    const set = (owner: Piece | Grid, style: Style) => {
      style.grid = owner instanceof Grid ? owner : owner.grid;
      owner.settings.set(name, style);
      owner.invalidate();
      return style;
    };
    const get = (owner: Piece | Grid) =>
      set(owner, owner.settings.get(name) as Style ?? new Style());
    return { [`DataGridViewCellStyle ${name}`]: { get, set } };
  });
}

const SELECTED: Accessors = {
  get: (piece: Cell | Row) => piece.grid?.isSelected(piece) ?? false,
  *set(piece: Cell | Row, isOn: boolean): Task {
    const grid = piece.grid!;
    const unit = piece instanceof Cell ? grid.unitOf(piece) : piece;
    const isAlone = isOn && grid.settings.get("MultiSelect") === false;
    const others = grid.selection.filter((other) => other !== unit && !isAlone);
    yield* grid.setSelection(isOn ? [unit, ...others] : others);
  },
};

const PIECE: Members = {
  ...cosmetic("object", "Tag"),
  ...cosmetic("bool", "ReadOnly"),
  "DataGridView DataGridView": ({ grid }: Piece) => grid ?? null,
};

const BAND: Members = {
  ...PIECE,
  ...styles("DefaultCellStyle"),
  ...repainting({ "bool Visible": stored<Row>("isShown") }),
  "int Index": ({ index }: Row | Column) => index,
  ...cosmetic("bool", "Frozen"),
  ...cosmetic("DataGridViewTriState", "Resizable"),
};

function definePieces(): void {
  library.define(`class ${GRID}CellStyle`, {
    "new()": () => new Style(),
    ...repainting({
      ...cosmetic(
        "Color",
        "BackColor ForeColor SelectionBackColor SelectionForeColor",
      ),
      ...cosmetic("Font?", "Font"),
      ...cosmetic("string?", "Format", ""),
      ...cosmetic("DataGridViewContentAlignment", "Alignment"),
    }),
    ...cosmetic("DataGridViewTriState", "WrapMode"),
    ...cosmetic("Padding", "Padding"),
  }, { instances: Style });
  library.define(`class ${GRID}Cell`, {
    ...PIECE,
    ...styles("Style"),
    "object Value": { get: ({ value }: Cell) => value, set: setCell },
    "object FormattedValue": ({ text }: Cell) => text,
    "int RowIndex": ({ row }: Cell) => row.index,
    "int ColumnIndex": ({ column }: Cell) => column?.index ?? -1,
    "DataGridViewRow OwningRow": ({ row }: Cell) => row,
    "DataGridViewColumn OwningColumn": ({ column }: Cell) => column,
    "bool Selected": SELECTED,
    ...cosmetic("string?", "ToolTipText"),
  }, { instances: Cell });
  library.define(`class ${GRID}Row`, {
    ...BAND,
    ...repainting({ "int Height": stored<Row>("height") }),
    "DataGridViewCellCollection Cells": (row: Row) =>
      new Pieces(row, () => row.cells, "Cell"),
    "DataGridViewCell HeaderCell": (row: Row) => row.cellIn(null),
    "new()": () => new Row(),
    "void CreateCells(DataGridView, params object[])": (
      row: Row,
      grid: Grid,
      { items }: Sequence,
    ) => Object.assign(row, { grid }).fill(items),
    "object Clone()": ({ grid }: Row) => grid?.newRow() ?? new Row(),
    "object DataBoundItem": ({ item }: Row) => item,
    "bool IsNewRow": (row: Row) => row === row.grid!.emptyRow,
    "bool Selected": SELECTED,
  }, { instances: Row });
  library.define(`class ${GRID}Column`, {
    ...BAND,
    "string Name": {
      get: ({ name }: Column) => name,
      set: (column: Column, name: string) => {
        if (!column.settings.has("HeaderText")) column.heading ||= name;
        column.name = name;
      },
    },
    ...repainting({
      "string HeaderText": {
        get: ({ heading }: Column) => heading,
        set: (column: Column, heading: string) => column.setHeading(heading),
      },
      "int Width": stored<Column>("width"),
      ...cosmetic("DataGridViewAutoSizeColumnMode", "AutoSizeMode"),
    }),
    ...cosmetic("string?", "DataPropertyName ToolTipText", ""),
    ...cosmetic("DataGridViewColumnSortMode", "SortMode", 1),
    ...cosmetic("int", "MinimumWidth", 5),
    ...cosmetic("float", "FillWeight", 100),
    "DataGridViewCell HeaderCell": (column: Column) =>
      new ColumnHeading(column),
  });
  library.define(`class ${GRID}ComboBoxCell : DataGridViewCell`);
  library.define(`class ${GRID}ComboBoxCell.ObjectCollection`, {
    ...collectionMembers("object", "int"),
    "void AddRange(params object[])": (
      choices: Sequence,
      { items }: Sequence,
    ) => spliceItems(choices, choices.items.length, 0, items),
  });
  for (
    const kind of [
      "TextBox",
      "Button",
      "CheckBox",
      "Link",
      "ComboBox",
    ] as ColumnKind[]
  ) {
    library.define(`class ${GRID}${kind}Column : DataGridViewColumn`, {
      "new()": () => new Column(kind),
      ...cosmetic("FlatStyle", "FlatStyle"),
      ...kind === "ComboBox" && {
        [`${GRID}ComboBoxCell.ObjectCollection Items`]: ({ choices }: Column) =>
          choices,
      },
      ...kind === "Button" && {
        ...cosmetic("string?", "Text"),
        ...cosmetic("bool", "UseColumnTextForButtonValue"),
      },
    }, { instances: kind === "TextBox" ? Column : undefined });
  }
}

function selectedCells({ selection }: Grid): Cell[] {
  return selection.flatMap((piece) =>
    piece instanceof Row ? piece.cells : piece
  );
}

const CONTENTS: Members = {
  "DataGridViewRowCollection Rows": (grid: Grid) =>
    new Pieces(grid, () => grid.allRows, "Row"),
  "DataGridViewColumnCollection Columns": (grid: Grid) =>
    new Pieces(grid, () => grid.columns.items, "Column"),
  "int RowCount": {
    get: ({ allRows }: Grid) => allRows.length,
    set: setRowCount,
  },
  "int ColumnCount": {
    get: ({ columns }: Grid) => columns.items.length,
    set: setColumnCount,
  },
  "int NewRowIndex": ({ emptyRow }: Grid) => emptyRow.index,
  ...each(
    "DataGridViewCell this[int, int] | DataGridViewCell this[string, int]",
    ({ allRows }: Grid, column: number | string, row: number) =>
      cellOf(itemAt(allRows, row), column),
  ),
  "object DataSource": {
    get: ({ dataSource }: Grid) => dataSource,
    *set(grid: Grid, source: Value) {
      if (source === grid.dataSource) return;
      grid.dataSource = watch(grid, grid.dataSource, source);
      grid.rows.items = [];
      yield* grid.showSource();
    },
  },
  "bool AutoGenerateColumns": stored<Grid>("generatesColumns"),
  "DataGridViewRow RowTemplate": ({ template }: Grid) => template,
  *"void Sort(DataGridViewColumn, ListSortDirection)"(
    grid: Grid,
    column: Column,
    direction: number,
  ) {
    if (grid.dataSource) {
      throw unsupported("sorting a grid that has a DataSource");
    }
    yield* grid.sort(column, direction > 0);
  },
  *"bool EndEdit()"({ editor }: Grid) {
    yield* editor.commit();
    return true;
  },
};

const SELECTION: Members = {
  "DataGridViewCell? CurrentCell": {
    get: ({ current }: Grid) => current,
    *set(grid: Grid, cell: Cell | null) {
      yield* grid.moveTo(cell);
    },
  },
  "DataGridViewRow CurrentRow": ({ current }: Grid) => current?.row ?? null,
  "DataGridViewSelectedRowCollection SelectedRows": (grid: Grid) => {
    const rows = grid.selection.filter((piece) => piece instanceof Row);
    return new Pieces(grid, () => rows, "SelectedRow");
  },
  "DataGridViewSelectedCellCollection SelectedCells": (grid: Grid) => {
    const cells = selectedCells(grid);
    return new Pieces(grid, () => cells, "SelectedCell");
  },
  *"void ClearSelection()"(grid: Grid) {
    yield* grid.setSelection([]);
  },
  "DataGridViewSelectionMode SelectionMode": {
    get: ({ selectionMode }: Grid) => selectionMode,
    *set(grid: Grid, mode: number) {
      if (mode === 2 || mode === 4) {
        throw unsupported("selecting a grid's columns");
      }
      grid.selectionMode = mode;
      if (mode === FULL_ROW) yield* grid.moveTo(grid.current);
    },
  },
  ...cosmetic("bool", "MultiSelect", true),
};

const LOOKS: Members = {
  ...BORDERED,
  ...styles(
    `DefaultCellStyle RowsDefaultCellStyle AlternatingRowsDefaultCellStyle
    ColumnHeadersDefaultCellStyle RowHeadersDefaultCellStyle`,
  ),
  ...repainting({
    "Color BackgroundColor": stored<Grid>("ownBackColor"),
    "bool AllowUserToAddRows": stored<Grid>("offersEmptyRow"),
    "int FirstDisplayedScrollingRowIndex": stored<Grid>("top"),
    ...cosmetic("bool", "ColumnHeadersVisible RowHeadersVisible", true),
    ...cosmetic("int", "ColumnHeadersHeight", HEADINGS.height),
    ...cosmetic("int", "RowHeadersWidth", HEADINGS.width),
    ...cosmetic("DataGridViewAutoSizeColumnsMode", "AutoSizeColumnsMode", 1),
  }),
  ...cosmetic("bool", "ReadOnly AllowUserToOrderColumns StandardTab"),
  ...cosmetic(
    "bool",
    `AllowUserToDeleteRows AllowUserToResizeColumns AllowUserToResizeRows EnableHeadersVisualStyles
    ShowCellErrors ShowCellToolTips ShowEditingIcon ShowRowErrors`,
    true,
  ),
  ...cosmetic("Color", "GridColor"),
  ...cosmetic("ScrollBars", "ScrollBars", 3),
  ...cosmetic(
    "DataGridViewHeaderBorderStyle",
    "ColumnHeadersBorderStyle RowHeadersBorderStyle",
  ),
  ...forNames(
    "AutoSizeRowsMode CellBorderStyle ClipboardCopyMode ColumnHeadersHeightSizeMode EditMode RowHeadersWidthSizeMode",
    (name) => cosmetic(`DataGridView${name}`, name),
  ),
  ...each(
    `void AutoResizeColumns() | void AutoResizeColumns(DataGridViewAutoSizeColumnsMode) |
    void AutoResizeRows() | void AutoResizeColumnHeadersHeight()`,
    harmless,
  ),
};

addFamily(() => {
  for (const [name, values] of Object.entries(ENUMS)) {
    library.defineEnum(GRID + name, values);
  }
  library.defineEnum(
    "System.ComponentModel.ListSortDirection",
    "Ascending Descending",
  );
  const place = {
    "int ColumnIndex": ({ column }: CellEventArgs) => column,
    "int RowIndex": ({ row }: CellEventArgs) => row,
  };
  defineEventKind(`${GRID}Cell`, place, CellEventArgs);
  defineEventKind(`${GRID}CellMouse`, place, undefined, "MouseEventArgs");
  definePieces();
  defineCollections();
  defineWidget("DataGridView : Control, ISupportInitialize", {
    ...CONTENTS,
    ...SELECTION,
    ...LOOKS,
    ...events("", "SelectionChanged CurrentCellChanged"),
    ...events(
      "DataGridViewCell",
      "CellClick CellContentClick CellDoubleClick CellContentDoubleClick CellValueChanged CellEndEdit CellEnter CellLeave RowEnter RowLeave",
    ),
    ...events(
      "DataGridViewCellMouse",
      "CellMouseDown CellMouseUp CellMouseClick CellMouseDoubleClick RowHeaderMouseClick RowHeaderMouseDoubleClick ColumnHeaderMouseClick ColumnHeaderMouseDoubleClick",
    ),
  }, () => new Grid(240, 150));
});
