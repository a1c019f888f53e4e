// Texts as bytes, and bytes as texts.
import { addFamily } from "./family.ts";
import "./files.ts";
import { costly } from "../../common/costs.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { Sequence } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import type { Encoding } from "./files.ts";

// Every browser and Deno has these, but the language's own types don't.
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new (
  label: string,
  options: { ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };
declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const BASE64 = /^(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?$/;
const LAST_ASCII = 127;
const UNKNOWN_LETTER = "?".charCodeAt(0);

function codesOf(text: string): number[] {
  return Array.from({ length: text.length }, (_, i) => text.charCodeAt(i));
}

function textOf(codes: number[]): string {
  return codes.map((code) => String.fromCharCode(code)).join("");
}

/** The other encodings that we know agree on ASCII, and we don't know the computer's code page. */
function asAscii({ name }: Encoding, codes: number[]): number[] {
  const isPlain = codes.every((code) => code <= LAST_ASCII);
  if (name !== "ASCII" && !(name === "Default" && isPlain)) {
    throw unsupported("the bytes of a text in this encoding");
  }
  return codes.map((code) => code > LAST_ASCII ? UNKNOWN_LETTER : code);
}

function encode(encoding: Encoding, text: string): number[] {
  if (encoding.name === "UTF8") return [...new TextEncoder().encode(text)];
  return encoding.name === "Unicode"
    ? codesOf(text).flatMap((code) => [code & 255, code >> 8])
    : asAscii(encoding, codesOf(text));
}

function decode(encoding: Encoding, { items }: Sequence<number>): string {
  const label = { UTF8: "utf-8", Unicode: "utf-16le" }[encoding.name];
  return label
    ? new TextDecoder(label, { ignoreBOM: true }).decode(new Uint8Array(items))
    : textOf(asAscii(encoding, items));
}

function fromBase64(text: string): Sequence {
  const bare = text.replace(/[ \t\r\n]/g, "");
  if (BASE64.test(bare)) return new Sequence(codesOf(atob(bare)));
  throw thrown("FormatException", "The input is not a valid Base-64 string.");
}

addFamily(() => {
  library.extend(
    library.type("Encoding"),
    costly({
      "byte[] GetBytes(string)": (encoding: Encoding, text: string) =>
        new Sequence(encode(encoding, text)),
      "byte[] GetBytes(char[])": (
        encoding: Encoding,
        { items }: Sequence<number>,
      ) => new Sequence(encode(encoding, textOf(items))),
      "string GetString(byte[])": decode,
    }),
  );
  library.extend(
    library.type("Convert"),
    costly({
      "static string ToBase64String(byte[])": ({ items }: Sequence<number>) =>
        btoa(textOf(items)),
      "static byte[] FromBase64String(string)": fromBase64,
    }),
  );
  library.define(
    "class System.BitConverter",
    costly({
      "static string ToString(byte[])": ({ items }: Sequence<number>) =>
        items.map((byte) => byte.toString(16).toUpperCase().padStart(2, "0"))
          .join("-"),
    }),
  );
});
