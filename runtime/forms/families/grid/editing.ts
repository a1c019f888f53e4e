// What a person types in a grid's cell.
import { addItem } from "../../../common/lists.ts";
import { box, library } from "../../../csharp/objects.ts";
import type { Task } from "../../../evaluator/thread.ts";
import {
  type Boxed,
  type Sequence,
  Thrown,
  type Value,
} from "../../../evaluator/values.ts";
import { announceChange } from "../../data_sources.ts";
import { showMessage } from "../../message_box.ts";
import { asType } from "../cell_values.ts";
import { newItemFor } from "./binding.ts";
import { CellEventArgs, type Grid } from "./grid.ts";
import type { Cell } from "./pieces.ts";

const [BACKSPACE, SPACE] = [8, 32];
const ONLY_BY_CODE = 4;

export function isTicked(value: Value): boolean {
  return (value as Boxed | null)?.value === true;
}

export class Editor {
  /** The current cell's next value, until the person leaves it. */
  draft: Value | undefined;
  wantsInView = false;

  constructor(private readonly grid: Grid) {}

  get isBusy(): boolean {
    return this.draft !== undefined;
  }

  *type(character: number): Task {
    if (this.grid.current?.column?.kind !== "TextBox") return;
    if (character < SPACE && character !== BACKSPACE) return;
    const text = this.draft as string ?? "";
    yield* this.change(
      character === BACKSPACE
        ? text.slice(0, -1)
        : text + String.fromCharCode(character),
    );
  }

  *toggle(): Task {
    const isOn = isTicked(this.draft ?? this.grid.current?.value);
    yield* this.change(box(!isOn, library.builtIn("bool")));
  }

  cancel(): void {
    this.draft = undefined;
    this.grid.invalidate();
  }

  *commit(): Task {
    const { draft, grid, grid: { current } } = this;
    if (draft === undefined || !current) return;
    this.cancel();
    yield* setCell(current, draft === "" ? null : draft);
    yield* grid.raise("CellEndEdit", CellEventArgs.of(current));
  }

  *change(draft: Value): Task {
    const { grid, grid: { current, emptyRow, dataSource } } = this;
    const isLocked = grid.settings.get("EditMode") === ONLY_BY_CODE;
    if (!current || current.isReadOnly || isLocked) return;
    if (current.row === emptyRow) {
      grid.emptyRow = grid.newRow();
      addItem(grid.rows, emptyRow);
      if (dataSource) {
        emptyRow.item = yield* newItemFor(dataSource);
        addItem(dataSource as Sequence, emptyRow.item);
        yield* announceChange(dataSource);
      }
    }
    this.draft = draft;
    grid.invalidate();
  }
}

/** A value that doesn't fit its property is refused with a message. */
export function* setCell(cell: Cell, value: Value): Task {
  const type = cell.column?.property?.type;
  try {
    cell.value = type ? asType(value, type) : value;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    yield* showMessage(
      error.exception.message,
      "DataGridView Default Error Dialog",
    );
    return;
  }
  yield* cell.grid!.raise("CellValueChanged", CellEventArgs.of(cell));
}
