import { startWebKit } from "./drivers/webkit.ts";
import { testEngine } from "./suite.ts";

testEngine("WebKit", startWebKit);
