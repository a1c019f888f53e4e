// Turns the student's mouse and fingers into a program's mouse. The program decides what they hit.
import { clamp } from "../../engine/numbers.ts";
import { rowHeight, scrollBarOf } from "../../runtime/metrics/contents.ts";
import { controlAt, holds, shapeAt } from "../../runtime/metrics/hits.ts";
import type {
  ControlView,
  MouseButton,
  Place,
  Point,
  ProgramInput,
} from "../../runtime/mod.ts";
import {
  closeButtonOf,
  type PlacedWindow,
  windowAt,
} from "../../workers/check/layout.ts";
import {
  isMainPress,
  whenPressed,
  whenReleased,
} from "../ui/gestures/presses.ts";
import type { ProgramLine } from "./program_line.ts";

type Stage = "mouse-move" | "mouse-down" | "mouse-up";

/** What a press means at each stage, given where it has got to. */
type Gesture = (stage: Stage, event: MouseEvent) => ProgramInput | undefined;

const BUTTONS: MouseButton[] = ["left", "middle", "right"];

export class ProgramPointer {
  readonly #line: ProgramLine;
  #press?: { pointerId: number; gesture: Gesture };
  /** The part of a row that the wheel has turned through. */
  #turned = 0;

  constructor(line: ProgramLine) {
    this.#line = line;
  }

  press(event: PointerEvent): void {
    const line = this.#line;
    // A second finger makes it a pinch.
    if (!event.isPrimary) return this.#takeBack();
    const point = this.#pointOf(event);
    const placed = windowAt(line.layout, point);
    if (!placed || !line.takesInput) return;
    const { window, titleBar } = placed;
    if (
      titleBar && !window.lacksCloseButton &&
      holds(closeButtonOf(titleBar), point)
    ) {
      const close: ProgramInput = { type: "close", window: window.id };
      return whenPressed(event, () => line.send(close));
    }
    const gesture = titleBar && holds(titleBar, point)
      ? this.#dragOf(placed, event)
      : this.#clickOf(placed, event);
    // A finger may turn out to be scrolling or zooming.
    const isTentative = event.pointerType === "touch";
    for (const stage of ["mouse-move", "mouse-down"] as const) {
      line.send(gesture(stage, event), isTentative);
    }
    const press = this.#press = { pointerId: event.pointerId, gesture };
    line.replayer.landmarks.screen.current!.setPointerCapture(event.pointerId);
    whenReleased(event, (wasLifted, end) => {
      if (this.#press !== press) return;
      if (isTentative && !wasLifted) return this.#takeBack();
      this.#press = undefined;
      if (isTentative) line.replayer.settle(true);
      line.release(gesture("mouse-up", end));
    });
  }

  move(event: PointerEvent): void {
    const line = this.#line;
    const { running, position, length } = line.replayer.value.snapshot;
    if (this.#press?.pointerId === event.pointerId) {
      if (line.takesInput) line.send(this.#press.gesture("mouse-move", event));
      return;
    }
    // Any input drops what was rewound, and a pointer that is only passing doesn't mean that.
    if (!running || position < length || !line.isOwn) return;
    const placed = windowAt(line.layout, this.#pointOf(event));
    if (placed && event.pointerType !== "touch") {
      line.send(this.#clickOf(placed)("mouse-move", event));
    }
  }

  /** Over anything but rows that can scroll, the wheel is the page's. */
  turnWheel(event: WheelEvent): void {
    const control = this.controlAt(event);
    if (
      !control || !scrollBarOf(control) || event.ctrlKey ||
      !this.#line.takesInput || !this.#line.isOwn
    ) return;
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    this.#turned += event.deltaY / (isInPixels ? 2 * rowHeight(control) : 1);
    const rows = Math.trunc(this.#turned);
    this.#turned -= rows;
    if (rows) this.#line.send({ type: "scroll", control: control.id, rows });
  }

  controlAt(event: MouseEvent): ControlView | undefined {
    const { window, point } = this.#within(event) ?? {};
    return window?.enabled ? controlAt(window.controls, point!) : undefined;
  }

  /** The line that last set what shows under the pointer. */
  sourceAt(event: MouseEvent): Place | undefined {
    const { window, point } = this.#within(event) ?? {};
    if (!window || !point) return undefined;
    const control = controlAt(window.controls, point, () => true);
    const place = shapeAt((control ?? window).shapes, point)?.origin ??
      control?.source;
    return place && { file: place.file, line: place.line };
  }

  /** Undefined unless the pointer is in the front window. */
  frontPointAt(event: MouseEvent): Point | undefined {
    const { window, point } = this.#within(event) ?? {};
    return window === this.#line.frontWindow ? point : undefined;
  }

  #takeBack(): void {
    if (this.#press) this.#line.replayer.settle(false);
    this.#press = undefined;
  }

  #clickOf({ window: { id } }: PlacedWindow, start?: PointerEvent): Gesture {
    const button = !start || isMainPress(start)
      ? undefined
      : BUTTONS[start.button || 2];
    return (type, event) => {
      const { x, y } = this.#pointOf(event);
      const placed = this.#line.layout.windows
        .find(({ window }) => window.id === id);
      return placed &&
        { type, window: id, x: x - placed.x, y: y - placed.y, button };
    };
  }

  /** The picture keeps its scale for as long as the window is held. */
  #dragOf({ window }: PlacedWindow, start: PointerEvent): Gesture {
    const from = this.#pointOf(start);
    return (stage, event) => {
      const { x, y } = this.#pointOf(event);
      // Dropped far outside, it would make the whole desktop shrink to fit.
      const { width, height } = this.#line.layout;
      return {
        type: "move",
        window: window.id,
        x: window.x + clamp(x, 0, width) - from.x,
        y: window.y + clamp(y, 0, height) - from.y,
        isHeld: stage !== "mouse-up",
      };
    };
  }

  #within(
    event: MouseEvent,
  ): { window: PlacedWindow["window"]; point: Point } | undefined {
    const { x, y } = this.#pointOf(event);
    const placed = windowAt(this.#line.layout, { x, y });
    return placed && holds(placed, { x, y })
      ? { window: placed.window, point: { x: x - placed.x, y: y - placed.y } }
      : undefined;
  }

  #pointOf({ clientX, clientY }: MouseEvent): Point {
    const { width, height } = this.#line.layout;
    const box = this.#line.replayer.landmarks.screen.current!
      .getBoundingClientRect();
    return {
      x: Math.floor((clientX - box.left) * width / box.width),
      y: Math.floor((clientY - box.top) * height / box.height),
    };
  }
}
