// The inputs for each kind of setting. They belong to the settings form wherever they stand.
import type { JSX } from "preact";
import type {
  ChoiceField,
  NumberField,
  Setting,
  SwitchField,
} from "../../../engine/settings.ts";
import { UNTRANSLATED } from "../../ui/untranslated.ts";

export const FORM_ID = "settings-form";

interface NumberBoxProps {
  name: string;
  field: NumberField;
  text: string;
  placeholder?: string;
  isInvalid: boolean;
}

export function NumberBox(
  { name, field, text, placeholder, isInvalid }: NumberBoxProps,
): JSX.Element {
  const { label, min, max, unit, cap, unset } = field;
  const range = `${min} to ${cap?.reason ?? max}${unit ? ` ${unit}` : ""}`;
  return (
    <>
      <label for={`${name}-box`}>
        {label} <code {...UNTRANSLATED}>{name}</code>
      </label>
      {/* A number box would drop a refused value, which should stay to be corrected. */}
      <input
        id={`${name}-box`}
        name={name}
        {...isInvalid
          ? { type: "text", inputMode: "numeric" }
          : { type: "number", min, max }}
        value={text}
        placeholder={placeholder}
        onKeyDown={stepFromDefault}
        aria-invalid={isInvalid || undefined}
        aria-describedby={`${name}-range${isInvalid ? ` ${name}-error` : ""}`}
      />
      <small id={`${name}-range`}>
        {unset ? `${range}; empty: ${unset}` : range}
      </small>
    </>
  );
}

/** The browser would step an empty box from its lowest value, and not from the default on show. */
function stepFromDefault(event: KeyboardEvent): void {
  const box = event.currentTarget as HTMLInputElement;
  if (!["ArrowUp", "ArrowDown"].includes(event.key) || box.value) return;
  box.value = box.placeholder;
}

interface ChoiceProps {
  name: string;
  field: SwitchField | ChoiceField;
  /** The value as a link spells it. A choice's default may be empty. */
  text: string;
  /** The link states the default. Otherwise the form sends that option as empty. */
  isStated?: boolean;
  onChange?(value: Setting): void;
}

export function Choice(
  { name, field, text, isStated, onChange }: ChoiceProps,
): JSX.Element {
  if (field.kind === "switch") {
    return (
      <label class="switch">
        <input
          type="checkbox"
          form={FORM_ID}
          name={name}
          checked={text === "on"}
          onChange={(event) => onChange?.(event.currentTarget.checked)}
        />
        <span>
          {field.label} <code {...UNTRANSLATED}>{name}</code>
        </span>
      </label>
    );
  }
  return (
    <div class="segments" role="radiogroup" aria-labelledby={`${name}-label`}>
      <span id={`${name}-label`}>{field.label}</span>
      {field.options.map((option) => (
        <label key={option} {...UNTRANSLATED}>
          <input
            type="radio"
            form={FORM_ID}
            name={name}
            value={option === field.initial && !isStated ? "" : option}
            checked={(text || field.initial) === option}
            onChange={() => onChange?.(option)}
          />
          {option}
        </label>
      ))}
    </div>
  );
}

export function HiddenFields(
  { values }: { values: Record<string, string | undefined> },
): JSX.Element {
  return (
    <>
      {Object.entries(values).map(([name, value]) =>
        value && <input key={name} type="hidden" name={name} value={value} />
      )}
    </>
  );
}
