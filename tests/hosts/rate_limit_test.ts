import { expect } from "expect";
import { ACCOUNT } from "../routes/client.ts";
import { httpSuite, startDeno } from "./hosts.ts";
import { messageBox } from "../routes/markup.ts";

const test = httpSuite();

/** Logs in once with each set of headers, and lists how many logins each one's address has used. */
async function countsAfter({ postJson }, ...headerSets) {
  const counts = [];
  for (const sent of headerSets) {
    const { headers } = await postJson(ACCOUNT, sent);
    counts.push(headers["ratelimit-limit"] - headers["ratelimit-remaining"]);
  }
  return counts;
}

test("past 1,200 logins a minute, the API and the form answer 429 with Retry-After", async ({ post, postJson, postForm, send }) => {
  const { headers } = await postJson(ACCOUNT);
  expect(headers["ratelimit-limit"]).toBe("1200");
  // Empty ones count too, and are quickest.
  const allowed = await Promise.all(
    Array.from(
      { length: Number(headers["ratelimit-remaining"]) },
      () => post("/api/login"),
    ),
  );
  expect(new Set(allowed.map(({ status }) => status))).toEqual(new Set([415]));

  const api = await postJson(ACCOUNT, { "X-Forwarded-For": "192.0.2.1" });
  const form = await postForm(ACCOUNT);
  for (
    const [{ status, headers }, words] of [
      [api, JSON.parse(api.text).error],
      [form, messageBox(form)],
    ]
  ) {
    expect(status).toBe(429);
    expect(Number(headers["retry-after"])).toBeGreaterThan(0);
    expect(Number(headers["retry-after"])).toBeLessThanOrEqual(60);
    expect(headers["cache-control"]).toBe("no-store");
    expect(words).toContain(`Try again in ${headers["retry-after"]} second`);
  }
  expect((await send("/login")).status).toBe(200);
});

Deno.test("by default, no header can change a visitor's address (Deno)", async () => {
  await using host = await startDeno();
  expect(
    await countsAfter(
      host,
      {},
      { "X-Forwarded-For": "192.0.2.1" },
      { "CF-Connecting-IP": "192.0.2.2" },
      { "X-Real-IP": "192.0.2.3", "Forwarded": "for=192.0.2.3" },
    ),
  ).toEqual([1, 2, 3, 4]);
});

Deno.test("with TRUST_PROXY=on, the address is the one that the proxy added (Deno)", async () => {
  await using host = await startDeno({ TRUST_PROXY: "on" });
  expect(
    await countsAfter(
      host,
      { "X-Forwarded-For": "192.0.2.1" },
      { "X-Forwarded-For": "192.0.2.2" },
      { "X-Forwarded-For": "192.0.2.3, 192.0.2.1" },
      {},
      { "CF-Connecting-IP": "192.0.2.4" },
    ),
  ).toEqual([1, 1, 2, 1, 2]);
});

// The test stands in for Cloudflare's edge, which sets the header.
test
  .on.workerd(
    "the address is Cloudflare's CF-Connecting-IP, and no other",
    async (host) => {
      expect(
        await countsAfter(
          host,
          { "CF-Connecting-IP": "192.0.2.1" },
          { "CF-Connecting-IP": "192.0.2.2" },
          { "CF-Connecting-IP": "192.0.2.1", "X-Forwarded-For": "192.0.2.3" },
        ),
      ).toEqual([1, 1, 2]);
    },
  );
