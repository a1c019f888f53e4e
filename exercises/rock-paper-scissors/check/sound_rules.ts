// The crowd.
import {
  type Case,
  type Cases,
  type Evidence,
  isHabit,
  quoted,
  type Sound,
  wrong,
} from "../../../checker/kit.ts";
import { fileName } from "../../../runtime/common/assets.ts";
import type { Winner } from "../rules.ts";
import type { Rule } from "./judge.ts";
import { ofRounds } from "./round_rules.ts";
import {
  agreedWinner,
  onResult,
  pairingOf,
  type Round,
  SPOKEN,
  WINNERS,
} from "./rounds.ts";

/** A round, its agreed winner, and the sound that was left playing. */
interface Heard extends Round {
  winner?: Winner;
  sound?: Round["sounds"][number];
  /** In its place, one that was cut off before it could be heard. */
  lost?: Sound;
  /** How many draws in a row it ends. It is NaN if we don't know. */
  streak: number;
}

const DEAF =
  "We can tell when a sound plays and whether it is a different one, but not how it sounds.";
const GLAD = /cheer|applau|clap|yay|hoor|excit/i;
const SAD = /groan|boo|lose|loss|sad|aww|disap/i;

function ofSounds(cases: (heard: Heard[]) => Cases): Rule["cases"] {
  const hint = "A SoundPlayer can play a .wav file.";
  return ofRounds(({ rounds }) =>
    rounds.some(({ sounds }) => sounds.length > 0)
      ? cases(listen(rounds))
      : [{ missing: "No sound plays yet.", hint }]
  );
}

function listen(rounds: Round[]): Heard[] {
  const files = WINNERS.map((winner) =>
    rounds.filter((round) => agreedWinner(round) === winner)
      .flatMap(({ sounds }) => sounds.map(({ file }) => file))
  );
  // What sounds after every kind of result, such as a click, is no part of the crowd.
  const isCrowd = ({ file }: Sound) =>
    !files.every((all) => all.includes(file));
  let streak = 0;
  return rounds.map((round, i) => {
    const winner = round.isReset ? undefined : agreedWinner(round);
    if (round.start !== rounds[i - 1]?.start) streak = 0;
    streak = winner === "draw" ? streak + 1 : winner ? 0 : NaN;
    const crowd = round.sounds.filter(isCrowd);
    const sound = crowd.findLast(({ cutOffBy }) => !cutOffBy);
    const lost = sound ? undefined : crowd.at(-1);
    return { ...round, winner, streak, sound, lost };
  });
}

export const R10 = crowdRule("computer", "a disappointed crowd", SAD, GLAD);
export const R11 = crowdRule("player", "an excited crowd", GLAD, SAD);

/** A file's name may say that it is the `own` sound of this result, or the `other` one's. */
function crowdRule(
  winner: Winner,
  crowd: string,
  own: RegExp,
  other: RegExp,
): Rule {
  const isWin = winner === "player";
  return {
    expected: `The sound of ${crowd} plays after ${SPOKEN[winner]}.`,
    byHand: `Play until it happens, and listen for ${crowd}. ${DEAF}`,
    standard: "habit",
    cases: ofSounds(function* (heard) {
      const others = heard.filter((one) =>
        one.streak === 0 && one.winner !== winner
      );
      for (const one of heard.filter((one) => one.winner === winner)) {
        const name = fileName(one.sound?.file ?? "");
        const isShared = isBorrowed(one, others);
        // One sound for both results is one mistake. Its name may tell which result it was meant for.
        const isMeant = own.test(name) || isWin && !other.test(name);
        if (isShared && isMeant) yield { needs: isWin ? "R10" : "R11" };
        yield !isWin && !isMeant && other.test(name) && !isShared
          ? { unless: `After ${SPOKEN[winner]} you play ${quoted(name)}.` }
          : soundCase(one, others, SPOKEN[winner]);
      }
    }),
  };
}

export const R12: Rule = {
  expected:
    "A draw is silent, unless it is the second in a row: then the sound of a bored crowd plays.",
  byHand: `Play until you draw twice in a row, and listen. ${DEAF}`,
  claims: { first: "a first draw", second: "two draws in a row" },
  standard: "habit",
  cases: ofSounds(function* (heard) {
    const [decided, firsts, seconds] = [0, 1, 2].map((draws) =>
      heard.filter(({ streak }) => streak === draws)
    );
    const hint = firsts.every(({ sound }) => sound)
      ? "How does your code know whether the last round was a draw?"
      : "What should a win, for either side, do to your count of draws in a row?";
    for (const one of firsts) {
      const name = one.sound && quoted(fileName(one.sound.file));
      const fault = name && wrong(
        `A draw plays ${name} although it isn't the second in a row.`,
        hint,
        { standard: "sighting" },
      );
      yield { ...onSound(one), claim: "first", fault };
    }
    const when = "a second draw in a row";
    for (const one of seconds) {
      yield { ...soundCase(one, decided, when), claim: "second" };
    }
  }),
};

/** Its sound is the usual one of another result. */
function isBorrowed({ sound }: Heard, others: Heard[]): boolean {
  const isSame = (one: Heard): boolean => one.sound?.file === sound!.file;
  return !!sound && others.some(isSame) && isHabit(others, isSame, pairingOf);
}

/** This round must play a sound, and one that the others don't. */
function soundCase(one: Heard, others: Heard[], when: string): Case {
  const file = (one.sound ?? one.lost ?? one.sounds[0])?.file ?? "";
  const name = quoted(fileName(file));
  const isWrong = !one.sound || isBorrowed(one, others);
  const silence = wrong(
    `No sound played after ${when}.`,
    "Follow this round through your code. Does it reach a line that plays a sound?",
  );
  const sameness = wrong(
    `After ${when} you play ${name}, as you do after another result.`,
    "Which file does each of your branches play?",
  );
  const cut = one.lost?.cutOffBy && wrong(
    `After ${when} you play ${name}, but it is cut off before it can be heard.`,
    "Play doesn't wait for its sound. What happens to it when you call Stop, or play another?",
    { places: [one.lost.cutOffBy] },
  );
  return {
    ...onSound(one),
    circumstances: [pairingOf(one)],
    doubt: isWrong && file === "Console.Beep" &&
      "Your program beeps, and we can't tell one beep from another.",
    praise: `Your program plays ${name} after ${when}. ${DEAF}`,
    remark: /^(SystemSounds|Console)\./.test(file) &&
      `You play a system sound after ${when}, where the assignment has a sound file.`,
    fault: cut || isWrong && (file ? sameness : silence),
  };
}

function onSound(heard: Heard): Evidence {
  const evidence = onResult(heard);
  if (!heard.sound) return evidence;
  const { frame, source } = heard.sound;
  const marked = frame.windowWithId(evidence.window) && evidence;
  return { ...marked, frame, places: [source] };
}
