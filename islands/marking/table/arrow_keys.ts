/** Each key's step, as rows and columns. */
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Moves the focus to the nearest button of a table in the arrow's direction. */
export function moveFocus(event: KeyboardEvent): void {
  // With Alt or Command, an arrow is the browser's Back or Forward.
  if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const start = (event.target as Element).closest<HTMLTableCellElement>(
    "td, th",
  )!;
  const { rowIndex } = start.closest("tr")!;
  const { rows } = start.closest("table")!;
  const first = columnsOf(rows[rowIndex]).indexOf(start);
  const width = columnsOf(rows[rowIndex]).length;
  for (
    let row = rowIndex + down, column = first + across;
    rows[row] && column >= 0 && column < width;
    row += down, column += across
  ) {
    const cell = columnsOf(rows[row])[column];
    const button = cell !== start && cell?.querySelector("button");
    if (button) return button.focus();
  }
}

/** The cell in each column, as one may span several. */
function columnsOf({ cells }: HTMLTableRowElement): HTMLTableCellElement[] {
  return [...cells].flatMap((cell) => Array(cell.colSpan).fill(cell));
}
