// Whether what became of a thing at one meeting is what a rule says.
import {
  areaOf,
  type Case,
  centre,
  type Fault,
  HEADINGS,
  isSameBox,
  isSameSize,
  lengthOn,
  spokenPoint,
  wrong,
} from "../../kit.ts";
import { onThing } from "./cast.ts";
import { risesIn } from "./counting.ts";
import { isSide, type Side, type When } from "./file.ts";
import type { Fate, Meeting } from "./flights.ts";
import type { Game } from "./game.ts";

/** The middle reaches this far from the centre, as a share of the window. */
const MIDDLE = 0.17;

export function outcomeOf(
  { then, things }: When,
  game: Game,
  meeting: Meeting,
  happening: string,
): Partial<Case> | undefined {
  const { fate, contact, end, struck, serve, target } = meeting;
  const fault = (
    what: string,
    hint: string,
    more?: Partial<Fault>,
  ): Partial<Case> => ({
    fault: wrong(`When ${happening}, ${what}.`, hint, more),
  });
  switch (then.type) {
    case "turns back": {
      const instead: Record<Fate, string> = {
        turned: "",
        through: isSide(target)
          ? "it went on out of the window"
          : "it went on through",
        gone: isSide(target) ? "it vanished from there" : "it was lost",
        stopped: "it stopped",
        slid: "it stayed against it, and slid along",
      };
      return fate === "turned" ? {} : fault(
        `${instead[fate!]} instead of turning back`,
        "Look at the test for that contact, and at which of the two speeds it reverses.",
      );
    }
    case "goes on":
      if (fate !== "turned") return {};
      // A miss that is counted is a miss, wherever the thing goes next.
      if ([...risesIn(meeting).values()].some(Boolean)) return undefined;
      return fault(
        "it turned back all the same",
        "Does your test for a hit compare both x and y?",
        {
          ...onThing(game.cast, contact.frame, contact.figure),
          until: end.frame,
          cause: (writes) => writes.reversing(meeting.before, end.frame),
        },
      );
    case "disappears":
      if (struck && things.includes(target)) {
        return struckCase(game, meeting, happening);
      }
      if (fate === "gone") {
        return goesAsAnyDoes(meeting, game)
          ? {
            unless:
              `The ${meeting.thing} goes only where a missed one goes too.`,
          }
          : {};
      }
      // One that fades or shrinks is on its way out.
      return fate === "through" && isSameSize(contact.figure, end.figure) &&
          contact.figure.fill === end.figure.fill
        ? fault(
          "it went on through, and was still there",
          "When the two meet, remove it, or send it back to its start.",
        )
        : undefined;
    default: {
      if (!serve) return undefined;
      const hint = "After a point, put it back in the middle of the window.";
      if (serve === "none") {
        return fault("it never came back, whichever key we pressed", hint);
      }
      const { axis } = HEADINGS[target as Side];
      const area = areaOf(serve.frame.window);
      const off = Math.abs(centre(serve.figure)[axis] - centre(area)[axis]);
      const evidence = onThing(game.cast, serve.frame, serve.figure);
      if (off <= MIDDLE * lengthOn(area, axis)) return evidence;
      const { x, y } = centre(serve.figure);
      return {
        ...evidence,
        ...fault(
          meeting.hasBounced
            ? "it bounced back from there"
            : `it went on from ${
              spokenPoint({ x: Math.round(x), y: Math.round(y) })
            }, and not from the middle`,
          hint,
        ),
      };
    }
  }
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
  { cast, played }: Game,
  { struck, target }: Meeting,
  happening: string,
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
      `When ${happening}, that ${target} stayed${
        isAnotherGone ? ", and another went" : ""
      }.`,
      "When it is hit, remove that very one, or mark it so that it is no longer drawn.",
    ),
  };
}
