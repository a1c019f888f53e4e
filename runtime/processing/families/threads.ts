// `thread()`, and the dialogs that answer on a thread. Threads take turns only where one waits.
import { forNames } from "../../binder/library.ts";
import { calling, machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Thrown, type Value } from "../../evaluator/values.ts";
import { toText } from "../../java/objects.ts";
import { sketch } from "../sketch.ts";
import { addFamily } from "./family.ts";

/** An exception ends only its own thread. */
function* run(name: string, ...args: Value[]): Task {
  const target = sketch().code.handlers.get(name);
  if (target?.parameters.length !== args.length) {
    return machine.print(`There is no public ${name}() method.\n`);
  }
  try {
    yield* calling(target, args);
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    machine.print(`${toText(error.exception)}\n`);
  }
}

addFamily(() => {}, {
  "void thread(String)": (name: string) => machine.spawn(run(name)),
  // As with a form's dialogs, each is cancelled at once, so the function gets no file.
  ...forNames("Input Output Folder", (kind) => ({
    [`void select${kind}(String, String)`]: (_prompt: string, name: string) =>
      machine.spawn(run(name, null)),
  })),
});
