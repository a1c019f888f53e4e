// A designer saves sizes as they were on its own display, and a form scales them to the one it runs on.
import type { Size } from "../../engine/shapes.ts";
import { isOtherwise } from "../assumptions.ts";
import type { Accessors, Members } from "../binder/library.ts";
import { roundHalfEven } from "../common/decimals.ts";
import { framework } from "../csharp/project.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Control } from "./control.ts";
import { FLOATS } from "./geometry.ts";
import { Padding } from "./padding.ts";

const MODE = { font: 1, dpi: 2, inherit: 3 };
/** At 100%: the dots in an inch, and the average letter of each framework's default font. */
const INCH = { width: 96, height: 96 };
const LETTER = {
  classic: { width: 6, height: 13 },
  modern: { width: 7, height: 15 },
};
/** The classic letter at 100%, 125% and so on. */
const CLASSIC_LETTERS = [
  "6×13",
  "8×16",
  "9×20",
  "11×24",
  "12×25",
  "14×29",
  "16×31",
];
const TALL_FONTS = /^(Segoe|Comic|Nirmala|Malgun|Microsoft (YaHei|JhengHei))/;
/** Halfway to 125%, as our heights for fonts are estimates. */
const LEAST_ZOOM = 1.125;

export class Scaling {
  mode = MODE.inherit;
  /** What `mode` measures, as it was in the designer. It is forgotten once it has been applied. */
  designed: Size | undefined;
}

export function* autoScale(container: Control): Task {
  const { scaling } = container;
  if (!scaling?.designed || container.layoutSuspensions > 0) return;
  if (scaling.mode !== MODE.font && scaling.mode !== MODE.dpi) return;
  const { designed } = scaling;
  scaling.designed = undefined;
  const actual = actualSize(container, designed, scaling.mode === MODE.dpi);
  if (actual.width === designed.width && actual.height === designed.height) {
    return;
  }
  yield* scale(container, {
    width: Math.fround(actual.width / designed.width),
    height: Math.fround(actual.height / designed.height),
  });
}

function actualSize(
  { ownFont }: Control,
  designed: Size,
  isByDpi: boolean,
): Size {
  const version = framework();
  const hasManifest = machine.image.assets.some(({ path }) =>
    /\.manifest$/i.test(path)
  );
  // Unless a manifest says otherwise, Windows runs a .NET Framework program at 100% on any display.
  const isAt100 = version !== "modern" && !hasManifest;
  if (
    !isByDpi && !ownFont &&
    CLASSIC_LETTERS.includes(`${designed.width}×${designed.height}`)
  ) {
    if (version === "modern") return LETTER.modern;
    if (isAt100) return LETTER.classic;
  }
  if (isByDpi && isAt100 && version) return INCH;
  const zoom = designed.height /
    (ownFont && !isByDpi
      ? ownFont.pixels * (TALL_FONTS.test(ownFont.family.name) ? 1.33 : 1.2)
      : (isByDpi ? INCH : LETTER[version ?? "modern"]).height);
  const shrinks = zoom > LEAST_ZOOM && isOtherwise(
    "This form was designed on a display that is scaled above 100%, so its size differs from one computer to another.",
  );
  return shrinks
    ? { width: designed.width / zoom, height: designed.height / zoom }
    : designed;
}

function* scale(control: Control, factor: Size, isTop = true): Task {
  const across = (x: number) => roundHalfEven(Math.fround(x * factor.width));
  const down = (y: number) => roundHalfEven(Math.fround(y * factor.height));
  const { x, y } = control;
  const { width, height } = control.clientArea();
  // A container that scales itself has already done its own children.
  const children = isTop || !control.scaling ? [...control.children.items] : [];
  const suspension = Math.sign(children.length);
  for (const child of children) yield* scale(child, factor, false);
  control.layoutSuspensions += suspension;
  for (const key of ["padding", "margin"] as const) {
    const { left, top, right, bottom } = control[key];
    control[key] = new Padding(
      across(left),
      down(top),
      across(right),
      down(bottom),
    );
  }
  // A form's frame keeps its size.
  const [frameWidth, frameHeight] = [
    control.width - width,
    control.height - height,
  ];
  for (const key of ["minimumSize", "maximumSize"] as const) {
    const limit = control[key];
    control[key] = {
      width: limit.width && across(limit.width - frameWidth) + frameWidth,
      height: limit.height && down(limit.height - frameHeight) + frameHeight,
    };
  }
  control.scaleLimits?.(across, down);
  yield* control.setBounds({
    ...!isTop && { x: across(x), y: down(y) },
    width: frameWidth + across(width),
    height: frameHeight +
      (control.hasFixedHeight ? height : down(height)),
  });
  control.layoutSuspensions -= suspension;
}

function setting<Value>(
  get: (scaling: Scaling) => unknown,
  set: (scaling: Scaling, value: Value) => void,
): Accessors {
  return {
    get: ({ scaling }: Control) => get(scaling ?? new Scaling()),
    *set(container: Control, value: Value): Task {
      set(container.scaling ??= new Scaling(), value);
      yield* autoScale(container);
    },
  };
}

export const SCALING: Members = {
  "SizeF AutoScaleDimensions": setting<Size>(
    ({ designed }) => FLOATS.size(designed ?? LETTER[framework() ?? "classic"]),
    (scaling, size) =>
      scaling.designed = size.width > 0 && size.height > 0 ? size : undefined,
  ),
  "AutoScaleMode AutoScaleMode": setting<number>(
    ({ mode }) => mode,
    (scaling, mode) => scaling.mode = mode,
  ),
};
