// Decides what a press of a mouse, finger or pen was meant for: the game, a control, or scrolling.

/** What a person would take for one thing to press. */
const CONTROL = "button, a, label, summary, input, select, [data-pressable]";
/** The usual longest gap between the halves of a double click. */
const DOUBLE_PRESS_MS = 500;
/** How far apart those halves may land, in screen pixels. */
const DOUBLE_PRESS_REACH = { mouse: 5, finger: 30 };
/** A finger that has moved this far sideways is sliding, not scrolling. */
const SLIDE_PX = 8;

interface Press {
  x: number;
  y: number;
  scrollY: number;
  control?: Element;
  /** Where that control was. */
  box?: DOMRect;
  /** The controls that were on show within a double press's reach. */
  neighbours: Set<Element | undefined>;
}

/**
 * A press can change what lies under the pointer, by ending a game or closing a message box. This
 * stops the rest of that press, and the second half of a double one, from reaching the new thing.
 * A control with `data-once` takes a double click as one click, where two would do harm.
 */
export function guardPresses(): void {
  let press: Press | undefined;
  let releasedAt = -Infinity;
  let isStray = false;
  const followsPress = ({ timeStamp }: Event): boolean =>
    timeStamp - releasedAt < DOUBLE_PRESS_MS;

  addEventListener("pointerdown", (event) => {
    isStray = press !== undefined && followsPress(event) &&
      isNear(press, event) && hasLostItsControl(press) &&
      !isOnNeighbour(press, event);
    if (isStray) return swallow(event);
    const { clientX: x, clientY: y } = event;
    const control = controlAt(x, y);
    const box = control?.getBoundingClientRect();
    press = { x, y, scrollY, control, box, neighbours: controlsAround(event) };
  }, true);

  addEventListener(
    "pointerup",
    ({ timeStamp }) => releasedAt = timeStamp,
    true,
  );

  // Two presses with a key between them are separate, however quick.
  addEventListener(
    "keydown",
    ({ repeat }) => repeat || (press = undefined),
    true,
  );

  addEventListener("click", (event) => {
    if (event.detail > 1 && (event.target as Element).closest("[data-once]")) {
      return swallow(event);
    }
    const isByPointer = event.detail > 0 && followsPress(event);
    if (!press || !isByPointer) return;
    // The click itself may scroll the page, and that doesn't make the next press a separate one.
    const clicked = press;
    setTimeout(() => clicked.scrollY = scrollY);
    const beganHere = press.control?.contains(event.target as Node);
    if (isStray || !beganHere && hasLostItsControl(press)) swallow(event);
  }, true);

  // Browsers give the wheel to a focused number box, but the visitor means to scroll.
  addEventListener("wheel", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "number") {
      target.blur();
    }
  }, { capture: true, passive: true });
}

/** False for a right click, which a Mac also makes with Ctrl. */
export function isMainPress({ button, ctrlKey }: PointerEvent): boolean {
  return button === 0 && !ctrlKey;
}

/** Calls `act` at once for a mouse. A finger might be starting to scroll, so it must lift first. */
export function whenPressed(event: PointerEvent, act: () => void): void {
  if (!isMainPress(event)) return;
  if (event.pointerType === "mouse") act();
  else whenReleased(event, (wasTap) => wasTap && act());
}

/** For a moving target: acts as the finger lands, and later says whether that was really a tap. */
export function whenLanded(
  event: PointerEvent,
  act: (isTentative: boolean) => void,
  settle: (wasTap: boolean) => void,
): void {
  if (!isMainPress(event)) return;
  const isTentative = event.pointerType !== "mouse";
  act(isTentative);
  if (isTentative) whenReleased(event, settle);
}

/** For a slider. A finger means it once it lifts or moves sideways, and doesn't if it scrolls the page. */
export function whenDecided(
  start: PointerEvent,
  then: (isMeant: boolean) => void,
): void {
  const undecided = new AbortController();
  function decide(isMeant: boolean): void {
    if (undecided.signal.aborted) return;
    undecided.abort();
    then(isMeant);
  }
  addEventListener("pointermove", ({ clientX, clientY }) => {
    const across = Math.abs(clientX - start.clientX);
    if (across > SLIDE_PX && across > Math.abs(clientY - start.clientY)) {
      decide(true);
    }
  }, { signal: undecided.signal });
  whenReleased(start, decide);
}

/** The browser cancels a pointer once it has taken it for scrolling or zooming. */
export function whenReleased(
  { pointerId }: PointerEvent,
  then: (wasLifted: boolean, end: PointerEvent) => void,
): void {
  const listening = new AbortController();
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      if (event.pointerId !== pointerId) return;
      listening.abort();
      then(type === "pointerup", event);
    }, { capture: true, signal: listening.signal });
  }
}

function controlAt(x: number, y: number): Element | undefined {
  const element = document.elementFromPoint(x, y);
  return element?.closest(CONTROL) ?? element ?? undefined;
}

function hasLostItsControl({ x, y, control }: Press): boolean {
  return controlAt(x, y) !== control;
}

function reachOf({ pointerType }: PointerEvent): number {
  return DOUBLE_PRESS_REACH[pointerType === "mouse" ? "mouse" : "finger"];
}

function isNear(press: Press, event: PointerEvent): boolean {
  return press.scrollY === scrollY &&
    Math.hypot(event.clientX - press.x, event.clientY - press.y) <=
      reachOf(event);
}

function controlsAround(event: PointerEvent): Press["neighbours"] {
  const offsets = [-1, -0.5, 0, 0.5, 1].map((share) => share * reachOf(event));
  return new Set(
    offsets.flatMap((across) =>
      offsets.map((down) =>
        controlAt(event.clientX + across, event.clientY + down)
      )
    ).filter((control) => control?.matches(CONTROL)),
  );
}

/** A press that moves off the last control, to one that could already be seen, was aimed there. */
function isOnNeighbour(
  { box, neighbours }: Press,
  { clientX: x, clientY: y }: PointerEvent,
): boolean {
  const hasMovedOff = box !== undefined &&
    (x < box.left || x > box.right || y < box.top || y > box.bottom);
  return hasMovedOff && neighbours.has(controlAt(x, y));
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
