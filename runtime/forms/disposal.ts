// Brushes, pens, fonts, images and `Graphics` objects can't be used once they are disposed of.
import type { Members } from "../binder/library.ts";
import { perRun } from "../common/per_run.ts";
import { explained, thrown } from "../csharp/objects.ts";
import type { Instance } from "../evaluator/values.ts";

const disposed = perRun(() => new WeakSet<Instance>());

export function dispose(tool: Instance): void {
  disposed().add(tool);
}

export const DISPOSABLE: Members = { "void Dispose()": dispose };

export function usable<Tool extends Instance>(tool: Tool): Tool {
  if (!disposed().has(tool)) return tool;
  throw explained(
    thrown("ArgumentException", "Parameter is not valid."),
    `It used a ${tool.type.name} that had already been disposed of`,
  );
}
