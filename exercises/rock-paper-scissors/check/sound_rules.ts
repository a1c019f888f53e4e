// The crowd.
import {
  type Case,
  groupBy,
  isHabit,
  type Observation,
  quoted,
  type RuleCheck,
  windowWithId,
} from "../../../checker/kit.ts";
import { fileName } from "../../../runtime/common/assets.ts";
import type { Winner } from "../rules.ts";
import {
  agreedWinner,
  evidenceOf,
  pairingOf,
  type Round,
  SPOKEN,
} from "./rounds.ts";
import { ofRounds, type Seen } from "./seen.ts";

/** A round, its agreed winner, and the sound that was left playing. */
interface Heard {
  round: Round;
  winner?: Winner;
  sound?: Round["sounds"][number];
  /** How many draws in a row it ends, if we know. */
  streak?: number;
}

const DEAF =
  "We can tell when a sound plays and whether it is a different one, but not how it sounds.";
const GLAD = /cheer|applau|clap|yay|hoor|excit/i;
const SAD = /groan|boo|lose|loss|sad|aww|disap/i;

function ofSounds(
  cases: (heard: Heard[]) => Iterable<Observation>,
): RuleCheck<Seen>["cases"] {
  return ofRounds((rounds) =>
    rounds.some(({ sounds }) => sounds.length > 0)
      ? cases(listen(rounds))
      : [{ missing: "No sound plays yet.", hint: "Which line would play one?" }]
  );
}

function listen(rounds: Round[]): Heard[] {
  // What sounds after every kind of result, such as a click, is no part of the crowd.
  const playing = groupBy(
    rounds.flatMap((round) =>
      round.sounds.map(({ file }) => ({ file, winner: agreedWinner(round) }))
    ),
    ({ file }) => file,
  );
  const isClick = (file: string): boolean =>
    new Set(playing.get(file)!.flatMap(({ winner }) => winner ?? [])).size ===
      3;
  let streak: number | undefined;
  return rounds.map((round) => {
    const winner = round.isReset ? undefined : agreedWinner(round);
    if (!round.previous) streak = 0;
    if (winner !== "draw") streak = winner && 0;
    else if (streak !== undefined) streak++;
    return {
      round,
      winner,
      streak,
      sound: round.sounds.findLast(({ file }) => !isClick(file)),
    };
  });
}

/** R10 and R11 */
export function crowdRule(winner: "player" | "computer"): RuleCheck<Seen> {
  const crowd = winner === "player"
    ? "an excited crowd"
    : "a disappointed crowd";
  const [own, opposite] = winner === "player" ? [GLAD, SAD] : [SAD, GLAD];
  return {
    expected: `The sound of ${crowd} plays after ${SPOKEN[winner]}.`,
    byHand: `Play until it happens, and listen for ${crowd}. ${DEAF}`,
    standard: "habit",
    cases: ofSounds(function* (heard) {
      const others = heard.filter((one) =>
        one.winner && one.winner !== winner && one.winner !== "draw"
      );
      for (const one of heard.filter((one) => one.winner === winner)) {
        const name = fileName(one.sound?.file ?? "");
        const isShared = isBorrowed(one, others);
        // One sound for both results is one mistake. Its name may tell which result it was meant for.
        if (
          isShared &&
          (own.test(name) || winner === "player" && !opposite.test(name))
        ) yield { needs: winner === "player" ? "R10" : "R11" };
        const heardCase = soundCase(one, others, SPOKEN[winner]);
        const isSuspect = winner === "computer" && opposite.test(name) &&
          !own.test(name) && !isShared;
        yield isSuspect
          ? { unless: `After ${SPOKEN[winner]} you play ${quoted(name)}.` }
          : heardCase;
      }
    }),
  };
}

export const R12: RuleCheck<Seen> = {
  expected:
    "A draw is silent, unless it is the second in a row: then the sound of a bored crowd plays.",
  byHand: `Play until you draw twice in a row, and listen. ${DEAF}`,
  claims: { first: "a first draw", second: "two draws in a row" },
  standard: "habit",
  cases: ofSounds(function* (heard) {
    const firsts = heard.filter(({ streak }) => streak === 1);
    for (const one of firsts) {
      yield {
        ...evidenceFor(one),
        claim: "first",
        fault: one.sound && {
          standard: "sighting",
          message:
            "A draw plays a sound although it isn't the second in a row.",
          happened: `A draw that followed ${
            one.round.previous ? "a win" : "no other round"
          } played ${quoted(fileName(one.sound.file))}.`,
          hint: firsts.every(({ sound }) => sound)
            ? "How does your code know whether the last round was a draw?"
            : "What should a win, for either side, do to your count of draws in a row?",
        },
      };
    }
    const decided = heard.filter(({ winner }) => winner && winner !== "draw");
    for (const one of heard.filter(({ streak }) => streak === 2)) {
      yield {
        ...soundCase(one, decided, "a second draw in a row"),
        claim: "second",
      };
    }
  }),
};

/** Its sound is the usual one of another result. */
function isBorrowed({ sound }: Heard, others: Heard[]): boolean {
  return !!sound &&
    isHabit(
      others,
      ({ round }) => pairingOf(round),
      (other) => other.sound?.file === sound.file,
    );
}

/** This round must play a sound, and one that the others don't. */
function soundCase(one: Heard, others: Heard[], when: string): Case {
  const file = one.sound?.file ?? one.round.sounds[0]?.file;
  const name = quoted(fileName(file ?? ""));
  const isWrong = !one.sound || isBorrowed(one, others);
  return {
    ...evidenceFor(one),
    circumstances: [pairingOf(one.round)],
    unless: isWrong && file === "Console.Beep" &&
      "Your program beeps, and we can't tell one beep from another.",
    praise: `Your program plays ${name} after ${when}. ${DEAF}`,
    remark: /^(SystemSounds|Console)\./.test(file) &&
      `You play a system sound after ${when}, where the assignment has a sound file.`,
    fault: isWrong &&
      (file
        ? {
          message:
            `After ${when} you play ${name}, as you do after another result.`,
          hint: "Which file does each of your branches play?",
        }
        : {
          message: `No sound played after ${when}.`,
          hint:
            "Follow this round through your code. Does it reach a line that plays a sound?",
        }),
  };
}

function evidenceFor({ round, sound }: Heard): Case {
  const evidence = evidenceOf(round);
  if (!sound) return evidence;
  return {
    ...windowWithId(evidence.window, sound.frame.screen) && evidence,
    frame: sound.frame,
    places: [sound.source],
  };
}
