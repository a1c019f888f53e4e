import {
  type Cases,
  distinct,
  figuresIn,
  type Flaw,
  isBeyondLuck,
  isHabit,
  numbersIn,
  onClick,
  onControl,
  type Opened,
  pairsOf,
  quoted,
  type RuleCheck,
  spokenPoint,
  unwired,
  wording,
  wrong,
} from "../../../checker/kit.ts";
import { buttonsIn, type Click, type Session } from "./clicks.ts";

export type Seen = Record<"session" | "again", () => Session>;
type Rule = RuleCheck<Seen>;

/** After this many windows a program may stop making them, or begin its places again. */
const FIRST_WINDOWS = 5;
/** A form's background until something sets it. */
const UNCOLOURED = 0xfff0f0f0;
const TOO_FEW = "We saw too few windows to tell.";

export const W1: Rule = {
  expected: "The main form has a single button, “Create”.",
  *cases({ session }) {
    const { start, button } = session();
    const buttons = buttonsIn(start.window);
    const other = buttons.find(({ id }) => id !== button?.id);
    const { fault, remark } = wording("button", "Create", button?.text);
    yield {
      ...onControl(start, start.window, other ?? button),
      unless: fault && button?.image && "Your button has a picture on it.",
      remark,
      fault: !other ? fault : wrong(
        `Your main form has ${buttons.length} buttons, not one.`,
        "What does the assignment ask you to put on the main form?",
        { happened: `There is also a button that says ${quoted(other.text)}.` },
      ),
    };
  },
};

export const W2: Rule = {
  expected: "Each click shows one more window, and the main form stays usable.",
  claims: { later: "your button take several clicks" },
  *cases({ session }) {
    const { start: { window: main }, button, clicks, opened } = session();
    if (opened.length === 0 && !button?.clickSource) yield unwired("Create");
    for (const [i, click] of clicks.entries()) {
      const { frame, forms, message, blocked } = click;
      const isMainOpen = !!frame.windowWithId(main.id);
      yield {
        ...message
          ? onControl(frame, message)
          : onClick(blocked ?? frame, main, button),
        ...!isMainOpen && { mark: undefined },
        claim: i + 1 >= FIRST_WINDOWS ? "later" : "first",
        remark: forms.length === 0 &&
            `Your program stops making windows after ${i}.` ||
          forms.length > 1 && "One click opens more than one window." ||
          frame.screen.windows.length <= i + 1 &&
            "Your earlier windows don't all stay open, as ours do.",
        fault: wrongClick(click, i + 1, isMainOpen),
      };
    }
  },
};

function wrongClick(click: Click, number: number, isMainOpen: boolean): Flaw {
  const { forms, hasClosedOne, message } = click;
  const modal = forms.find(({ modal }) => modal);
  if (modal) {
    return wrong(
      "Your new window is modal: Create can't be clicked until it is closed.",
      "There are two ways to show a form. Which of them waits for it to close?",
      { places: [modal.source] },
    );
  }
  if (click.hasDisabledMain && number < FIRST_WINDOWS) {
    return wrong(
      "Your main form is disabled once a new window is open.",
      "The main form must stay usable. What does your handler do to its Enabled?",
    );
  }
  if (forms.length > 0) {
    return [2, 3].includes(number) && hasClosedOne && isMainOpen && wrong(
      `Click ${number} on your button closed an earlier window.`,
      "Each window should stay open. Does your handler close or hide one?",
    );
  }
  return number <= FIRST_WINDOWS && wrong(
    `Click ${number} on your button showed no new window.`,
    number > 1
      ? "The first click worked. How many forms does your code ever make?"
      : "Does your handler run, and does it show the form that it makes?",
    { happened: message && "It showed only a message box." },
  );
}

/** What is set after a modal window is shown comes too late, and that is W2's mistake. */
function ofNewWindows(
  cases: (opened: Opened[], seen: Seen) => Cases,
): Rule["cases"] {
  return (seen) => {
    const { opened } = seen.session();
    if (opened.length < 2) return [{ needs: "W2" }];
    const found = [...cases(opened, seen)];
    const isLate = opened[0].window.modal &&
      found.some((one) => "missing" in one || "fault" in one && one.fault);
    return isLate ? [{ needs: "W2" }, ...found] : found;
  };
}

export const W3: Rule = {
  expected: "Each new window opens at a different place.",
  cases: ofNewWindows(function* (opened, { again }) {
    const placeOf = ({ window }: Opened): string => spokenPoint(window);
    const isStill = distinct(opened, placeOf).length === 1;
    // Later ones may pile up at the screen's edge.
    const pairs = pairsOf(opened.slice(0, 2 * FIRST_WINDOWS));
    const hides = ([one, next]: Opened[]): boolean =>
      placeOf(one) === placeOf(next);
    // Places that are drawn at random may coincide by chance.
    const isByDesign = isHabit(pairs, hides) &&
      String(again().opened.map(placeOf)) === String(opened.map(placeOf));
    const first = opened.slice(0, FIRST_WINDOWS);
    const [, { frame, window }] = pairs.find(hides) ?? pairs[0];
    const happened = isStill
      ? `All ${opened.length} opened at ${spokenPoint(window)}.`
      : `Of the first ${pairs.length + 1}, ${
        pairs.filter(hides).length
      } opened exactly on the one before.`;
    yield {
      ...onControl(frame, window),
      cause: (writes) => writes.setting(frame, window.x),
      unless: isStill && !isBeyondLuck(opened.length - 1, 1 / 2) && TOO_FEW,
      remark: distinct(first, placeOf).length < first.length &&
        "Your windows take only a few places, so some hide earlier ones.",
      fault: (isStill || isByDesign) && wrong(
        "Your new windows open at the same place as earlier ones, and hide them.",
        "What changes a window's place from one click to the next, and does its StartPosition let that count?",
        { happened },
      ),
    };
  }),
};

export const W4: Rule = {
  expected: "Each new window's title is one more than the last one's.",
  cases: ofNewWindows(function* (opened) {
    if (opened.every(({ window }) => !window.title)) {
      const hint = "Set the Text of each new form, not the main form's.";
      yield { missing: "Your new windows have no titles yet.", hint };
    }
    for (const [earlier, { frame, window }] of pairsOf(opened)) {
      const titles = [earlier.window.title, window.title];
      const [was, now] = titles.map((title) =>
        numbersIn(title).map(({ value }) => Math.abs(value))
      );
      const [last, next] = titles.map((title) =>
        title ? `the title ${quoted(title)}` : "no title"
      );
      const isSame = titles[0] === titles[1];
      const pair = isSame
        ? `Two windows in a row had ${last}`
        : `After ${last} came ${next}`;
      const hint = isSame
        ? "Which form's title do you set, and does your count last from one click to the next?"
        : "Follow your count through two clicks. How does it change, and when does it become text?";
      yield {
        // A mark lies within a window's client area, so it can't point at a title.
        frame,
        places: [window.titleSource ?? window.source],
        unless: !isSame && Math.min(was.length, now.length) === 0 &&
          "Your titles change, but we can't read them as numbers.",
        fault: !now.some((number) => was.includes(number - 1)) &&
          wrong(`Your titles don't count up by 1. ${pair}.`, hint),
      };
    }
  }),
};

export const W5: Rule = {
  expected: "Each new window's background is a random colour.",
  cases: ofNewWindows(function* (opened, { again }) {
    // A panel or a painted rectangle may stand in for the background.
    const lookOf = ({ window }: Opened): string =>
      String([window.background, ...figuresIn(window).map(({ fill }) => fill)]);
    const looks = opened.map(lookOf);
    const repeatsAfter = (period: number): boolean =>
      looks.slice(period).every((look, i) => look === looks[i]);
    const period = looks.findIndex((_, i) => repeatsAfter(i + 1)) + 1;
    const { frame, window } = opened[Math.min(period + 1, opened.length - 1)];
    const isRepeating = isBeyondLuck(looks.length - period, 1 / 2);
    const hint = "Give each new form a random BackColor.";
    if (period === 1 && isRepeating && looks[0] === String(UNCOLOURED)) {
      yield { missing: "Your new windows have no colour yet.", hint };
    }
    yield {
      ...onControl(frame, window),
      unless: period === 1 && !isRepeating && TOO_FEW,
      remark: String(again().opened.map(lookOf)) === String(looks) &&
        "Your colours vary, but come in the same order in every run.",
      fault: isRepeating && wrong(
        period === 1
          ? `All ${looks.length} new windows have the same background.`
          : `Your windows take ${period} colours in turn, not at random.`,
        `${hint} If you do, can the numbers differ from one click to the next?`,
        { cause: (writes) => writes.choosing(frame, opened[0].frame) },
      ),
    };
  }),
};
