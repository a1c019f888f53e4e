// How much evidence it takes to accuse. No judge has a count or a share of its own for that.
import { groupsOf, mean } from "../statistics.ts";

/**
 * `sighting`: no extra could account for it, so to see it is enough.
 * `habit`: an extra may bend the rule now and then, and a mistake does so often.
 * `rate`: a correct program may do it by rare chance, and a mistake does so far more often.
 */
export type Standard = "sighting" | "habit" | "rate";

const HABIT = { fewest: 4, share: 1 / 2 };
const TOLERATED_RATE = 1 / 25;
/** No test of chance accuses a correct program more often than this. */
const FALSE_ALARM = 1e-6;
/** With this many values, Student's t passes this many standard errors less than once in ten million. */
const MEAN_TEST = { fewest: 40, standardErrors: 7 };

/** Whether `wrong` cases out of `all` prove a fault. */
export function isProof(by: Standard, wrong: number, all: number): boolean {
  if (by === "rate") {
    return chanceOfAtLeast(wrong, all, TOLERATED_RATE) < FALSE_ALARM;
  }
  return by === "habit"
    ? wrong >= Math.max(HABIT.fewest, HABIT.share * all)
    : wrong > 0;
}

/** Whether so few cast no doubt on the rule. */
export function isTolerated(by: Standard, wrong: number, all: number): boolean {
  return by === "rate" && wrong <= TOLERATED_RATE * all;
}

/** Whether something that has this chance each time can't have happened so often in a row by luck. */
export function isBeyondLuck(times: number, chance: number): boolean {
  let luck = 1;
  for (; times > 0; times--) luck *= chance;
  return luck < FALSE_ALARM;
}

/** How far the true mean may be from that of these independent values. */
export function marginOfError(values: number[]): number {
  if (values.length < MEAN_TEST.fewest) return Infinity;
  const middle = mean(values);
  const squares = values.map((value) => (value - middle) * (value - middle));
  return MEAN_TEST.standardErrors *
    Math.sqrt(mean(squares) / (values.length - 1));
}

/** For reading a program's ways before any rule is weighed: whether it is a habit in some group. */
export function isHabit<T>(
  items: T[],
  isSo: (item: T) => unknown,
  groupOf: (item: T) => unknown = () => "all",
): boolean {
  return groupsOf(items, groupOf).some((group) =>
    isProof("habit", group.filter(isSo).length, group.length)
  );
}

/** The binomial distribution's upper tail. */
function chanceOfAtLeast(times: number, tries: number, chance: number): number {
  // After each try, `exactly[n]` is the chance of n so far. The last entry stands for `times` or more.
  const exactly = [1, ...Array<number>(times).fill(0)];
  for (; tries > 0; tries--) {
    for (let n = times - 1; n >= 0; n--) {
      exactly[n + 1] += exactly[n] * chance;
      exactly[n] *= 1 - chance;
    }
  }
  return exactly[times];
}
