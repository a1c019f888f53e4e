import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { createRandom, MAX_SEED, randomInt } from "../../../engine/random.ts";
import { fullPagePath, variantQuery } from "../../../engine/links.ts";
import { currentVariant, type View } from "../../player/view.ts";
import { freshSeed } from "../../page/seed.ts";
import { copyMoment, momentPath } from "../share/moments.ts";
import { MomentLinkBox } from "../share/MomentLinkBox.tsx";
import { FullScreen } from "./FullScreen.tsx";
import type { PanelProps } from "../props.ts";
import { Dropdown } from "../../ui/Dropdown.tsx";
import { Live } from "../../ui/Live.tsx";
import { TraceDownload } from "../panels/TraceDownload.tsx";
import { OverlaySwitches } from "./OverlaySwitches.tsx";
import { HiddenFields } from "../panels/setting_inputs.tsx";

export function Tools(
  { player, exercise, view }: PanelProps & { view: View },
): JSX.Element {
  const variant = currentVariant(player.page, view);
  const { seed } = view.setup;
  const copyButton = useRef<HTMLButtonElement>(null);
  const restart =
    (changes: () => { seed?: number }) => (event: Event): void => {
      event.preventDefault();
      player.begin(changes());
    };

  /** Takes the game along, so that its rules can be read beside it. */
  async function openFullPage(event: Event): Promise<void> {
    if (view.snapshot.length === 0) return;
    event.preventDefault();
    const path = await momentPath(player, exercise);
    if (path) open(path, "_blank", "noopener");
  }

  return (
    <>
      {/* A form, so that Restart and New seed work without scripts too. */}
      <form class="tools" action={`/${exercise.slug}`}>
        <HiddenFields
          values={variantQuery(exercise, { ...variant, seed: undefined })}
        />
        <button
          type="submit"
          name="seed"
          disabled={view.shown !== undefined}
          value={seed}
          onClick={restart(() => ({}))}
        >
          Restart
        </button>
        <button
          ref={copyButton}
          type="button"
          aria-label="Copy link to this moment"
          disabled={!view.ready}
          onClick={() => copyMoment(player, exercise)}
        >
          Copy link <span class="if-roomy">to this moment</span>
        </button>
        <FullScreen landmarks={player.landmarks} disabled={!view.ready} />
        <Dropdown label="More">
          {exercise.canvas && (
            <OverlaySwitches
              player={player}
              canvas={exercise.canvas}
              view={view}
            />
          )}
          <div class="menu-row">
            <span>
              <Live text={`Random numbers (seed ${seed})`} />
            </span>
            <button
              type="submit"
              name="seed"
              disabled={view.shown !== undefined}
              value={randomInt(createRandom(seed), 0, MAX_SEED)}
              onClick={restart(() => ({ seed: freshSeed() }))}
            >
              New seed
            </button>
          </div>
          {!variant.embed && (
            <TraceDownload player={player} exercise={exercise} />
          )}
        </Dropdown>
        {variant.embed && (
          <a
            href={fullPagePath(exercise, variant)}
            target="_blank"
            onClick={openFullPage}
          >
            Open the full page
          </a>
        )}
      </form>
      {view.momentLink?.revision === view.revision && (
        <MomentLinkBox
          {...view.momentLink}
          exampleOf={view.shown?.rule}
          onClose={() => {
            copyButton.current!.focus();
            player.setMomentLink(undefined);
          }}
        />
      )}
    </>
  );
}
