// Judges each kind of expectation at the end of one attempt.
import {
  controlsIn,
  type ControlView,
  onControl,
  quoted,
  textOf,
} from "../kit.ts";
import { notFound } from "./doubts.ts";
import type { Expectation } from "./file.ts";
import { wordsOf } from "./names.ts";
import {
  evidenceOf,
  judgeSee,
  type Outcome,
  type Scene,
  shows,
} from "./seeing.ts";
import {
  boxesIn,
  buttonsIn,
  type Captioned,
  captionedOf,
  choicesIn,
} from "./captioned.ts";

const HOLDS: Outcome = { holds: true };
const ZERO = /^\D*0([.,]0+)?\D*$/;

export function judgeExpectation(
  expectation: Expectation,
  scene: Scene,
): Outcome {
  const { output, hasEnded } = scene.attempt;
  if (
    hasEnded && !["ends", "message", "prints", "see"].includes(expectation.type)
  ) return { wrong: "your program has ended" };
  switch (expectation.type) {
    case "see":
      return judgeSee(expectation, scene);
    case "message":
      return judgeMessage(expectation.text, scene);
    case "has":
      return judgeHas(expectation.name, scene);
    case "masked":
      return judgeMasked(expectation.name, scene);
    case "empty":
      return judgeEmpty(expectation.name, scene);
    case "prints":
      return output.split("\n").concat(output).some((text) =>
          shows(text, { value: expectation.text })
        )
        ? HOLDS
        : {
          wrong: `your program prints ${
            output.trim() ? quoted(output.trim().slice(-60)) : "nothing"
          }, where ${quoted(expectation.text)} is due`,
        };
    case "ends":
      return hasEnded ? HOLDS : { wrong: "your program is still running" };
  }
}

function judgeMessage(
  text: string | undefined,
  { attempt: { messages, end, frames: [start] }, lines }: Scene,
): Outcome {
  // A form that is shown like a message box serves as one.
  const boxes = [...messages, ...[end.dialogOver(start.window) ?? []].flat()];
  const right = boxes.find(({ window }) =>
    text === undefined ||
    [textOf(window), window.title].some((said) => shows(said, { value: text }))
  );
  const { window, frame } = right ?? boxes[0] ?? {};
  const evidence = window && onControl(frame!, window);
  if (right) return { holds: true, evidence };
  if (window) {
    return {
      wrong: `a message box says ${quoted(textOf(window))}, where ${
        quoted(text!)
      } is due`,
      evidence,
    };
  }
  const said = lines.find((line) =>
    line.isNew &&
    (text
      ? shows(line.text, { value: text })
      : /^\D*\p{L}{3}\D*$/u.test(line.text))
  );
  if (said && text) {
    return {
      wrong: `${quoted(text)} shows in the window, and not in a message box`,
      evidence: evidenceOf(said),
    };
  }
  const complaint = said?.text ??
    end.window.controls.find(({ error }) => error)?.error;
  return complaint && !text
    ? {
      unless: `Your program says ${
        quoted(complaint)
      }, but not in a message box.`,
    }
    : {
      wrong: `no message box shows${
        text ? `, where ${quoted(text)} is due` : ""
      }`,
    };
}

/** A thing is missing only if nothing is left that might be it. */
function judgeHas(name: string, { attempt: { end }, names }: Scene): Outcome {
  const fields = controlsIn(
    end.window,
    "text-box",
    "combo-box",
    "list-box",
    "track-bar",
    "picture-box",
  ).map((one) => captionedOf(one, end));
  const usable = [
    ...fields,
    ...buttonsIn(end),
    ...choicesIn(end).filter(({ index }) => index === undefined),
  ];
  const captions = [
    ...usable,
    ...choicesIn(end),
    ...end.captions.map(({ text }) => ({ caption: text })),
  ];
  if (names.isPlain(name, captions)) return HOLDS;
  const things = usable.filter(({ caption }) => names.isFree(caption));
  return things.length > 0
    ? notFound({ name, things, frame: end })
    : { wrong: `your window has no ${quoted(name)}` };
}

function judgeMasked(name: string, scene: Scene): Outcome {
  const { end } = scene.attempt;
  const all = boxesIn(end);
  const boxes = boxesFor(name, all, scene);
  const { control } = boxes.find(({ control }) => control!.masked) ??
    boxes[0] ?? {};
  if (!control) {
    return all.some(({ control }) => control!.masked)
      ? notFound({ name, things: all, frame: end })
      : { wrong: "no box hides what is typed" };
  }
  const evidence = onControl(end, end.window, control);
  return control.masked
    ? { holds: true, evidence }
    : { wrong: `your box for ${quoted(name)} shows what is typed`, evidence };
}

/** A label is empty once it is blank, is as it began, or has only its own caption left. */
function judgeEmpty(name: string, scene: Scene): Outcome {
  const { end, frames, typed } = scene.attempt;
  const contentOf = ({ text, items }: ControlView): string =>
    (items && !text ? items.join(" ") : text).trim();
  const history = ({ id }: ControlView): string[] =>
    frames.flatMap(({ screen }) =>
      screen.windows.flatMap(({ controls }) =>
        controls.filter((one) => one.id === id).map(contentOf)
      )
    );
  const isEmpty = (control: ControlView): boolean =>
    !control.visible || contentOf(control) === "" ||
    contentOf(control) === history(control)[0] ||
    /^\D*:$/.test(contentOf(control));
  const fields = end.window.controls.filter((one) =>
    one.kind === "text-box" ||
    ["label", "list-box"].includes(one.kind) &&
      new Set([...history(one), contentOf(one)]).size > 1
  ).map((one) => {
    const own = one.kind === "label" &&
      history(one).find((text) => scene.names.fit(name, text) >= 1);
    return { ...captionedOf(one, end), ...own && { caption: own } };
  });
  // A result may have the same name as the box that it came from.
  const namesakes = fields.filter(({ caption }) =>
    wordsOf(caption).join() === wordsOf(name).join()
  );
  const named = [...boxesFor(name, fields, scene), ...namesakes];
  const [full] = (named.length > 0 ? named : fields).filter(({ control }) =>
    !isEmpty(control!)
  );
  if (!full) {
    return fields.length > 0
      ? HOLDS
      : notFound({ name, things: [], frame: end });
  }
  if (named.length === 0) return notFound({ name, things: fields, frame: end });
  const content = contentOf(full.control!);
  // The last step may have put the student's own words for nothing in place of a value.
  const [first, ...later] = history(full.control!);
  const isReset = !["", first, content].includes(later.at(-2) ?? first) &&
    typed.get(full.control!.id) !== content;
  if (ZERO.test(content) || isReset) {
    return {
      unless: `${quoted(name)} shows ${
        quoted(content)
      }, which may count as empty.`,
    };
  }
  return {
    wrong: `${quoted(name)} still shows ${quoted(content)}`,
    evidence: onControl(end, end.window, full.control),
  };
}

/** The box that was filled in under this name, or else those that plainly bear it. */
function boxesFor(
  name: string,
  things: Captioned[],
  { attempt: { binding }, names }: Scene,
): Captioned[] {
  const filled = things.filter(({ id }) => id === binding.get(`fill ${name}`));
  return filled.length > 0
    ? filled
    : names.find(name, things, names.ofFields).filter(({ caption }) =>
      names.fit(name, caption) >= 1
    );
}
