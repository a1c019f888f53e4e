// `thread()`. Threads take turns only where one waits.
import { calling, machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Thrown } from "../../evaluator/values.ts";
import { toText } from "../../java/objects.ts";
import { sketch } from "../sketch.ts";
import { addFamily } from "./family.ts";

/** An exception ends only its own thread. */
function* run(name: string): Task {
  const target = sketch().code.handlers.get(name);
  if (!target) return machine.print(`There is no public ${name}() method.\n`);
  try {
    yield* calling(target, []);
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    machine.print(`${toText(error.exception)}\n`);
  }
}

addFamily(() => {}, {
  "void thread(String)": (name: string) => machine.spawn(run(name)),
});
