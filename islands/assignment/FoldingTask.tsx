import type { ComponentProps, JSX } from "preact";
import type { CheckState } from "../check/state.ts";
import { useSelection } from "../player/hooks.ts";
import { Task } from "./Task.tsx";

/** It folds away once there is a result to read. */
export function FoldingTask(
  { state, ...task }: ComponentProps<typeof Task> & { state: CheckState },
): JSX.Element | null {
  const hasResult = useSelection(state, ({ checked }) => checked !== undefined);
  if (!task.file.about && task.file.rules.length === 0) return null;
  return (
    <details class="task-fold" open={!hasResult}>
      <summary>The task and its rules</summary>
      <Task {...task} />
    </details>
  );
}
