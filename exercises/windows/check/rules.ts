import {
  type Case,
  controlsIn,
  figuresIn,
  isBeyondLuck,
  mentions,
  numbersIn,
  onClick,
  onControl,
  type Opened,
  periodOf,
  quoted,
  type RuleCheck,
  says,
  spokenPoint,
  windowWithId,
} from "../../../checker/kit.ts";
import type { Session } from "./clicks.ts";

export interface Seen {
  session(): Session;
  again(): Session;
}

/** After this many windows a program may stop making them, or begin its places again. */
const FIRST_WINDOWS = 5;

export const W1: RuleCheck<Seen> = {
  expected: "The main form has a single button, “Create”.",
  byHand: "See that it says “Create”.",
  *cases({ session }) {
    const { start, main, button } = session();
    const others = controlsIn(main, "button").filter(({ id }) =>
      id !== button.id
    );
    const saysSo = `Your button says ${quoted(button.text)}`;
    const isCreate = mentions(button.text, "Create");
    yield {
      ...onControl(start, main, others[0] ?? button),
      unless: !isCreate && button.image !== undefined &&
        "Your button has a picture on it.",
      remark: !says(button.text, "Create") &&
        `${saysSo}, where the assignment has just “Create”.`,
      fault: others.length > 0
        ? {
          message: `Your main form has ${others.length + 1} buttons, not one.`,
          happened: `There is also a button that says ${
            quoted(others[0].text)
          }.`,
          hint: "What does the assignment ask you to put on the main form?",
        }
        : !isCreate &&
          {
            message: `${saysSo}, not “Create”.`,
            hint: "Compare the button's Text with the assignment.",
          },
    };
  },
};

export const W2: RuleCheck<Seen> = {
  expected: "Each click shows one more window, and the main form stays usable.",
  byHand: "See that the main form stays usable while new windows are open.",
  claims: { later: "your button take several clicks" },
  *cases({ session }) {
    const { main, button, clicks, opened: all } = session();
    if (all.length === 0 && !button.clickSource) {
      return yield {
        missing: "Clicking Create does nothing yet.",
        hint: "Is a handler attached to the button's Click event?",
      };
    }
    for (
      const [i, { frame, opened, hasClosedOne, message, blocked }] of clicks
        .entries()
    ) {
      const modal = opened.find(({ modal }) => modal);
      const isMainOpen = windowWithId(main.id, frame.screen);
      yield {
        ...onClick(frame, message ?? main, message ? undefined : button),
        ...!isMainOpen && { mark: undefined },
        claim: i + 1 >= FIRST_WINDOWS ? "later" : "first",
        remark: opened.length === 0
          ? `Your program stops making windows after ${i}.`
          : opened.length > 1
          ? "One click opens more than one window."
          : frame.screen.windows.length <= i + 1 &&
            "Your earlier windows don't all stay open, as ours do.",
        fault: modal
          ? {
            message:
              "Your new window is modal: Create can't be clicked until it is closed.",
            happened: `The new window blocked the main form${
              blocked ? ", and a second click did nothing" : ""
            }.`,
            hint:
              "There are two ways to show a form. Which of them waits for it to close?",
            ...blocked
              ? onControl(blocked, main, button)
              : onControl(frame, modal),
            places: [modal.source],
          }
          : i > 0 && i < FIRST_WINDOWS - 2 && hasClosedOne && isMainOpen &&
              opened.length > 0
          ? {
            message: `Click ${i + 1} on your button closed an earlier window.`,
            hint:
              "Each window should stay open. Does your handler close or hide one?",
          }
          : i < FIRST_WINDOWS && opened.length === 0 && {
            message: `Click ${i + 1} on your button showed no new window.`,
            happened: message
              ? "It showed only a message box."
              : `The number of new windows stayed at ${i}.`,
            hint: i > 0
              ? "The first click worked. How many forms does your code ever make?"
              : "Does your handler run, and does it show the form that it makes?",
          },
      };
    }
  },
};

/** What is set after a modal window is shown comes too late, and that is W2's mistake. */
function ofNewWindows(
  cases: (opened: Opened[], seen: Seen) => Iterable<Case>,
): RuleCheck<Seen>["cases"] {
  return function* (seen) {
    const { opened } = seen.session();
    const found = opened.length < 2 ? [] : [...cases(opened, seen)];
    if (
      opened.length < 2 ||
      opened[0].window.modal && found.some(({ fault }) => fault)
    ) yield { needs: "W2" };
    yield* found;
  };
}

export const W3: RuleCheck<Seen> = {
  expected: "Each new window opens at a different place.",
  byHand: "Click Create several times, and look.",
  cases: ofNewWindows(function* (opened) {
    const places = opened.map(({ window }) => spokenPoint(window));
    const isOnePlace = new Set(places).size === 1;
    const { frame, window } = opened[1];
    yield {
      ...onControl(frame, window),
      cause: (writes) => writes.setting(frame, window.x),
      unless: isOnePlace && !isBeyondLuck(places.length - 1, 1 / 2) &&
        "We saw too few windows to tell whether their places vary.",
      remark: new Set(places).size < Math.min(places.length, FIRST_WINDOWS) &&
        "Your windows take only a few places, so some hide earlier ones.",
      fault: isOnePlace && {
        message:
          "Your new windows open at the same place as earlier ones, and hide them.",
        happened: `All ${places.length} windows opened at ${places[0]}.`,
        hint:
          "What changes a window's place from one click to the next, and does its StartPosition let that count?",
      },
    };
  }),
};

export const W4: RuleCheck<Seen> = {
  expected: "Each new window's title is one more than the last one's.",
  byHand: "See that each is the next number.",
  cases: ofNewWindows((opened) =>
    opened.slice(1).map(({ frame, window }, i) => {
      const titles = [opened[i].window.title, window.title];
      const [was, now] = titles.map((title) =>
        numbersIn(title).map(({ value }) => Math.abs(value))
      );
      const [last, next] = titles.map((title) =>
        title ? quoted(title) : "an empty title"
      );
      const isSame = titles[0] === titles[1];
      const pair = isSame
        ? `Two windows in a row had ${
          window.title ? `the title ${last}` : "no title"
        }`
        : `After ${last} came ${next}`;
      return {
        // A mark lies within a window's client area, so it can't point at a title.
        frame,
        places: [window.titleSource ?? window.source],
        unless: !isSame && Math.min(was.length, now.length) === 0 &&
          "Your titles change, but we can't read them as numbers.",
        fault: !now.some((number) => was.includes(number - 1)) && {
          message: `Your titles don't count up by 1. ${pair}.`,
          happened: `Windows ${i + 1} and ${i + 2} had ${last} and ${next}.`,
          hint: isSame
            ? "Which form's title do you set, and does your count last from one click to the next?"
            : "Follow your count through two clicks. How does it change, and when does it become text?",
        },
      };
    })
  ),
};

export const W5: RuleCheck<Seen> = {
  expected: "Each new window's background is a random colour.",
  byHand: "Click Create several times, and look.",
  cases: ofNewWindows(function* (opened, { again }) {
    // A panel or a painted rectangle may stand in for the background.
    const lookOf = ({ window }: Opened): string =>
      String([window.background, ...figuresIn(window).map(({ fill }) => fill)]);
    const looks = opened.map(lookOf);
    const period = periodOf(looks);
    const { frame, window } = opened[Math.min(period + 1, opened.length - 1)];
    const isRepeating = isBeyondLuck(looks.length - period, 1 / 2);
    yield {
      ...onControl(frame, window),
      unless: period === 1 && !isRepeating &&
        "We saw too few windows to tell whether their colours vary.",
      remark: String(again().opened.map(lookOf)) === String(looks) &&
        "Your colours vary, but come in the same order in every run.",
      fault: isRepeating && {
        message: period === 1
          ? "Every new window has the same background."
          : `Your windows take ${period} colours in turn, not at random.`,
        happened: `Window ${
          period + 1
        } had exactly the colour of the first, and so on for all ${looks.length}.`,
        hint:
          "Which form's colour do you set, and can your random numbers differ from one click to the next?",
        cause: (writes) => writes.choosing(frame, opened[0].frame),
      },
    };
  }),
};
