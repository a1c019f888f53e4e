// `registerMethod()`, by which a sketch has a function of its own called around each `draw()`.
import type { Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import { sketch } from "../sketch.ts";
import { addFamily } from "./family.ts";

function register(name: string, owner: Value): void {
  const { code: { handlers, singleton }, aroundDraw } = sketch();
  const target = handlers.get(name);
  if (!target || owner !== singleton || name !== "pre" && name !== "post") {
    throw unsupported(
      "registering anything but the sketch's own pre() or post()",
    );
  }
  aroundDraw.set(name, target);
}

addFamily(() => {}, { "void registerMethod(String, Object)": register });
