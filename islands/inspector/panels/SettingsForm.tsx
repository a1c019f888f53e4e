import type { JSX } from "preact";
import type { Exercise } from "../../../engine/exercise.ts";
import {
  type Field,
  type NumberField,
  type Setting,
  type Settings,
  withDefaults,
} from "../../../engine/settings.ts";
import {
  formFields,
  type Variant,
  variantPath,
  variantQuery,
} from "../../../engine/links.ts";

const FORM_ID = "settings-form";

interface Props {
  exercise: Exercise;
  variant: Variant;
  /** The seed of the game on show, for when the variant states none. */
  drawnSeed?: number;
  /** Settings that the page shows elsewhere, tied to this form by its id. */
  omit?: string[];
  /** What was typed and why it was refused, by setting. */
  errors?: Record<string, { given: string; message: string }>;
}

/** A plain form: the server checks it with the query's own schema, and redirects to the variant. */
export function SettingsForm(
  { exercise, variant, drawnSeed, omit = [], errors = {} }: Props,
): JSX.Element {
  const values: Settings = { ...variant.settings, seed: variant.seed };
  const query = variantQuery(exercise, variant);
  const { code, embed } = query;
  return (
    <form
      class="settings"
      id={FORM_ID}
      action={`/${exercise.slug}/settings`}
      autocomplete="off"
    >
      <HiddenFields values={{ code, embed }} />
      {Object.entries(formFields(exercise)).filter(([name]) =>
        !omit.includes(name)
      ).map(([name, field]) => (
        <div key={name} class={`field ${field.kind}-field`}>
          {field.kind === "number"
            ? (
              <NumberBox
                name={name}
                field={field}
                value={errors[name]?.given ?? values[name]}
                isInvalid={name in errors}
                isDefault={!(name in query)}
              />
            )
            : <Choice name={name} field={field} value={values[name]} />}
          {errors[name] && (
            <p class="error" id={`${name}-error`}>{errors[name].message}</p>
          )}
        </div>
      ))}
      <div class="form-end">
        <button type="submit" class="primary">Apply</button>
        <a
          href={variantPath(exercise, {
            ...variant,
            seed: undefined,
            settings: withDefaults(exercise.fields),
          })}
        >
          Back to the defaults
        </a>
        {drawnSeed !== undefined && (
          <span>
            This game's seed is <code data-seed="">{drawnSeed}</code>
          </span>
        )}
      </div>
    </form>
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

/** The settings that sit beside the game and take effect at once. */
export function QuickSwitches(
  { exercise, settings, onChange }: {
    exercise: Exercise;
    settings: Settings;
    onChange(changes: Settings): void;
  },
): JSX.Element | null {
  if (!exercise.switches) return null;
  return (
    <div class="quick-switches" role="group" aria-label="Variant">
      {exercise.switches.map((name) => (
        <Choice
          key={name}
          name={name}
          field={exercise.fields[name]}
          value={settings[name]}
          onChange={(value) => onChange({ [name]: value })}
        />
      ))}
    </div>
  );
}

interface NumberBoxProps {
  name: string;
  field: NumberField;
  value: Setting;
  isInvalid: boolean;
  isDefault: boolean;
}

function NumberBox(
  { name, field, value, isInvalid, isDefault }: NumberBoxProps,
): JSX.Element {
  const { label, min, max, unit, cap, unset } = field;
  // A default that depends on other settings is left empty, so that it can change with them.
  const followsOthers = cap && isDefault && !isInvalid;
  const range = `${min} to ${cap?.reason ?? max}${unit ? ` ${unit}` : ""}`;
  return (
    <>
      <label for={`${name}-box`}>
        {label} <code>{name}</code>
      </label>
      {/* A number box would drop a refused value, which should stay to be corrected. */}
      <input
        id={`${name}-box`}
        name={name}
        {...isInvalid
          ? { type: "text", inputMode: "numeric" }
          : { type: "number", min, max }}
        {...followsOthers
          ? { placeholder: String(value) }
          : { defaultValue: String(value ?? "") }}
        aria-invalid={isInvalid || undefined}
        aria-describedby={`${name}-range${isInvalid ? ` ${name}-error` : ""}`}
      />
      <small id={`${name}-range`}>
        {unset ? `${range}; empty: ${unset}` : range}
      </small>
    </>
  );
}

function Choice(
  { name, field, value, onChange }: {
    name: string;
    field: Field;
    value: Setting;
    onChange?(value: Setting): void;
  },
): JSX.Element {
  const checked = (isOn: boolean) =>
    onChange ? { checked: isOn } : { defaultChecked: isOn };
  if (field.kind !== "choice") {
    return (
      <label class="switch">
        <input
          type="checkbox"
          form={FORM_ID}
          name={name}
          {...checked(value === true)}
          onChange={(event) => onChange?.(event.currentTarget.checked)}
        />
        <span>
          {field.label} <code>{name}</code>
        </span>
      </label>
    );
  }
  return (
    <div class="segments" role="radiogroup" aria-labelledby={`${name}-label`}>
      <span id={`${name}-label`}>{field.label}</span>
      {field.options.map((option) => (
        <label key={option}>
          <input
            type="radio"
            form={FORM_ID}
            name={name}
            value={option}
            {...checked(value === option)}
            onChange={() => onChange?.(option)}
          />
          {option}
        </label>
      ))}
    </div>
  );
}
