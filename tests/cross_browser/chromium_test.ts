import { startChromium } from "./drivers/chromium.ts";
import { testEngine } from "./suite.ts";

testEngine("Chromium", startChromium);
