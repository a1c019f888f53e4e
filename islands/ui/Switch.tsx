import type { JSX } from "preact";

interface Props {
  label: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, on, disabled, onChange }: Props): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        autocomplete="off"
        checked={on}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
