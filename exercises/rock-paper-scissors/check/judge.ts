import { findForm, type Judge } from "../../../checker/kit.ts";
import { R1, R3, R4 } from "./menu_rules.ts";
import { R2 } from "./new_game_rule.ts";
import { R8 } from "./picture_rule.ts";
import { R5, R6, R7 } from "./round_rules.ts";
import { observe, type Seen } from "./seen.ts";
import { R10, R11, R12 } from "./sound_rules.ts";
import { readTable, showsTheGame } from "./table.ts";
import { R9 } from "./tally_rule.ts";

export const judge: Judge<Seen> = {
  lookedFor: "a game of rock, paper, scissors",
  firstStep:
    "The first step is a form on which the player can pick “Rock”, “Paper” or “Scissors”.",
  binding: [],
  find(trial) {
    const titles = new Set<string>();
    const found = findForm(trial, (window) => {
      titles.add(window.title);
      const isPlain = readTable(window).options?.[0].control.enabled ?? false;
      if (isPlain || showsTheGame(window)) return { isPlain };
    });
    // The picks may be made, in some way that we don't know, on another form that we passed.
    return found && titles.size > 1 ? { ...found, isThorough: false } : found;
  },
  observe,
  rules: { R7, R6, R9, R5, R8, R2, R12, R10, R11, R4, R3, R1 },
};
