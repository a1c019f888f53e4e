import { type Context, Hono, type Next } from "hono";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import * as z from "zod/mini";
import { exercise } from "../exercises/login/mod.ts";
import { checkLogin, type Verdict } from "../exercises/login/rules.ts";
import { fail, readBody } from "./body.ts";
import { showExercise } from "./exercise.tsx";
import { limitByAddress } from "./rate_limit.ts";
import type { Env } from "./site.ts";

const FORM_TYPES = ["application/x-www-form-urlencoded", "multipart/form-data"];

const credentials = z.object({ username: z.string(), password: z.string() });

export function loginRoutes(): Hono<Env> {
  const limitRate = limitByAddress();

  const api = new Hono<Env>().use(allowSandboxedFrames).post(
    "/",
    limitRate,
    async (c) => {
      const body = await readBody(c.req.raw, ["application/json"]);
      const verdict = judge(
        await body.json().catch(() => fail(400, "The body isn't valid JSON.")),
      );
      return c.json(verdict, verdict.granted ? 200 : 401);
    },
  );

  const form = new Hono<Env>().post("/", limitRate, async (c) => {
    const body = await readBody(c.req.raw, FORM_TYPES);
    const boxes = await body.formData().catch(() =>
      fail(400, "The form couldn't be read.")
    );
    const verdict = judge(Object.fromEntries(boxes));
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

const corsForFrames = cors({ origin: "*", allowMethods: ["POST"] });

/** A sandboxed embed has no origin of its own. There are no cookies, so letting it in risks nothing. */
function allowSandboxedFrames(
  c: Context<Env>,
  next: Next,
): Promise<Response | void> {
  return c.req.header("Origin") === "null" ? corsForFrames(c, next) : next();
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
