import type { Judge } from "../../../checker/kit.ts";
import type { FishSettings } from "../settings.ts";
import { F12, F16, F6, F7 } from "./board_rules.ts";
import { F14, F15 } from "./extras.ts";
import { F1, F3, F4, F5 } from "./fish_rules.ts";
import { F10, F11, F13, F8, F9 } from "./hit_rules.ts";
import { findFish } from "./launch.ts";
import { observe, type Seen } from "./seen.ts";
import type { Fish } from "./swim.ts";
import { F2 } from "./tail_rule.ts";

const SIZES = ["fishWidth", "fishHeight", "columns", "rows"];
const PLAY = { F9, F13, F10, F8, F5 };
const LOOKS = { F6, F7, F12, F11, F3, F2, F1 };

export const judge: Judge<Seen, Fish, FishSettings> = {
  lookedFor: "a fish",
  firstStep: "The first step is to draw its body, a blue rectangle.",
  binding: [...SIZES, "barriers", "food", "part"],
  find: findFish,
  observe,
  // Gliding comes last: it is very common, and does the game no harm.
  rules: { ...PLAY, ...LOOKS, F4, F14, F15, F16 },
};
