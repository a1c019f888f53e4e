import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { readAmount } from "../../checker/marking/scheme.ts";
import { hundredths } from "../../engine/numbers.ts";

interface Props {
  label: string;
  value?: number;
  most: number;
  isDisabled?: boolean;
  onAmount(amount: number): void;
  /** Puts things back as they are now. It is used if what is then typed turns out to be no amount. */
  restore(): void;
}

/** A box for a mark or a weight. Each keystroke counts at once, so nothing waits to be saved. */
export function AmountInput(
  { label, value, most, isDisabled, onAmount, restore }: Props,
): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const restoreFirst = useRef(restore);
  const errorId = useId();
  const limit = hundredths(most);
  const isWrong = Boolean(typed?.trim()) &&
    readAmount(typed!, limit) === undefined;

  function onInput(text: string): void {
    if (typed === undefined) restoreFirst.current = restore;
    setTyped(text);
    const amount = readAmount(text, limit);
    if (amount === undefined) restoreFirst.current();
    else onAmount(amount);
  }
  return (
    <>
      <input
        class="amount"
        type="text"
        inputMode="decimal"
        autocomplete="off"
        aria-label={label}
        aria-invalid={isWrong || undefined}
        aria-describedby={isWrong ? errorId : undefined}
        placeholder="?"
        disabled={isDisabled}
        value={typed ?? (value === undefined ? "" : hundredths(value))}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      {isWrong && (
        <small id={errorId} class="error" role="alert">
          {`Give a number from 0 to ${limit}.`}
        </small>
      )}
    </>
  );
}
