// `java.awt.Color`, in which those who know Java keep their colours.
import { each, forNames, type Members } from "../../binder/library.ts";
import { channels, rgba } from "../../color.ts";
import { Instance } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { unsupported } from "../../problem.ts";
import { addFamily } from "./family.ts";

const OPAQUE = 0xff000000;
const NAMED = {
  white: 0xffffff,
  lightGray: 0xc0c0c0,
  gray: 0x808080,
  darkGray: 0x404040,
  black: 0,
  red: 0xff0000,
  pink: 0xffafaf,
  orange: 0xffc800,
  yellow: 0xffff00,
  green: 0x00ff00,
  magenta: 0xff00ff,
  cyan: 0x00ffff,
  blue: 0x0000ff,
};

class Color extends Instance {
  constructor(readonly argb: number) {
    super();
  }

  override contentKey(): string {
    return String(this.argb | 0);
  }

  override toText(): string {
    const { red, green, blue } = channels(this.argb);
    return `java.awt.Color[r=${red},g=${green},b=${blue}]`;
  }
}

function fromChannels(
  red: number,
  green: number,
  blue: number,
  alpha = 255,
): Color {
  if ([red, green, blue, alpha].some((part) => part < 0 || part > 255)) {
    throw unsupported("a java.awt.Color with a part that is out of range");
  }
  return new Color(rgba(red, green, blue, alpha));
}

/** Each has two spellings, as in `lightGray` and `LIGHT_GRAY`. */
function namedColors(): Members {
  return Object.fromEntries(
    Object.entries(NAMED).flatMap(([name, rgb]) => {
      const color = new Color(OPAQUE + rgb);
      return [name, name.replace("Gray", "_Gray").toUpperCase()].map((
        spelling,
      ) => [`static Color ${spelling}`, () => color]);
    }),
  );
}

addFamily(() => {
  library.define("class java.awt.Color", {
    ...each("new(int, int, int) | new(int, int, int, int)", fromChannels),
    "new(int)": (rgb: number) => new Color((OPAQUE | rgb) >>> 0),
    "int getRGB()": ({ argb }: Color) => argb | 0,
    ...forNames("Red Green Blue Alpha", (name) => ({
      [`int get${name}()`]: ({ argb }: Color) =>
        channels(argb)[name.toLowerCase() as "red"],
    })),
    ...namedColors(),
  }, { instances: Color });
});
