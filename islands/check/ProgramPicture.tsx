import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProgramState } from "../../checker/program_game.ts";
import { messageBox } from "../../checker/sight/front_window.ts";
import type { ProgramInput, Screen, WindowView } from "../../runtime/mod.ts";
import { type Layout, layOut } from "../../workers/check/layout.ts";
import { watchPixels } from "../stages/canvas/watch.ts";
import { Live } from "../ui/Live.tsx";
import { TitleBar } from "../ui/WindowFrame.tsx";
import type { Replayer } from "./replayer.ts";

interface Props {
  replayer: Replayer;
  state: ProgramState;
  /** It is the second of two programs. */
  isBeside?: boolean;
  /** A replay's caption already says why the program crashed. */
  hidesProblem?: boolean;
  /** Absent if the program can only be watched. */
  send?(input: ProgramInput): void;
  screenProps?:
    & JSX.IntrinsicElements["div"]
    & Record<`data-${string}`, unknown>;
  /** For what holds both the picture and its message box. */
  wellProps?: JSX.IntrinsicElements["div"];
  children?: ComponentChildren;
}

/** The canvas that the worker paints a program's windows on, with its message box and its ending. */
export function ProgramPicture(props: Props): JSX.Element {
  const { replayer, state, isBeside, hidesProblem, send } = props;
  const { screen, problem, hasEnded } = state;
  const layout = layOut(screen);
  const box = messageBox(screen);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    replayer.paintOn(canvas.current!.transferControlToOffscreen());
    if (!isBeside) return watchPixels(replayer, canvas.current!);
  }, []);

  // A closed program keeps its last size, so that the bar below doesn't jump.
  const size = useRef(layout);
  if (layout.windows.length > 0) size.current = layout;
  const { width, height } = size.current;
  const ending = hasEnded
    ? "The program has ended."
    : problem && !hidesProblem &&
      `${problem.file}, line ${problem.line}: ${problem.message}`;
  return (
    <div
      class="well"
      style={{ "--width": width, "--height": height }}
      {...props.wellProps}
    >
      <div class="program-view">
        <div class="screen" {...props.screenProps}>
          <canvas ref={canvas} role="img" aria-label={describe(layout)} />
          {props.children}
        </div>
      </div>
      {box && <ProgramMessage key={box.id} box={box} send={send} />}
      {ending && (
        <p class="ending" role="status">
          <Live text={ending} />
        </p>
      )}
    </div>
  );
}

/** For the page's frame around the picture. */
export function titleOf(screen: Screen): string {
  const { windows } = layOut(screen);
  return windows.length > 1
    ? `${windows.length} windows`
    : windows[0]?.window.title || "The program";
}

function ProgramMessage(
  { box, send }: { box: WindowView } & Pick<Props, "send">,
): JSX.Element {
  const [label, ...buttons] = [...box.controls].sort((a, b) =>
    a.y - b.y || a.x - b.x
  );
  return (
    <div class="window program-message" role="group" aria-label="Message box">
      <TitleBar title={box.title} />
      <p role="status">
        <Live text={label.text} />
      </p>
      <div class="answers">
        {buttons.map(({ id, text }) => (
          <button
            key={id}
            type="button"
            data-control={id}
            tabIndex={-1}
            disabled={!send}
            onClick={() => send?.({ type: "press", control: id })}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}

function describe({ windows }: Layout): string {
  const window = windows.at(-1)?.window;
  if (!window) return "No window is open.";
  const controls = window.controls.filter(({ visible }) => visible);
  const texts = [
    ...window.shapes,
    ...controls,
    ...controls.flatMap(({ shapes }) => shapes),
  ]
    .flatMap((one) => "text" in one && one.text ? [one.text] : []);
  const says = texts.length > 0
    ? ` It says: ${[...new Set(texts)].slice(-20).join(", ")}.`
    : "";
  return windows.length > 1
    ? `${windows.length} windows. The front one is titled “${window.title}”.${says}`
    : `A window of ${window.width} by ${window.height}.${says}`;
}
