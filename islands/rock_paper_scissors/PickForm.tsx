import type { JSX } from "preact";
import { type Pick, PICKS } from "../../exercises/rock-paper-scissors/rules.ts";
import { Picture } from "./Picture.tsx";

interface Props {
  files: Record<string, string>;
  disabled: boolean;
  onGo(pick: Pick): void;
}

export function PickForm({ files, disabled, onGo }: Props): JSX.Element {
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    onGo(new FormData(event.target as HTMLFormElement).get("pick") as Pick);
  }

  return (
    <form class="pick-form" autocomplete="off" onSubmit={onSubmit}>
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
