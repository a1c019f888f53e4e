import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import * as z from "zod/mini";
import { exercise } from "../exercises/login/mod.ts";
import { checkLogin, type Verdict } from "../exercises/login/rules.ts";
import { showExercise } from "./exercise.tsx";
import { limitByAddress } from "./rate_limit.ts";
import type { Env } from "./site.ts";

export const MAX_BODY_BYTES = 4096;

const credentials = z.object({ username: z.string(), password: z.string() });

export function loginRoutes(): Hono<Env> {
  const limitRate = limitByAddress();
  const limitSize = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => fail(413, "The request is larger than the limit of 4 kB."),
  });

  const api = new Hono<Env>().post("/", limitRate, limitSize, async (c) => {
    requireType(c, "application/json");
    const verdict = judge(
      await c.req.json().catch(() => fail(400, "The body isn't valid JSON.")),
    );
    return c.json(verdict, verdict.granted ? 200 : 401);
  });

  const form = new Hono<Env>().post("/", limitRate, limitSize, async (c) => {
    requireType(c, "application/x-www-form-urlencoded", "multipart/form-data");
    const verdict = judge(
      await c.req.parseBody().catch(() =>
        fail(400, "The form couldn't be read.")
      ),
    );
    return showExercise(c, exercise, verdict, verdict.granted ? 200 : 401);
  }).onError((error, c) => {
    // Someone without scripts gets a refusal in the same message box, with the form to try again.
    if (error instanceof HTTPException) {
      return showExercise(c, exercise, { error: error.message }, error.status);
    }
    throw error;
  });

  return new Hono<Env>().route("/api/login", api).route("/login", form);
}

/** Its errors name the field, and never repeat what was sent. */
function judge(body: unknown): Verdict {
  const parsed = credentials.safeParse(body);
  if (parsed.success) {
    return checkLogin(parsed.data.username, parsed.data.password);
  }
  const [field] = parsed.error.issues[0].path;
  fail(
    400,
    field
      ? `The field "${String(field)}" must be present and be a string.`
      : 'The body must be an object with "username" and "password".',
  );
}

function requireType(c: Context, ...accepted: string[]): void {
  const type =
    c.req.header("Content-Type")?.split(";")[0].trim().toLowerCase() ?? "";
  if (!accepted.includes(type)) {
    fail(415, `The content type must be ${accepted.join(" or ")}.`);
  }
}

function fail(status: 400 | 413 | 415, message: string): never {
  throw new HTTPException(status, { message });
}
