import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type Pick,
  PICKS,
} from "../../../exercises/rock-paper-scissors/rules.ts";
import { Picture } from "./Picture.tsx";

interface Props {
  files: Record<string, string>;
  /** The pick of the round on show, which the buttons follow through a rewind. */
  played?: Pick;
  disabled: boolean;
  onGo(pick: Pick): void;
}

export function PickForm(
  { files, played, disabled, onGo }: Props,
): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (played) form.current!.pick.value = played;
  }, [played]);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    onGo(form.current!.pick.value);
  }

  return (
    <form ref={form} class="pick-form" autocomplete="off" onSubmit={onSubmit}>
      <div role="radiogroup" aria-label="Your pick">
        {PICKS.map((pick) => (
          <label key={pick}>
            <input
              type="radio"
              name="pick"
              value={pick}
              defaultChecked={pick === "Rock"}
            />
            <Picture pick={pick} files={files} alt="" />
            {pick}
          </label>
        ))}
      </div>
      <button type="submit" class="primary" disabled={disabled}>Go</button>
    </form>
  );
}
