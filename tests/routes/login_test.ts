// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { ACCOUNT } from "./client.ts";
import { messageBox, pageData } from "./markup.ts";
import { routeSuite } from "./suite.ts";

const test = routeSuite();
const JSON_TYPE = "application/json";
const FORM_TYPE = "application/x-www-form-urlencoded";

async function expectVerdict({ postJson, postForm }, typed, granted) {
  const status = granted ? 200 : 401;
  const message = granted ? "Access Granted!" : "Access Denied!";
  const api = await postJson(typed);
  expect([typed, api.status, JSON.parse(api.text)])
    .toEqual([typed, status, { granted, message }]);
  const page = await postForm(typed);
  expect([typed, page.status]).toEqual([typed, status]);
  expect(messageBox(page)).toContain(message);
}

function expectRefusal(reply, status, words) {
  expect([reply.status, JSON.parse(reply.text)])
    .toEqual([status, { error: expect.stringContaining(words) }]);
}

test("L3: the one account is granted access", async (host) => {
  await expectVerdict(host, ACCOUNT, true);
});

test("L4: any other pair gets the same denial, whichever box is wrong", async (host) => {
  for (
    const typed of [
      { ...ACCOUNT, username: "someone" },
      { ...ACCOUNT, password: "something" },
      { ...ACCOUNT, password: "" },
      { username: "", password: "" },
      { username: ACCOUNT.password, password: ACCOUNT.username },
    ]
  ) await expectVerdict(host, typed, false);
});

test("L5: case, spaces and look-alikes count", async (host) => {
  for (const [box, right] of Object.entries(ACCOUNT)) {
    for (
      const near of [
        right.toLowerCase(),
        ` ${right}`,
        `${right} `,
        `${right}\n`,
        `${right}\0`,
        right.slice(0, -1),
        right.replace("C", "Ｃ"),
      ]
    ) await expectVerdict(host, { ...ACCOUNT, [box]: near }, false);
  }
});

test("malformed JSON gets a 400", async ({ post }) => {
  for (const body of ["", "{", "username=a", '{"username":"a",}']) {
    expectRefusal(await post("/api/login", JSON_TYPE, body), 400, "valid JSON");
  }
});

test("a wrong type gets a 400 that names the field", async ({ postJson, postForm }) => {
  for (const box of Object.keys(ACCOUNT)) {
    for (const value of [undefined, null, 7, true, [ACCOUNT[box]], {}]) {
      expectRefusal(
        await postJson({ ...ACCOUNT, [box]: value }),
        400,
        `"${box}"`,
      );
    }
  }
  for (const body of [null, [], "text", 7]) {
    expectRefusal(await postJson(body), 400, "must be an object");
  }
  const page = await postForm({ username: "a" });
  expect(page.status).toBe(400);
  expect(messageBox(page)).toContain('"password"');
});

test("a wrong content type gets a 415", async ({ post }) => {
  const body = JSON.stringify(ACCOUNT);
  for (
    const type of [undefined, "text/plain", FORM_TYPE, "application/jsonp"]
  ) {
    expectRefusal(await post("/api/login", type, body), 415, JSON_TYPE);
  }
  const page = await post("/login", JSON_TYPE, body);
  expect(page.status).toBe(415);
  expect(messageBox(page)).toContain(FORM_TYPE);
});

test("a content type may have capitals and a charset, and a form may be multipart", async ({ post }) => {
  const multipart = new Response(
    Object.entries(ACCOUNT).reduce(
      (form, [name, value]) => (form.set(name, value), form),
      new FormData(),
    ),
  );
  for (
    const request of [
      [
        "/api/login",
        "Application/JSON; charset=utf-8",
        JSON.stringify(ACCOUNT),
      ],
      [
        "/login",
        `${FORM_TYPE.toUpperCase()};charset=UTF-8`,
        String(new URLSearchParams(ACCOUNT)),
      ],
      ["/login", multipart.headers.get("Content-Type"), await multipart.text()],
    ]
  ) expect([request, (await post(...request)).status]).toEqual([request, 200]);
  expect((await post("/login", "multipart/form-data", "x")).status).toBe(400);
});

test("a body of 4 kB is read and a byte more gets a 413, with or without Content-Length", async ({ post }) => {
  const json = (size) => JSON.stringify(ACCOUNT).padEnd(size);
  const form = (size) => `${new URLSearchParams(ACCOUNT)}&`.padEnd(size, "x");
  const whole = (text) => text;
  const chunked = (text) => text.match(/.{1,1000}/g);
  for (const sent of [whole, chunked]) {
    expect((await post("/api/login", JSON_TYPE, sent(json(4096)))).status).toBe(
      200,
    );
    expectRefusal(
      await post("/api/login", JSON_TYPE, sent(json(4097))),
      413,
      "4 kB",
    );
    expect((await post("/login", FORM_TYPE, sent(form(4096)))).status).toBe(
      200,
    );
    const page = await post("/login", FORM_TYPE, sent(form(4097)));
    expect(page.status).toBe(413);
    expect(messageBox(page)).toContain("4 kB");
  }
});

test("nothing typed comes back", async ({ post, postJson, postForm }) => {
  const typed = { username: "secret-name", password: "secret-word" };
  for (
    const { text, headers } of [
      await postJson(typed),
      await postJson({ ...typed, password: ["secret-word"] }),
      await post("/api/login", JSON_TYPE, "{secret-word"),
      await postForm(typed),
      await postForm({ password: "secret-word" }),
    ]
  ) expect(text + JSON.stringify(headers)).not.toContain("secret");
});

test("the plain form's answer keeps the page's view", async ({ post }) => {
  const body = String(new URLSearchParams(ACCOUNT));
  expect(pageData(await post("/login?embed=on&code=off", FORM_TYPE, body)))
    .toMatchObject({ embed: true, hideCode: true, answer: { granted: true } });
});

test("300 logins at once from one address, a third mistyped, are each answered properly", async ({ postJson }) => {
  const isMistyped = Array.from({ length: 300 }, (_, index) => index % 3 === 0);
  const replies = await Promise.all(
    isMistyped.map((mistyped) =>
      postJson(mistyped ? { ...ACCOUNT, password: "coolclass" } : ACCOUNT)
    ),
  );
  expect(replies.map(({ status }) => status))
    .toEqual(isMistyped.map((mistyped) => mistyped ? 401 : 200));
});

test("a sandboxed frame may call the API, and no other site's script may", async ({ send, postJson }) => {
  const allowed = ({ headers }) => headers["access-control-allow-origin"];
  const asking = { "Origin": "null", "Access-Control-Request-Method": "POST" };
  expect(
    allowed(await send("/api/login", { method: "OPTIONS", headers: asking })),
  ).toBe("*");
  expect(allowed(await postJson({}, { Origin: "null" }))).toBe("*");
  expect(allowed(await postJson(ACCOUNT, { Origin: "https://example.edu" })))
    .toBeUndefined();
});
