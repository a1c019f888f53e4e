// What moves, and what moves it.
import {
  type Cause,
  centre,
  type Fault,
  type Flaw,
  FORM_FRAME,
  isAbout,
  movesAlong,
  NO_WAY_IN,
  onFigure,
  shapeName,
  type Sighting,
  spokenPoint,
  spokenSize,
  WHY_STILL,
  wrong,
  wrongSize,
} from "../../../checker/kit.ts";
import { areaAround, axesOf, type Flight } from "./flights.ts";
import type { Rule, Seen } from "./judge.ts";

export const C1: Rule = {
  expected: "The circle moves both horizontally and vertically.",
  // A direction that is chosen at random may now and then be too near to straight.
  standard: "rate",
  *cases({ starts, stated, circle }) {
    if (!circle.rank && !circle.isThorough) return yield NO_WAY_IN;
    const isIdle = ({ paths }: Flight): boolean =>
      paths.every((path) => axesOf(path) < 2);
    const isSometimes = !starts().every(isIdle);
    for (const flight of starts()) {
      const { path, end: frame } = flight;
      const { figure } = path.at(-1)!;
      yield {
        ...onFigure({ figure, frame }),
        remark: path.every(({ figure }) =>
          !isAbout(figure.width, figure.height, 1)
        ) &&
          `It moves both ways, but is an oval of ${spokenSize(figure)}.`,
        fault: isIdle(flight)
          ? idleness(flight, isSometimes)
          : wrongLook(path, stated),
      };
    }
  },
};

function idleness({ path, end }: Flight, isSometimes: boolean): Fault {
  const [from, to] = [path[0], path.at(-1)!].map(({ figure }) =>
    spokenPoint(centre(figure))
  );
  const way = movesAlong(path, "x")
    ? "horizontally"
    : movesAlong(path, "y") && "vertically";
  const does = way ? `moves only ${way}` : "doesn't move";
  const happened = `It began at ${from}, and ended at ${to}.`;
  const { frame } = path[0];
  if (isSometimes) {
    const hint = "Can a speed that you choose at random be 0?";
    const cause: Cause = (writes) => writes.choosing(frame);
    return wrong(`In some runs, your circle ${does}.`, hint, {
      happened,
      cause,
    });
  }
  const hint =
    "Each direction needs a speed of its own, and a line that adds it.";
  const cause: Cause = (writes) => writes.changing(frame, end, () => true);
  return wrong(`Your circle ${does}.`, way ? hint : WHY_STILL, {
    happened,
    cause,
  });
}

function wrongLook(path: Sighting[], stated: Seen["stated"]): Flaw {
  const [{ figure, frame }, area] = [path[0], areaAround(path[0])];
  const isFlat = ({ figure: { width, height } }: Sighting): boolean =>
    Math.max(width, height) >= 1.5 * Math.min(width, height);
  if (figure.kind === "rect" || path.every(isFlat)) {
    return wrong(
      `What moves is ${shapeName(figure)} of ${
        spokenSize(figure)
      }, not a circle.`,
      "Look at the call that draws it, and at the width and height that you give it.",
    );
  }
  const due = { ...area, radius: figure.width / 2, ...stated };
  if (!isAbout(figure.width / 2, due.radius)) {
    return wrong(
      `Your circle's radius is ${figure.width / 2} px, not ${due.radius}.`,
      "Does the call that draws it take a radius or a diameter?",
      { expected: `Your course asks for a radius of ${due.radius} px.` },
    );
  }
  const fits = (length: "width" | "height"): boolean =>
    [0, FORM_FRAME[length]].includes(due[length] - area[length]);
  return !(fits("width") && fits("height")) &&
    wrongSize(frame, spokenSize(area), spokenSize(due));
}

export const C2: Rule = {
  expected: "A timer moves the circle, and the Paint event draws it.",
  *cases({ starts, language }) {
    if (language === "processing") {
      yield {
        excused: "A sketch needs no timer or paint handler: it has draw().",
      };
    }
    const flight = starts().find(({ path }) => path.length > 1);
    if (!flight) return yield { needs: "C1" };
    const last = flight.path.at(-1)!;
    const isPainted = flight.path.slice(-10).some(({ figure }) =>
      figure.shape?.origin.inPaint
    );
    const happened = last.figure.shape
      ? "The circle was drawn outside any paint handler."
      : "The circle is a control that is moved about.";
    const fault = !flight.isTimed && wrong(
          "Your circle moves, but no timer drives it.",
          "Without a timer, its speed depends on the computer. Which event could move it?",
        ) || !isPainted && wrong(
          "The Paint event doesn't draw your circle.",
          "Let the timer only change where the circle is, and ask for a repaint.",
          { happened },
        );
    yield { ...onFigure(last), fault };
  },
};
