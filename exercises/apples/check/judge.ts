import type { Judge } from "../../../checker/kit.ts";
import type { AppleSettings } from "../settings.ts";
import { A5, A6, A7 } from "./click_rules.ts";
import { A11, A12, A3, A4, A8 } from "./game_rules.ts";
import { findApples, hasBasket, type Orchard } from "./launch.ts";
import { A9 } from "./panel_rule.ts";
import { A1, A2 } from "./scene_rules.ts";
import { observe, type Seen } from "./seen.ts";

export const judge: Judge<Seen, Orchard, AppleSettings> = {
  lookedFor: "any falling apples to click on",
  firstStep: "The first step is to paint a blue sky above brown ground.",
  binding: ["width", "apples"],
  find(trial) {
    const orchard = findApples(trial);
    if (!orchard?.isPlain) return orchard;
    // Things that fall with no ground, or into a basket, are this game only if a click catches them.
    const { field, catching } = observe(trial, orchard, {});
    const isOurs = field.ground && !hasBasket(trial, orchard.way) || catching();
    return isOurs ? orchard : undefined;
  },
  observe,
  // The radius comes last: another one is very common, and does the game no harm.
  rules: { A6, A8, A5, A7, A4, A3, A1, A2, A9, A11, A12 },
};
