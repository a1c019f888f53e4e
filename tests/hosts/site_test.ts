// What only a real host decides.
import { expect } from "expect";
import { exercises } from "../../exercises/mod.ts";
import { pageData } from "../routes/markup.ts";
import { HOSTS, httpSuite, manifest } from "./hosts.ts";

const test = httpSuite();

test.on.Deno("a Host header that is no host gets a 400", async ({ send }) => {
  for (const Host of ["a b", "[", "example.edu:port"]) {
    expect((await send("/fish", { headers: { Host } })).status).toBe(400);
  }
});

for (const [name, start] of Object.entries(HOSTS)) {
  Deno.test(`SHOW_CODE=off and PUBLIC_URL hold for the whole site (${name})`, async () => {
    const PUBLIC_URL = "https://windfall.example.edu/";
    await using host = await start({ SHOW_CODE: "off", PUBLIC_URL });
    for (const { slug } of exercises) {
      const page = await host.send(`/${slug}?code=on`);
      expect(page.text).not.toContain(manifest.bundles[slug].code);
      expect(page.text).not.toContain("<summary>Code<");
      expect((await host.send(`/${slug}/code`)).status).toBe(404);
      expect(pageData(page).publicUrl).toBe("https://windfall.example.edu");
      expect((await host.send(`/${slug}/handout`)).text)
        .toContain(`href="${PUBLIC_URL}${slug}"`);
    }
  });
}
