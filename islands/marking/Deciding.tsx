// Gives one mark to one or more rows, of one or more students, by button, box or key.
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { type CriterionMark, tallyOf } from "../../checker/marking/marks.ts";
import { theOnly } from "../../checker/statistics.ts";
import { hundredths } from "../../engine/numbers.ts";
import { hasModifier, keyOf } from "../ui/gestures/keys.ts";
import { Live } from "../ui/Live.tsx";
import { AmountInput } from "./AmountInput.tsx";
import type { SavedClass, Target } from "./saved/saved_class.ts";

/** One student's rows. */
export interface Rows {
  name: string;
  criteria: CriterionMark[];
}

export type Undo = () => void;

interface Props {
  saved: SavedClass;
  rows: Rows[];
  /** What is being marked, such as "C4". */
  label: string;
  worth: number;
  /** Called just before a mark is given. */
  onDeciding?(): void;
  /** Called once a key has settled it, with the way to take that mark back. */
  onSettled?(undo: Undo): void;
  attributes: JSX.IntrinsicElements["li"] & Record<`data-${string}`, unknown>;
  /** What stands above the buttons, beside them, and below them. */
  children: ComponentChildren;
  beside?: ComponentChildren;
  below?: ComponentChildren;
}

/** Each one's key is its first letter. */
const SHARES = { Full: 1, Half: 0.5, Zero: 0 };

export const KEYS_HINT =
  "On a row, F gives full marks, H half and Z zero, and U undoes. ↑ and ↓ move between rows.";

export function Deciding(props: Props): JSX.Element {
  const {
    saved,
    rows,
    label,
    worth,
    onDeciding,
    onSettled,
    attributes,
    children,
    beside,
    below,
  } = props;
  const targets = (): Target[] =>
    rows.map(({ name, criteria }) => ({
      name,
      ids: criteria.map(({ id }) => id),
    }));
  const all = rows.flatMap(({ criteria }) => criteria);
  const shares = all.map(({ decision }) =>
    decision?.isOutdated ? undefined : decision?.share
  );
  const tallies = rows.map(({ criteria }) => tallyOf(criteria));
  const earned = theOnly(
    tallies.map(({ earned, undecided }) => undecided > 0 ? undefined : earned),
  );
  const hasMark = shares.some((share) => share !== undefined);
  /** Each takes back one mark that was given here, the latest last. */
  const undos = useRef<Undo[]>([]).current;
  const isTypingMark = useRef(false);

  // What has been set aside for review since then must stay so.
  const restore = (): void =>
    saved.decide(targets(), (now, name, id) => {
      const { decision } = rows.find((one) => one.name === name)!.criteria.find(
        (one) => one.id === id,
      )!;
      return now.isOutdated ? now : { ...decision, note: now.note };
    });
  /** The keystrokes of one number make one step to undo. */
  function give(share?: number, isTyped = false): void {
    if (!isTyped || !isTypingMark.current) undos.push(restore);
    isTypingMark.current = isTyped;
    onDeciding?.();
    saved.decide(targets(), ({ note }) => ({ share, note }));
  }
  /** With nothing to take back, one mark gives way to the checker's. Several must be cleared on purpose. */
  const canUndo = undos.length > 0 ||
    hasMark && rows.length === 1 && theOnly(shares) !== undefined;
  function takeBack(): void {
    isTypingMark.current = false;
    undos.pop()?.();
  }
  function undo(): void {
    if (undos.length > 0) takeBack();
    else saved.decide(targets(), ({ note }) => ({ note }));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const row = event.currentTarget as HTMLElement;
    const target = event.target as HTMLElement;
    if (hasModifier(event) || event.isComposing) return;
    const isEntered = event.key === "Enter" &&
      target.matches(".amount:not([aria-invalid])");
    if (isEntered || event.key === "Escape") row.focus();
    if (isEntered && earned !== undefined) onSettled?.(takeBack);
    if (isTyping(event)) return;
    const key = keyOf(event).toLowerCase();
    const [, share] =
      Object.entries(SHARES).find(([name]) => name[0].toLowerCase() === key) ??
        [];
    const step = { arrowup: -1, arrowdown: 1 }[key];
    if (share === undefined && !step && key !== "u") return;
    event.preventDefault();
    if (step) return moveFocus(row, step);
    // A held key would mark one student after another.
    if (event.repeat || rows.length === 0 || share === undefined && !canUndo) {
      return;
    }
    if (share === undefined) return undo();
    give(share);
    onSettled?.(takeBack);
  }

  return (
    <li tabIndex={-1} data-deciding="" {...attributes} onKeyDown={onKeyDown}>
      {children}
      <div class="deciding" role="group" aria-label={`Mark for ${label}`}>
        {Object.entries(SHARES).map(([name, share]) => (
          <button
            key={name}
            type="button"
            disabled={rows.length === 0}
            aria-pressed={theOnly(shares) === share}
            onClick={() => give(share)}
          >
            {name}
          </button>
        ))}
        <span
          class="deciding-amount"
          onFocusOut={() =>
            isTypingMark.current = false}
        >
          <AmountInput
            label={`Marks for ${label}`}
            value={earned}
            most={worth}
            isDisabled={rows.length === 0}
            onAmount={(amount) =>
              give(amount === hundredths(worth) ? 1 : amount / worth, true)}
            restore={restore}
          />
          <Live text={`of ${hundredths(worth)}`} />
        </span>
        {(canUndo || hasMark) && (
          <button
            type="button"
            onClick={({ currentTarget }) => {
              currentTarget.closest("li")!.focus();
              if (canUndo) undo();
              else give(undefined);
            }}
          >
            <Live text={canUndo ? "Undo" : "Clear these marks"} />
          </button>
        )}
        {beside}
      </div>
      {below}
    </li>
  );
}

export function isTyping({ target }: KeyboardEvent): boolean {
  return (target as Element).matches("textarea, select, input[type=text]");
}

function moveFocus(row: HTMLElement, step: number): void {
  const rows = [...document.querySelectorAll<HTMLElement>("[data-deciding]")]
    .filter(({ offsetParent }) => offsetParent);
  rows[rows.indexOf(row) + step]?.focus();
}
