// A student's program, played by the keyboard alone.
import { CASCADE, LOGIN, MENU_OVER_LIST } from "../support/desktop_programs.ts";
import type { Tab } from "./tab.ts";

export const programScenarios = {
  "a form's login: Tab, editing, a message box and Focus()": logIn,
  "a form's menu over a list: arrows, Alt and a shortcut": useMenu,
  "a form's windows: made, raised, moved and closed": useWindows,
  "a form can always be left, and passed through either way": leave,
};

async function play(tab: Tab, files) {
  await tab.open("/login/check");
  await tab.give(files);
  await tab.click("button", "Play your program");
  await tab.untilCount(".screen[data-live] :focus", 1);
}

const untilSays = (tab: Tab, words) =>
  tab.untilCount(`canvas[aria-label*="${words}"]`, 1);
const untilFocused = (tab: Tab, selector) =>
  tab.untilCount(`${selector}:focus`, 1);

async function logIn(tab: Tab) {
  await play(tab, LOGIN);
  await tab.press(..."old", "Control+a", ..."Sm", "ArrowLeft", "a");
  await tab.press("Tab", ..."pw", "Enter");
  await untilSays(tab, "[Sam/pw]");
  await untilFocused(tab, ".program-message button");
  await tab.press(" ");
  await untilFocused(tab, "[aria-label='Password:']");
  await tab.press("Tab", "Tab", " ", ..."Kim", "Shift+ArrowLeft", "t");
  await untilFocused(tab, "[aria-label='Username:']");
  await tab.press("Alt+l");
  await untilSays(tab, "[Kit/]");
}

async function useMenu(tab: Tab) {
  await play(tab, MENU_OVER_LIST);
  await tab.press("ArrowDown", "ArrowDown");
  await untilSays(tab, "[Row 1]");
  await tab.press("Alt+f", "ArrowDown");
  await untilFocused(tab, "[aria-label=About]");
  await tab.press("Enter");
  await untilSays(tab, "[about]");
  await tab.press("Control+o");
  await untilSays(tab, "[opened]");
  await tab.press("ArrowDown");
  await untilSays(tab, "[Row 2]");
}

async function useWindows(tab: Tab) {
  await play(tab, CASCADE);
  await tab.press("Enter");
  await untilSays(tab, "The front one is titled “No. 1”");
  await tab.press("Shift+Escape", "Tab", "Tab", "ArrowRight");
  await tab.press("Shift+Tab", "Enter");
  await untilSays(tab, "[No. 1 moved]");
  await untilFocused(tab, "[aria-label=Create]");
  await tab.press("Enter");
  await untilSays(tab, "3 windows");
  await tab.press("Shift+Escape", ...Array(6).fill("Tab"), "Enter");
  await untilSays(tab, "2 windows");
}

async function leave(tab: Tab) {
  const untilInside = (count) => tab.untilCount(".well:focus-within", count);
  await play(tab, LOGIN);
  await tab.press(...Array(5).fill("Tab"));
  await untilFocused(tab, "[aria-label='Password:']");
  await tab.press("Shift+Escape");
  await tab.untilText(":focus", "Shift+Esc leaves the program.");
  for (const key of ["Shift+Tab", "Tab"]) {
    await tab.press(key);
    await untilFocused(tab, "[aria-label='Password:']");
    await tab.press(key);
    await untilInside(0);
  }
}
