// The cases of a rule that says what follows when a thing touches, misses or passes something.
import {
  canSteer,
  type Case,
  type Cases,
  distinct,
  type Figure,
  groupsOf,
  isSound,
  isSoundFault,
  largest,
  mean,
  originOf,
} from "../../kit.ts";
import { namedIn, onThing } from "./cast.ts";
import { countingCases, doubtOverTiming } from "./counting_cases.ts";
import { FROM_NOTHING, type Judged } from "./counting.ts";
import { doubtAt, doubtOver } from "./doubts.ts";
import { isSide, type When } from "./file.ts";
import type { Meeting } from "./flights.ts";
import { falls, type Game } from "./game.ts";
import { outcomeOf } from "./outcomes.ts";
import { type Claim, claimsOf, isOf } from "./play.ts";
import { spokenTarget } from "./words.ts";

interface WhenCase extends Case, Pick<Judged, "isNear"> {
  meeting: Meeting;
}

const PAST = {
  touches: "touched",
  misses: "missed",
  passes: "passed",
  grazes: "grazed",
};
/** With more colours or pictures than this, they are chosen at random, and mean nothing. */
const MOST_VARIANTS = 6;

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
      !isTooThin(own, game)
    )
      .flat();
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
): WhenCase[] {
  return casesOf(rule, game, meetings).filter(isSound);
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
): WhenCase[] {
  return claimsOf(rule, game.things).flatMap((claim) => {
    const meetings = meant.filter((one) => isOf(claim, one) && one.fate);
    const happening = `the ${claim.thing} ${PAST[claim.event]} ${
      spokenTarget(claim.target)
    }`;
    const judge: (meeting: Meeting) => Judged | undefined =
      rule.then.type === "counts"
        ? countingCases(rule.then, meetings, happening, game, meant)
        : (meeting: Meeting) => outcomeOf(rule, game, meeting, happening);
    const cases = meetings.flatMap((meeting): WhenCase[] => {
      const judged = judge(meeting);
      if (!judged) return [];
      const { frame, figure } = meeting.end;
      const one = { ...onThing(game.cast, frame, figure), ...judged };
      return [{
        ...one,
        meeting,
        named: [
          ...namedIn(game.cast, one.frame),
          ...rule.then.type === "counts" && judged.named || [],
        ],
        doubt: one.doubt ||
          (one.fault && !judged.isBackwards && doubtAt(meeting, game)),
        claim: claimKey(claim),
        circumstances: [
          meeting.circumstance,
          meeting.isRising ? "rising" : undefined,
          originOf(meeting.look.model),
          ...one.circumstances ?? [],
        ],
      }];
    });
    // The right cases may be of the wrong thing too.
    const unless = cases.some(isSoundFault) &&
      (doubtOver(claim, game, meant) ||
        doubtOverTiming(rule, meetings, happening, game));
    return unless ? cases.map((one) => ({ ...one, unless })) : cases;
  });
}

/** Whether these cases of one claim may all be right by luck. */
function isTooThin(cases: WhenCase[], { cast }: Game): boolean {
  const sound = cases.filter(isSound);
  if (sound.length === 0 || sound.some(({ fault }) => fault)) return false;
  const { event, target } = sound[0].meeting;
  // A computer's paddle misses as it pleases, so any miss of its own must do.
  const isOutOfHand = event === "misses" &&
    !cast.steered.some(({ thing, steering }) =>
      thing.name === target && canSteer(steering)
    );
  if (isSide(target) || isOutOfHand) return false;
  // `score = +1` is right the first time, and a score of 0 has nothing to lose.
  const isFirst = ({ circumstances }: Case): boolean =>
    circumstances!.includes(FROM_NOTHING);
  // A test that lacks one end is right about every miss on the other side.
  const unlike = event === "misses"
    ? distinct(sound, ({ meeting }) => meeting.circumstance)
    : sound;
  return unlike.length < 2 || sound.every(isFirst);
}
