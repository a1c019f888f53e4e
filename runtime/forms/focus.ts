// The order in which the focus goes from control to control.
import { machine } from "../evaluator/machine.ts";
import type { Control } from "./control.ts";

/** Each parent comes before its children. */
function inTabOrder({ children: { items } }: Control): Control[] {
  machine.spend(items.length);
  return items.toSorted((a, b) => a.tabIndex! - b.tabIndex!)
    .flatMap((child) => [child, ...inTabOrder(child)]);
}

export function canFocus(control: Control): boolean {
  return control.isVisible && control.isEnabled;
}

function takesTab(control: Control): boolean {
  machine.spend(1);
  return control.isSelectable && control.isTabStop && canFocus(control);
}

/** A user control hands the focus to its first child, if it has one that takes it. */
export function isTabStop(control: Control): boolean {
  return takesTab(control) && !control.descendants().some(takesTab);
}

/** The first that `fits` after `from`, going round to `from` itself. */
export function nextControl(
  within: Control,
  from: Control | undefined,
  fits: (control: Control) => boolean,
  isForward = true,
): Control | undefined {
  const order = inTabOrder(within);
  if (!isForward) order.reverse();
  const start = order.indexOf(from!) + 1;
  return [...order.slice(start), ...order.slice(0, start)].find(fits);
}
