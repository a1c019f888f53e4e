import {
  controlsIn,
  findForm,
  type Judge,
  mentions,
} from "../../../checker/kit.ts";
import { clickCreate, findCreate, type Session } from "./clicks.ts";
import { type Seen, W1, W2, W3, W4, W5 } from "./rules.ts";

const CLICKS = 30;

export const judge: Judge<Seen> = {
  lookedFor: "a button that opens new windows",
  firstStep: "The first step is a main form that has one button, “Create”.",
  binding: [],
  find(trial) {
    const found = findForm(trial, (window) => {
      const button = findCreate(window);
      const isPlain = mentions(button?.text ?? "", "Create");
      const isLogin = controlsIn(window, "text-box").length > 1;
      if (isPlain || button && !isLogin) return { isPlain };
    });
    if (!found || found.isPlain) return found;
    // A button with other words is taken for Create only if it opens a window.
    if (clickCreate(trial.start(found.way), 1).opened.length > 0) return found;
  },
  observe(trial, { way }) {
    const play = (): Session => clickCreate(trial.start(way), CLICKS);
    const session = trial.stage("Clicking Create", 30_000, play);
    return { session, again: trial.stage("Starting again", 30_000, play) };
  },
  rules: { W2, W4, W3, W5, W1 },
};
