export type Setting = number | boolean | string | undefined;
export type Settings = Record<string, Setting>;
export type NoSettings = Record<never, Setting>;

interface Described {
  label: string;
  /** False where the other settings leave this one with no effect. */
  matters?(settings: Settings): boolean;
}

export interface NumberField extends Described {
  kind: "number";
  unit?: string;
  min: number;
  max: number;
  /** Absent where leaving the setting out means something else. */
  initial?: number;
  /** What leaving it out means, where that isn't plain. */
  unset?: string;
  /** A lower `max` that follows from the settings listed before this one. */
  cap?: { reason: string; of(settings: Settings): number };
}

/** Off unless chosen, so that a new switch leaves old links as they were. */
export interface SwitchField extends Described {
  kind: "switch";
}

export interface ChoiceField extends Described {
  kind: "choice";
  options: readonly string[];
  initial: string;
}

/** Describes a setting. The query's check, the form and links are all made from this. */
export type Field = NumberField | SwitchField | ChoiceField;
export type Fields = Record<string, Field>;

type ValueOf<F> = F extends SwitchField ? boolean
  : F extends ChoiceField ? F["options"][number]
  : F extends { initial: number } ? number
  : number | undefined;

export type SettingsOf<F extends Fields> = {
  -readonly [Name in keyof F]: ValueOf<F[Name]>;
};

export function highestValue(field: NumberField, settings: Settings): number {
  return field.cap?.of(settings) ?? field.max;
}

function defaultValue(field: Field, settings: Settings): Setting {
  if (field.kind === "switch") return false;
  if (field.kind === "choice" || field.initial === undefined) {
    return field.initial;
  }
  return Math.min(field.initial, highestValue(field, settings));
}

export function withDefaults(fields: Fields, chosen: Settings = {}): Settings {
  const settings: Settings = {};
  for (const [name, field] of Object.entries(fields)) {
    settings[name] = chosen[name] ?? defaultValue(field, settings);
  }
  return settings;
}

export function spell(value: Setting): string {
  return typeof value === "boolean"
    ? value ? "on" : "off"
    : String(value ?? "unset");
}

/** The settings that differ from their defaults, as a link spells them. */
export function changedSettings(
  fields: Fields,
  settings: Settings,
): Record<string, string> {
  const changed: Record<string, string> = {};
  for (const [name, field] of Object.entries(fields)) {
    const value = settings[name];
    if (value !== defaultValue(field, settings)) {
      changed[name] = spell(value);
    }
  }
  return changed;
}
