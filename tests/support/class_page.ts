// What a teacher does on the checking page.
import { choose } from "./check_page.ts";

export function untilFinished(page) {
  return page.locator("[data-class=finished]").waitFor({ timeout: 300_000 });
}

export async function checkClass(page, files) {
  await page.getByText("Choose the download").waitFor();
  await choose(page, files);
  await untilFinished(page);
}

export function cell(page, student, rule) {
  return page.locator(`[data-student="${student}"] [data-rule=${rule}] button`);
}

export function showTab(page, name) {
  return page.getByRole("tab", { name }).click();
}

/** Presses a button, and gives the bytes that it saves. */
export async function saved(page, name) {
  const download = page.waitForEvent("download", { timeout: 120_000 });
  await page.getByRole("button", { name }).click();
  return Deno.readFileSync(await (await download).path());
}

export async function exportCsv(page) {
  await showTab(page, "Hand back");
  return saved(page, "Export CSV");
}

/** In the order of the table, once that is on show. One that is undecided is null. */
export async function totals(page) {
  await page.locator(".class-table").waitFor();
  return page.locator("tr[data-student]").evaluateAll((rows) =>
    rows.map(({ dataset: { total } }) =>
      total === undefined ? null : Number(total)
    )
  );
}

export function untilStored(page) {
  return page.locator("[data-storage=saved]").waitFor();
}

/** A row of the open student's sheet. */
export function sheetRow(page, id) {
  return page.locator(`.mark-sheet [data-row="${id}"]`);
}

export async function addDownload(page, files) {
  await choose(page, files);
  await page.getByText(/Unchanged: \d/).waitFor({ timeout: 120_000 });
}
