import { startFirefox } from "./drivers/firefox.ts";
import { testEngine } from "./suite.ts";

testEngine("Firefox", startFirefox);
