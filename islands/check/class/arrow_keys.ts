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
  const start = event.target as Element;
  const { cellIndex } = start.closest<HTMLTableCellElement>("td, th")!;
  const { rowIndex } = start.closest("tr")!;
  const { rows } = start.closest("table")!;
  // The first row's headings span several columns each.
  const { cells } = rows[1];
  for (
    let row = rowIndex + down, column = cellIndex + across;
    rows[row] && cells[column];
    row += down, column += across
  ) {
    const button = rows[row].cells[column]?.querySelector("button");
    if (button) return button.focus();
  }
}
