const tally = { met: 0, missed: 0 };

/** Rows are objects whose keys are the headings. */
export function printTable(rows) {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => cells.map(String));
  const widthOf = (column) =>
    Math.max(...lines.map((cells) => cells[column].length));
  for (const cells of lines) {
    const padded = cells.map((cell, column) =>
      column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column))
    );
    console.log(`  ${padded.join("  ")}`);
  }
}

export function printVerdict(isMet, target, measured) {
  tally[isMet ? "met" : "missed"]++;
  console.log(`${isMet ? "met   " : "MISSED"}  ${target}: ${measured}`);
}

/** A miss is a finding, not a failure: timings depend on the machine. */
export function printSummary() {
  console.log(`\nTargets: ${tally.met} met, ${tally.missed} missed.`);
}

export function times(ratio) {
  return `${ratio.toFixed(ratio < 0.1 ? 3 : 2)}×`;
}
