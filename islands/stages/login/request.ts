import { MAX_LOGIN_BYTES } from "../../../exercises/login/limits.ts";
import type { Verdict } from "../../../exercises/login/rules.ts";

export type LoginAnswer = Verdict | { error: string; title?: string };

const TIMEOUT_MS = 15_000;
const UNREACHABLE =
  "The server couldn't be reached, so nothing was checked. Check your connection, then press Login to try again.";

/** Only the server's own verdict is a verdict: any other outcome is an error, never a denial. */
export async function requestLogin(
  form: HTMLFormElement,
): Promise<LoginAnswer> {
  const boxes = Object.fromEntries(new FormData(form)) as Record<
    string,
    string
  >;
  const body = JSON.stringify(boxes);
  if (new Blob([body]).size > MAX_LOGIN_BYTES) {
    const box = boxes.username.length >= boxes.password.length
      ? "username"
      : "password";
    return {
      title: "Too long",
      error: `That ${box} is too long. Shorten it, then press Login again.`,
    };
  }

  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const response = await fetch("/api/login", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
      signal: abort.signal,
    });
    const { granted, message, error } = await response.json();
    if (typeof granted === "boolean") return { granted, message };
    return { error: typeof error === "string" ? error : UNREACHABLE };
  } catch {
    return { error: UNREACHABLE };
  } finally {
    clearTimeout(timer);
  }
}
