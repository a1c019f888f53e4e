import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { TraceDetail } from "../../../engine/trace.ts";
import { useSelection } from "../../player/hooks.ts";
import type { PanelProps } from "../props.ts";
import { writeTrace } from "../share/trace_file.ts";
import { Live } from "../../ui/Live.tsx";
import { save } from "../../ui/save.ts";

export function TraceDownload({ player, exercise }: PanelProps): JSX.Element {
  const ready = useSelection(player, (view) => view.ready);
  const exampleOf = useSelection(player, (view) => view.shown?.rule);
  const [problem, setProblem] = useState("");
  /** Present while a table is being made. It has no fraction until the game's recording has come. */
  const [progress, setProgress] = useState<{ fraction?: number }>();
  const job = useRef<AbortController | undefined>(undefined);
  const cancel = useRef<HTMLButtonElement>(null);

  async function download(
    detail: TraceDetail,
    button: HTMLElement,
  ): Promise<void> {
    if (job.current) return;
    const { signal } = job.current = new AbortController();
    setProblem("");
    setProgress({});
    try {
      const recording = await player.record();
      const file = await writeTrace({
        exercise,
        recording,
        detail,
        signal,
        onProgress: (fraction) => setProgress({ fraction }),
      });
      if (typeof file === "string") {
        return setProblem(
          file + (detail === "steps" ? " Try a row per event." : ""),
        );
      }
      const example = exampleOf ? `-example-${exampleOf}` : "";
      save(
        file,
        `${exercise.slug}${example}-seed-${recording.seed}-${detail}.csv`,
      );
    } catch (error) {
      if (!signal.aborted) setProblem(`The table couldn't be made: ${error}`);
    } finally {
      // Cancel is about to go, and would take the focus with it.
      if (cancel.current === document.activeElement) button.focus();
      job.current = undefined;
      setProgress(undefined);
    }
  }

  // A disabled button would drop the focus, and so close the menu.
  const startButton = (detail: TraceDetail, label: string): JSX.Element => (
    <button
      type="button"
      disabled={!ready}
      aria-disabled={progress && true}
      data-once
      onClick={(event) => download(detail, event.currentTarget)}
    >
      {label}
    </button>
  );

  return (
    <div
      class="menu-row"
      role="group"
      aria-labelledby="trace-label"
    >
      <span id="trace-label">
        <Live
          text={`Download the trace table${
            exampleOf ? ` of the example of ${exampleOf}` : ""
          } (CSV)`}
        />
      </span>
      {/* The menu grows upwards, so what comes and goes is above the buttons, which then stay put. */}
      {problem && <p key={problem} class="error" role="alert">{problem}</p>}
      {progress && (
        <div class="trace-progress">
          <progress aria-label="Making the table" value={progress.fraction} />
          <button
            type="button"
            ref={cancel}
            onClick={() => job.current?.abort()}
          >
            Cancel
          </button>
        </div>
      )}
      {startButton("events", "A row per event")}
      {startButton("steps", "A row per step")}
    </div>
  );
}
