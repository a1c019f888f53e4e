// Finds how the player picks, and what starts a round.
import {
  best,
  captionsIn,
  controlsIn,
  type ControlView,
  distance,
  type ProgramInput,
  saying,
  type WindowView,
} from "../../../checker/kit.ts";
import { type Pick, PICKS } from "../rules.ts";
import { onlyPickIn, pickInFile, picksIn } from "./wording.ts";

export interface Option {
  control: ControlView;
  input: ProgramInput;
}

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
  const words = [
    window.title,
    ...window.controls.flatMap(({ text, items = [], image = "" }) => [
      text,
      ...items,
      pickInFile(image),
    ]),
    ...captionsIn(window).map(({ text }) => text),
  ];
  return picksIn(words.join(" ")).length > 1;
}

export function takesPick(window: WindowView): boolean {
  return readTable(window).options?.[0].control.enabled ?? false;
}

export function readTable(window: WindowView): Table {
  const buttons = controlsIn(window, "radio-button", "check-box", "button");
  const clickable = [...buttons, ...controlsIn(window, "picture-box")];
  const named = optionsAmong(buttons, ({ text }) => onlyPickIn(text)) ??
    optionsInList(window);
  const options = named ??
    optionsAmong(clickable, ({ image = "" }) => pickInFile(image)) ??
    optionsByLabels(window, clickable);
  const rest = controlsIn(window, "button").filter((button) =>
    !options?.some(({ control }) => control === button)
  );
  const others = rest.filter(({ text }) => !NOT_GO.test(text));
  const needsGo = options?.[0].control.kind !== "button";
  const go = saying("Go", others, LIKE_GO) ??
    (needsGo && others.length === 1 ? others[0] : undefined);
  return { window, options, isGuess: !named, go };
}

function optionsAmong(
  controls: ControlView[],
  pickOf: (control: ControlView) => Pick | undefined,
): Option[] | undefined {
  return pressing(
    PICKS.map((pick) => controls.find((control) => pickOf(control) === pick)),
  );
}

function optionsInList(window: WindowView): Option[] | undefined {
  for (const control of controlsIn(window, "combo-box", "list-box")) {
    const picks = control.items!.map(onlyPickIn);
    const indexes = PICKS.map((pick) => picks.indexOf(pick));
    if (indexes.includes(-1)) continue;
    return indexes.map((index) => ({
      control,
      input: { type: "choose", control: control.id, index },
    }));
  }
}

function optionsByLabels(
  window: WindowView,
  clickable: ControlView[],
): Option[] | undefined {
  const wordless = clickable.filter(({ text }) => text.trim() === "");
  return pressing(PICKS.map((pick) => {
    const label = controlsIn(window, "label")
      .find(({ text }) => onlyPickIn(text) === pick);
    return label && best(wordless, (control) => -distance(control, label));
  }));
}

function pressing(found: (ControlView | undefined)[]): Option[] | undefined {
  const controls = [...new Set(found)].filter((one) => one !== undefined);
  if (controls.length < PICKS.length) return undefined;
  return controls.map((control) => ({
    control,
    input: { type: "press", control: control.id },
  }));
}
