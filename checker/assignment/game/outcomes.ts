// Whether what became of a thing at one meeting is what a rule says.
import {
  type Case,
  centre,
  coverOf,
  HEADINGS,
  isHabit,
  isSameBox,
  isSameSize,
  pairsOf,
  shareOf,
  spokenPoint,
  wrong,
} from "../../kit.ts";
import { onThing } from "./cast.ts";
import { risesIn } from "./counting.ts";
import { isSide, type Side, type When } from "./file.ts";
import type { Meeting } from "./flights.ts";
import { type Game, isCounted } from "./game.ts";
import { isInMiddle } from "./middle.ts";
import { isOf } from "./play.ts";

/** What is caught, and then counted in this many frames, is still there. */
const RECOUNTS = 3;

export function outcomeOf(
  { then, things }: When,
  game: Game,
  meeting: Meeting,
  happening: string,
): Partial<Case> | undefined {
  const judge = then.type === "turns back"
    ? turningCase
    : then.type === "goes on"
    ? goingOnCase
    : then.type === "goes to"
    ? servingCase
    : meeting.struck && things.includes(meeting.target)
    ? struckCase
    : vanishingCase;
  const one = judge(meeting, game);
  return one?.fault
    ? {
      ...one,
      fault: {
        ...one.fault,
        message: `When ${happening}, ${one.fault.message}.`,
      },
    }
    : one;
}

// The message of each fault below says only what happened then.

function turningCase(meeting: Meeting, { played }: Game): Partial<Case> {
  const { fate, target, isSideways } = meeting;
  const hint =
    "Look at the test for that contact, and at which of the two speeds it reverses.";
  if (isSideways) {
    const hits = played.meetings.filter((one) => isOf(meeting, one));
    return {
      // Now and then a right program takes it for a hit on a neighbour's side.
      unless: shareOf(hits, (one) => one.isSideways) < 1 / 2 &&
        `We couldn't tell which side of the ${target} was hit.`,
      fault: wrong("it only turned aside, instead of turning back", hint),
    };
  }
  if (fate === "turned") return {};
  const instead = {
    through: isSide(target)
      ? "it went on out of the window"
      : "it went on through",
    gone: isSide(target) ? "it vanished from there" : "it was lost",
    stopped: "it stopped",
    slid: "it stayed against it, and slid along",
  };
  return { fault: wrong(`${instead[fate!]} instead of turning back`, hint) };
}

function goingOnCase(meeting: Meeting, game: Game): Partial<Case> | undefined {
  const { fate, before, contact, end } = meeting;
  if (fate !== "turned") return {};
  // A miss that is counted is a miss, wherever the thing goes next.
  if (isCountedAsMiss(meeting, game)) return undefined;
  return {
    fault: wrong(
      "it turned back all the same",
      "Does your test for a hit compare both x and y?",
      {
        ...onThing(game.cast, contact.frame, contact.figure),
        until: end.frame,
        cause: (writes) => writes.reversing(before, end.frame),
      },
    ),
  };
}

/** It changed a number that a touch leaves alone. */
function isCountedAsMiss(miss: Meeting, { played }: Game): boolean {
  const touches = played.meetings.filter(({ event, target, fate }) =>
    event === "touches" && target === miss.target && fate === "turned"
  );
  return [...risesIn(miss)].some(([name, rise]) =>
    rise !== 0 &&
    !isHabit(touches, (touch) => risesIn(touch).get(name) === rise)
  );
}

function servingCase(
  { serve, target, hasBounced }: Meeting,
  { cast }: Game,
): Partial<Case> | undefined {
  if (!serve) return undefined;
  const hint = "After a point, put it back in the middle of the window.";
  if (serve === "none") {
    return {
      fault: wrong("it never came back, whichever key we pressed", hint),
    };
  }
  const { x, y } = centre(serve.figure);
  const from = spokenPoint({ x: Math.round(x), y: Math.round(y) });
  return {
    ...onThing(cast, serve.frame, serve.figure),
    fault: !isInMiddle(serve, HEADINGS[target as Side]) && wrong(
      hasBounced
        ? "it bounced back from there"
        : `it went on from ${from}, and not from the middle`,
      hint,
    ),
  };
}

function vanishingCase(
  meeting: Meeting,
  game: Game,
): Partial<Case> | undefined {
  const { thing, fate, contact, end, sinking = [] } = meeting;
  const hint = "When the two meet, remove it, or send it back to its start.";
  if (fate !== "gone") {
    // One that fades or shrinks is on its way out.
    return fate === "through" && isSameSize(contact.figure, end.figure) &&
        contact.figure.fill === end.figure.fill
      ? { fault: wrong("it went on through, and was still there", hint) }
      : undefined;
  }
  if (meeting.hasSidestepped) {
    return { fault: wrong("it only jumped aside, and fell on", hint) };
  }
  if (!goesAsAnyDoes(meeting, game)) return {};
  // Then only the count shows when the program took it for caught.
  const counted = pairsOf(sinking).filter(([was, now]) =>
    isCounted(was, now, game)
  ).map(([, now]) => now);
  if (counted.length === 1 && counted[0].tick > end.frame.tick) return {};
  return counted.length >= RECOUNTS && !coverOf(end.figure, end.frame)
    ? {
      fault: wrong("it was still there, and was counted again and again", hint),
    }
    : { unless: `The ${thing} goes only where a missed one goes too.` };
}

/** It sank right into a basket that stands on the floor, so its going may have nothing to do with the catch. */
function goesAsAnyDoes(
  { look, contact, end }: Meeting,
  { played }: Game,
): boolean {
  const floors = played.meetings.filter((one) =>
    one.look === look && one.event === "passes"
  )
    .map((one) => one.end.figure.y);
  const { y, height } = end.figure;
  return y - contact.figure.y > height / 2 &&
    floors.some((floor) => Math.abs(floor - y) < height / 2);
}

/** A brick may take several hits, as an extra. */
function struckCase(
  { struck, target }: Meeting,
  { cast, played }: Game,
): Partial<Case> {
  const { sighting: { frame, figure }, fate } = struck!;
  const evidence = onThing(cast, frame, figure);
  if (fate === "gone") return evidence;
  const isAnotherGone = struck!.gone > 0;
  const isTough = fate === "changed" || !isAnotherGone &&
      played.meetings.some(({ struck: other, event }) =>
        event === "touches" && other?.fate === "gone" &&
        played.meetings.some(({ struck: first }) =>
          first && first !== other && first.fate !== "gone" &&
          first.sighting.frame.run === other.sighting.frame.run &&
          isSameBox(first.sighting.figure, other.sighting.figure)
        )
      );
  return {
    ...evidence,
    unless: isTough && `A ${target} of yours can take more than one hit.`,
    fault: wrong(
      `that ${target} stayed${isAnotherGone ? ", and another went" : ""}`,
      "When it is hit, remove that very one, or mark it so that it is no longer drawn.",
    ),
  };
}
