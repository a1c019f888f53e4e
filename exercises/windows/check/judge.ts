import {
  controlsIn,
  findForm,
  type Judge,
  mentions,
} from "../../../checker/kit.ts";
import { clickCreate, findCreate } from "./clicks.ts";
import { type Seen, W1, W2, W3, W4, W5 } from "./rules.ts";

export const judge: Judge<Seen> = {
  lookedFor: "a button that opens new windows",
  firstStep: "The first step is a main form that has one button, “Create”.",
  binding: [],
  find(trial) {
    // A button with other words is taken for Create only if it opens a window.
    const found = findForm(trial, (window) => {
      const button = findCreate(window);
      if (button && mentions(button.text, "Create")) return { isPlain: true };
      return button && controlsIn(window, "text-box").length < 2
        ? { isPlain: false }
        : undefined;
    });
    return found?.isPlain ||
        found && clickCreate(trial.start(found.way), 1)?.opened.length
      ? found
      : undefined;
  },
  rules: { W2, W4, W3, W5, W1 },
  observe: (trial, { way }) => ({
    session: trial.stage(
      "Clicking Create",
      30_000,
      () => clickCreate(trial.start(way))!,
    ),
    again: trial.stage(
      "Starting again",
      30_000,
      () => clickCreate(trial.start(way))!,
    ),
  }),
};
