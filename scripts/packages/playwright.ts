export { chromium } from "npm:playwright-core@1.66.1";

export const PLAYWRIGHT_COMMAND = "npm:playwright-core@1.66.1";
