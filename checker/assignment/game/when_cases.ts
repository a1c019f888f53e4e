// The cases of a rule that says what follows when a thing touches, misses or passes something.
import {
  areaOf,
  bottom,
  type Case,
  type Cases,
  centre,
  type Fault,
  type Figure,
  groupsOf,
  HEADINGS,
  isSameBox,
  isSameSize,
  largest,
  lengthOn,
  type Maybe,
  mean,
  originOf,
  spokenPoint,
  wrong,
} from "../../kit.ts";
import { namedIn, onThing } from "./cast.ts";
import { countingCases } from "./counting_cases.ts";
import { FROM_NOTHING, type Judged, risesIn } from "./counting.ts";
import { isSide, type Side, type When } from "./file.ts";
import type { Fate, Meeting } from "./flights.ts";
import { type Claim, claimsOf, type Game, isOf } from "./play.ts";

const PAST = {
  touches: "touched",
  misses: "missed",
  passes: "passed",
  grazes: "grazed",
};
/** The middle reaches this far from the centre, as a share of the window. */
const MIDDLE = 0.17;
/** With more colours or pictures than this, they are chosen at random, and mean nothing. */
const MOST_VARIANTS = 6;

export function spokenTarget(target: string): string {
  return `the ${target}${isSide(target) ? " of the window" : ""}`;
}

export function claimKey({ thing, target }: Claim): string {
  return `${thing}\n${target}`;
}

export function whenCases(rule: When, game: Game): Cases {
  const rivalries = groupsOf(game.played.meetings, ({ thing }) => thing).map((
    own,
  ) => kindsAmong(own, game));
  const cases = casesOf(
    rule,
    game,
    rivalries.flatMap((kinds) => meantAmong(kinds, game)),
  );
  const isHeededBy = (kind: Meeting[]): boolean => {
    const own = soundCasesOf(rule, game, kind);
    return own.length > 0 && own.every(({ fault }) => !fault);
  };
  const isContested = rule.event === "touches" &&
    cases.some(({ fault }) => fault) &&
    rivalries.some((kinds) => kinds.length > 1 && kinds.some(isHeededBy));
  return isContested
    ? [{ unless: "Several things move, and only some of them do this." }]
    : groupsOf(cases, ({ claim }) => claim).filter((own) =>
      !isTooThin(own, rule)
    ).flat();
}

/** What looks the same is the same to a player, whichever line draws it. */
function kindsAmong(meetings: Meeting[], game: Game): Meeting[][] {
  const alike = groupsOf(
    meetings,
    ({ contact }) => appearanceOf(contact.figure),
  );
  return falls(meetings[0].thing, game) && alike.length <= MOST_VARIANTS
    ? alike
    : groupsOf(meetings, ({ look }) => look);
}

/** Of several kinds that fall or fly, the rules are about those that heed them best. The rest are bombs or scenery. */
function meantAmong(kinds: Meeting[][], game: Game): Meeting[] {
  if (kinds.length === 1) return kinds[0];
  const telling = game.rules.filter(({ event, targets }) =>
    event === "touches" && !targets.every(isSide)
  );
  const merits = kinds.map((kind) => {
    const shares = telling.map((rule) => soundCasesOf(rule, game, kind))
      .filter(({ length }) => length > 0)
      .map((cases) =>
        mean(cases.map(({ fault, isNear }) => !fault ? 1 : isNear ? 0.5 : 0))
      );
    return shares.length > 0 ? mean(shares) : -1;
  });
  return kinds.filter((_, i) => merits[i] >= largest(merits) - 0.2).flat();
}

function soundCasesOf(
  rule: When,
  game: Game,
  meetings: Meeting[],
): (Case & Judged)[] {
  return casesOf(rule, game, meetings).filter(({ unless }) => !unless);
}

function falls(thing: string, { things }: Game): boolean {
  return things.some(({ name, moves }) => name === thing && moves === "down");
}

function appearanceOf({ kind, shape, control, fill }: Figure): string {
  return `${kind} ${
    shape?.kind === "image" ? shape.image : control?.image ?? fill
  }`;
}

function casesOf(
  rule: When,
  game: Game,
  meant: Meeting[],
): (Case & Judged)[] {
  return claimsOf(rule, game.things).flatMap((claim) => {
    const meetings = meant.filter((one) => isOf(claim, one) && one.fate);
    const happening = `the ${claim.thing} ${PAST[claim.event]} ${
      spokenTarget(claim.target)
    }`;
    const judge: (meeting: Meeting) => Judged | undefined =
      rule.then.type === "counts"
        ? countingCases(rule.then, meetings, happening, game, meant)
        : (meeting: Meeting) => outcomeOf(rule, game, meeting, happening);
    const doubt = doubtOver(claim, game, meant);
    return meetings.flatMap((meeting): (Case & Judged)[] => {
      const judged = judge(meeting);
      if (!judged) return [];
      const { frame, figure } = meeting.end;
      const one = { ...onThing(game.cast, frame, figure), ...judged };
      return [{
        ...one,
        named: [
          ...namedIn(game.cast, one.frame),
          ...rule.then.type === "counts" && judged.named || [],
        ],
        unless: one.unless ?? (one.fault && (doubt ?? shortOf(meeting, game))),
        claim: claimKey(claim),
        circumstances: [
          meeting.circumstance,
          originOf(meeting.look.model),
          ...one.circumstances ?? [],
        ],
      }];
    });
  });
}

/** One catch may be right by luck, and `score = +1` is right the first time. */
function isTooThin(cases: Case[], { event, targets }: When): boolean {
  const sound = cases.filter(({ unless }) => !unless);
  const isFirst = ({ circumstances }: Case): boolean =>
    circumstances!.includes(FROM_NOTHING);
  const isAtSide = targets.some((one) =>
    isSide(one) && cases[0].claim!.endsWith(`\n${one}`)
  );
  return event === "touches" && !isAtSide && sound.length > 0 &&
    sound.every(({ fault }) => !fault) &&
    (sound.length < 2 || sound.every(isFirst));
}

/** What falls may be taken away at the basket's height, and then it never passed anything. */
function shortOf(
  { event, fate, end, thing, target }: Meeting,
  game: Game,
): Maybe<string> {
  const { frame, figure } = end;
  const isShort = bottom(figure) + figure.height < frame.window.height;
  return falls(thing, game) && event === "passes" && fate === "gone" &&
    isShort &&
    `The ${thing} vanishes before it gets to ${spokenTarget(target)}.`;
}

/** A thing that nothing ever affects may be scenery that was mistaken for it. */
function doubtOver(
  { thing, target }: Claim,
  { cast, played }: Game,
  meant: Meeting[],
): string | undefined {
  const own = meant.filter((one) => one.thing === thing);
  const { looks } = cast.free.find((one) => one.thing.name === thing)!;
  const isAffected = ({ event, fate, struck }: Meeting): boolean =>
    event === "touches" &&
    (fate === "turned" || fate === "gone" || struck?.fate === "gone");
  const untried = looks.some((look) => {
    const near = played.meetings.filter((one) =>
      one.look === look && !isSide(one.target)
    );
    return near.length > 0 && !near.some(({ event }) => event === "touches");
  });
  if (looks.length > 1 && (untried || !own.some(isAffected))) {
    return `Several things move, and we couldn't tell which is the ${thing}.`;
  }
  const crowd = cast.still.find((one) => one.thing.name === target);
  if (
    crowd && !crowd.isSure &&
    !own.some((one) => one.target === target && isAffected(one))
  ) {
    return `We couldn't tell which of the shapes are each a ${target}.`;
  }
}

function outcomeOf(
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
