// What a student does in the editor.
import { button } from "./page.ts";

export const editor = (page) =>
  page.getByRole("textbox", { name: "The code of" });

/** All of a short file. The editor leaves out lines that are far from view. */
export async function codeOn(page) {
  await editor(page).waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

export async function replaceCode(page, text) {
  await editor(page).press("Control+a");
  await page.keyboard.press("Delete");
  await page.keyboard.insertText(text);
}

export async function paste(page, text) {
  await button(page, "Paste code").click();
  await replaceCode(page, text);
}

export function untilSaved(page) {
  return page.locator("[data-draft=saved]").waitFor();
}

/** Does something that runs the program, and returns `running` or the status of its problem. */
export async function runAfter(page, act) {
  const [last = 0] = await page.locator("[data-run]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.run));
  await act();
  return await page.locator(`[data-run]:not([data-run="${last}"])`)
    .getAttribute("data-status", { timeout: 120_000 });
}

export async function run(page, text) {
  await replaceCode(page, text);
  return await runAfter(page, () => page.keyboard.press("Control+Enter"));
}
