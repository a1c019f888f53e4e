// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { isLocal, withoutPunctuation } from "../../engine/links.ts";

Deno.test("an address is local if only this computer can open it", () => {
  const local = [
    "localhost:8000",
    "a.localhost",
    "127.0.0.1:8000",
    "127.9.9.9",
    "0.0.0.0:80",
    "[::1]:8000",
  ];
  const shared = [
    "example.edu",
    "localhost.example.edu",
    "127.0.0.1.example.edu",
    "192.168.0.2:8000",
  ];
  expect(
    [...local, ...shared].filter((host) =>
      isLocal(`http://${host}/fish?from=localhost`)
    ),
  ).toEqual(local);
});

Deno.test("a sentence's punctuation is taken off a link, and nothing else is", () => {
  expect(["7).", "7”", "7’,", "7»", "7…", "1.5", "."].map(withoutPunctuation))
    .toEqual(["7", "7", "7", "7", "7", "1.5", "."]);
});
