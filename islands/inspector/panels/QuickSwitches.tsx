import type { JSX } from "preact";
import type { Exercise } from "../../../engine/exercise.ts";
import type { Variant } from "../../../engine/links.ts";
import { type Settings, spell } from "../../../engine/settings.ts";
import { Choice } from "./setting_inputs.tsx";

interface Props {
  exercise: Exercise;
  variant: Variant;
  disabled: boolean;
  onChange(changes: Settings): void;
}

/** The settings that take effect at once. */
export function QuickSwitches(
  { exercise, variant: { settings, stated }, disabled, onChange }: Props,
): JSX.Element | null {
  if (!exercise.switches) return null;
  return (
    <fieldset
      class="quick-switches"
      data-keys="after-pointer"
      disabled={disabled}
      title={disabled ? "Go back to your game to change these." : undefined}
    >
      <legend>These start a new game at once</legend>
      {exercise.switches.map((name) => {
        const field = exercise.fields[name];
        return field.kind !== "number" && (
          <Choice
            key={name}
            name={name}
            field={field}
            text={spell(settings[name])}
            isStated={stated?.includes(name)}
            onChange={(value) => onChange({ [name]: value })}
          />
        );
      })}
    </fieldset>
  );
}
