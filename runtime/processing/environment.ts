// The window, the clock, and the mouse and keyboard.
import { each, forNames, harmless, type Members } from "../binder/library.ts";
import { currentDate, toCalendar } from "../common/calendar.ts";
import { displaySize } from "../common/display.ts";
import { onlyWaiting, steady } from "../evaluator/endless.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import { Instance, type Value } from "../evaluator/values.ts";
import { library } from "../java/objects.ts";
import { unsupported } from "../problem.ts";
import { C } from "./constants.ts";
import { THREE_D } from "./signatures.ts";
import { GREY, sketch } from "./sketch.ts";
import { KeyEvent, MouseEvent } from "./user_input.ts";

const FASTEST_FRAME_RATE = 1000;

class Surface extends Instance {}

export function defineEnvironment(): void {
  library.define("class processing.core.PSurface", {
    "void setTitle(String)": (_: Value, title: string) =>
      sketch().title = title,
    "void setSize(int, int)": (_: Value, width: number, height: number) =>
      size(width, height),
    ...each(
      "void setResizable(boolean) | void setLocation(int, int) | void setAlwaysOnTop(boolean) | void setIcon(PImage)",
      harmless,
    ),
  }, { instances: Surface });
  library.define("class processing.event.KeyEvent", {
    "char getKey()": () => sketch().input.key,
    "int getKeyCode()": () => sketch().input.keyCode,
  }, { instances: KeyEvent });
  // Sketches import Java's own class only for the codes of keys.
  library.define("class java.awt.event.KeyEvent", {
    ...forNames(
      "SPACE PAGE_UP PAGE_DOWN END HOME LEFT UP RIGHT DOWN",
      (name, i) => ({ [`const int VK_${name}`]: 32 + i }),
    ),
    ...forNames(
      "BACK_SPACE TAB ENTER",
      (name, i) => ({ [`const int VK_${name}`]: 8 + i }),
    ),
    ...forNames(
      "SHIFT CONTROL ALT",
      (name, i) => ({ [`const int VK_${name}`]: 16 + i }),
    ),
    ...forNames(
      [..."0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"].join(" "),
      (name) => ({ [`const int VK_${name}`]: name.charCodeAt(0) }),
    ),
    "const int VK_ESCAPE": 27,
  });
  library.define("class processing.event.MouseEvent", {
    "int getX()": () => sketch().input.mouseX,
    "int getY()": () => sketch().input.mouseY,
    "int getButton()": () => sketch().input.mouseButton,
  }, { instances: MouseEvent });
}

function size(width: number, height: number, renderer = "JAVA2D"): void {
  if (renderer === "P3D" || renderer === "OPENGL") THREE_D();
  const size = { width: Math.max(width, 1), height: Math.max(height, 1) };
  Object.assign(sketch(), { renderer, sizeVariables: size });
  Object.assign(sketch().window, size, { background: GREY }).picture.clear();
}

function fullScreen(renderer?: string): void {
  const { width, height } = displaySize();
  size(width, height, renderer);
}

/** A variable of Processing's that a sketch may also change. Processing itself does so only between frames. */
function variable(
  type: string,
  owner: () => object,
): (name: string) => Members {
  const fields = () => owner() as Record<string, Value>;
  return (name) => {
    const set = (value: Value) => fields()[name] = value;
    return {
      [`${type} ${name}`]: { get: steady(() => fields()[name], set), set },
    };
  };
}

/** Nothing is shown and no input arrives until the function that is running returns. */
function* delay(milliseconds: number): Task {
  yield* machine.sleep(milliseconds);
  const crash = machine.endlessLoop();
  if (crash) throw crash;
}

const input = () => sketch().input;

export const ENVIRONMENT: Members = {
  ...each("void size(int, int) | void size(int, int, String)", size),
  ...each(
    "void fullScreen() | void fullScreen(int)",
    () => fullScreen(),
  ),
  ...each(
    "void fullScreen(String) | void fullScreen(String, int)",
    (renderer: string) => fullScreen(renderer),
  ),
  "int displayWidth": () => displaySize().width,
  "int displayHeight": () => displaySize().height,
  "int displayDensity()": () => 1,
  "boolean focused": () => true,
  ...each("PSurface surface | PSurface frame", () => new Surface()),
  "void windowResize(int, int)": size,
  "int pixelWidth": () => sketch().window.width,
  "int pixelHeight": () => sketch().window.height,
  "void blendMode(int)": (mode: number) => {
    if (mode !== C.BLEND) throw unsupported("this blendMode()");
  },
  "void windowTitle(String)": (title: string) => sketch().title = title,
  ...forNames("width height", variable("int", () => sketch().sizeVariables)),
  ...forNames("frameCount", variable("int", sketch)),
  "float frameRate": { get: () => sketch().frameRate, set: harmless },
  "void frameRate(float)": (rate: number) => {
    if (rate > 0) sketch().frameRate = Math.min(rate, FASTEST_FRAME_RATE);
  },
  "void loop()": () => sketch().isLooping = true,
  "void noLoop()": () => sketch().isLooping = false,
  ...each("boolean isLooping() | boolean looping", () => sketch().isLooping),
  "void redraw()": () => sketch().needsRedraw = true,
  "void exit()": () => sketch().wantsExit = true,
  "void delay(int)": onlyWaiting(delay),
  "int millis()": () => machine.readClock() | 0,
  ...forNames("year month day hour minute second", (name) => ({
    [`int ${name}()`]: () => toCalendar(currentDate())[name as "year"],
  })),
  ...forNames(
    "mouseX mouseY pmouseX pmouseY mouseButton keyCode",
    variable("int", input),
  ),
  ...forNames("mousePressed keyPressed", variable("boolean", input)),
  ...forNames("key", variable("char", input)),
  // A sketch may call a handler that it hasn't written.
  ...forNames(
    "setup draw stop keyPressed keyReleased keyTyped mousePressed mouseReleased mouseClicked mouseMoved mouseDragged",
    (name) => ({ [`void ${name}()`]: harmless }),
  ),
  ...each(
    `void smooth() | void smooth(int) | void noSmooth() | void pixelDensity(int) | void hint(int) |
    void cursor() | void cursor(int) | void cursor(PImage) | void cursor(PImage, int, int) |
    void noCursor() | void strokeCap(int) | void strokeJoin(int) | void windowResizable(boolean) |
    void textMode(int) | void curveDetail(int) | void bezierDetail(int) | void orientation(int) | void windowMove(int, int) |
    void link(String) | void save(String) | void saveFrame() | void saveFrame(String)`,
    harmless,
  ),
};
