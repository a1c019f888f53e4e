// The few calls into Windows that tutorials hand to beginners: to drag a form without a border, and to round its corners.
import { addFamily } from "./family.ts";
import { each, harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { Instance, type Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import type { Control } from "../control.ts";
// A bundle keeps its chunks in order only where one uses a name from another.
import { REGION_NAME } from "./paths.ts";

/** `WM_NCLBUTTONDOWN` on the title bar, and the system's command to move. */
const DRAGS = ["161,2", "274,61458"];

class Pointer extends Instance {
  constructor(readonly number = 0) {
    super();
  }

  override contentKey(): string {
    return String(this.number);
  }
}

function send(_window: Value, message: number, what: number | Pointer): void {
  const number = what instanceof Pointer ? what.number : what;
  if (!DRAGS.includes(`${message},${number}`)) {
    throw unsupported("this message to Windows");
  }
}

addFamily(() => {
  library.define("struct System.IntPtr", {
    "static int explicit(IntPtr)": ({ number }: Pointer) => number,
    "static IntPtr Zero": () => new Pointer(),
    ...each(
      "new(long) | static IntPtr explicit(int)",
      (number: number | bigint) => new Pointer(Number(number)),
    ),
  }, { instances: Pointer, allocate: () => new Pointer() });
  library.extend(library.type("Control"), {
    "IntPtr Handle": ({ id }: Control) => new Pointer(id),
  });
  // A program declares their parameters itself.
  library.define("class $.Windows", {
    ...each(
      "static void ReleaseCapture() | static void HideCaret() | static void DeleteObject()",
      harmless,
    ),
    "static void SendMessage()": send,
    "static void CreateRoundRectRgn()": harmless,
  });
  // Without a region, the corners stay square.
  library.extend(library.type(REGION_NAME), {
    "static Region FromHrgn(IntPtr)": harmless,
  });
});
