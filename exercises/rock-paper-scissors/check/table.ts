// Finds how the player picks, and what starts a round.
import {
  best,
  controlsIn,
  type ControlView,
  distance,
  type ProgramInput,
  saying,
  textOf,
  theOnly,
  type WindowView,
  without,
} from "../../../checker/kit.ts";
import { type Pick, PICKS } from "../rules.ts";
import { onlyPickIn, pickInFile, picksIn } from "./wording.ts";

type Option = { control: ControlView; input: ProgramInput };

export interface Table {
  window: WindowView;
  /** One for each pick, in the order of `PICKS`. */
  options?: Option[];
  /** The options don't say what they are, so we went by their pictures or by labels near them. */
  isGuess: boolean;
  go?: ControlView;
}

const LIKE_GO =
  /\b(play|shoot|throw|submit|fight|battle|ok|confirm|start|calculate|check)\b/i;
const NOT_GO =
  /exit|quit|close|new|reset|restart|clear|about|help|rules|again|next|back/i;

export function showsTheGame(window: WindowView): boolean {
  const inControls = window.controls
    .map(({ text, items, image = "" }) => [text, items, pickInFile(image)]);
  return picksIn(String([window.title, inControls, textOf(window)])).length > 1;
}

export function readTable(window: WindowView): Table {
  const buttons = controlsIn(window, "radio-button", "check-box", "button");
  const clickable = [...buttons, ...controlsIn(window, "picture-box")];
  const wordless = clickable.filter(({ text }) => text.trim() === "");
  const naming = (pick: Pick, controls: ControlView[]) =>
    controls.find(({ text }) => onlyPickIn(text) === pick);
  const byPicture = (pick: Pick) =>
    clickable.find(({ image = "" }) => pickInFile(image) === pick);
  const byLabel = (pick: Pick) => {
    const label = naming(pick, controlsIn(window, "label"));
    return label && best(wordless, (control) => -distance(control, label));
  };
  const named = pressing((pick) => naming(pick, buttons)) ?? inList(window);
  const options = named ?? pressing(byPicture) ?? pressing(byLabel);
  const taken = options?.map(({ control }) => control) ?? [];
  const others = without(controlsIn(window, "button"), ...taken)
    .filter(({ text }) => !NOT_GO.test(text));
  const lone = taken[0]?.kind === "button" ? undefined : theOnly(others);
  const go = saying("Go", others, LIKE_GO) ?? lone;
  return { window, options, isGuess: !named, go };
}

function inList(window: WindowView): Option[] | undefined {
  for (const control of controlsIn(window, "combo-box", "list-box")) {
    const picks = control.items!.map(onlyPickIn);
    if (!PICKS.every((pick) => picks.includes(pick))) continue;
    const choice = { type: "choose", control: control.id } as const;
    return PICKS.map((pick) => ({
      control,
      input: { ...choice, index: picks.indexOf(pick) },
    }));
  }
}

function pressing(
  find: (pick: Pick) => ControlView | undefined,
): Option[] | undefined {
  const options = [...new Set(PICKS.flatMap((pick) => find(pick) ?? []))]
    .map((control): Option => ({
      control,
      input: { type: "press", control: control.id },
    }));
  return options.length === PICKS.length ? options : undefined;
}
