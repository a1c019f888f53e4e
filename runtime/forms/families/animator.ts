// `ImageAnimator`. A GIF's frames aren't known, so its picture stays, but the program still hears of each.
import { addFamily } from "./family.ts";
import { mayExcuse } from "../../assumptions.ts";
import { each, harmless } from "../../binder/library.ts";
import { perRun } from "../../common/per_run.ts";
import { library } from "../../csharp/objects.ts";
import { invoke } from "../../evaluator/delegates.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { Delegate } from "../../evaluator/values.ts";
import { EventArgs } from "../events.ts";
import type { Bitmap } from "../media.ts";

/** In milliseconds. */
const FRAME = { usual: 100, shortest: 20 };

const handlers = perRun(() => new Map<Bitmap, Delegate>());

function isAnimated(bitmap: Bitmap | null): boolean {
  return /\.gif$/i.test(bitmap?.file ?? "");
}

function* announceFrames(length: number): Task {
  while (true) {
    yield* machine.sleep(length);
    for (const [bitmap, handler] of [...handlers()]) {
      yield* invoke(handler, bitmap, new EventArgs());
    }
  }
}

const startClock = perRun(() => {
  const isFast = mayExcuse(
    "We don't know how fast the frames of your GIF follow one another.",
  );
  return machine.spawn(announceFrames(isFast ? FRAME.shortest : FRAME.usual));
});

function animate(bitmap: Bitmap, handler: Delegate): void {
  if (!isAnimated(bitmap)) return;
  handlers().set(bitmap, handler);
  startClock();
}

addFamily(() => {
  library.define("class System.Drawing.ImageAnimator", {
    "static bool CanAnimate(Image?)": isAnimated,
    "static void Animate(Image?, EventHandler?)": animate,
    "static void StopAnimate(Image?, EventHandler?)": (bitmap: Bitmap) =>
      handlers().delete(bitmap),
    ...each(
      "static void UpdateFrames() | static void UpdateFrames(Image?)",
      harmless,
    ),
  });
});
