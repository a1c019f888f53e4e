import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Aids } from "../../engine/shapes.ts";
import type { View } from "../player.ts";
import { usePreference } from "../preferences.ts";
import { Switch } from "../ui/Switch.tsx";
import type { PanelProps } from "./props.ts";

/** The switches for what is drawn over the game. */
export function Overlays(
  { player, exercise, view }: PanelProps & { view: View },
): JSX.Element {
  const { overlays, hasColourAid } = exercise.canvas!;
  const [aids, setAids] = useState<Aids>({});
  const [colour, setColour] = usePreference("colourAid");
  useLayoutEffect(
    () => player.send({ type: "look", look: { aids: { ...aids, colour } } }),
    [aids, colour],
  );

  return (
    <fieldset class="overlays" aria-label="Overlays" disabled={!view.ready}>
      {Object.entries(overlays).map(([name, label]) => (
        <Switch
          key={name}
          label={label}
          on={aids[name] ?? false}
          onChange={(on) => setAids({ ...aids, [name]: on })}
        />
      ))}
      <Switch
        label="Pointer coordinates"
        on={view.showsPointer ?? false}
        onChange={(showsPointer) =>
          player.update({ showsPointer })}
      />
      {hasColourAid && (
        <Switch label="Colour aid" on={colour} onChange={setColour} />
      )}
    </fieldset>
  );
}
