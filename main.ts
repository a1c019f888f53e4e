import { serve } from "./server/serve.ts";

await serve(new URL("./dist/", import.meta.url));
