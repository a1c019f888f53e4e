import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createRandom, MAX_SEED, randomInt } from "../../engine/random.ts";
import { isLocal, LOCAL_WARNING, variantPath, variantQuery } from "../links.ts";
import type { View } from "../player.ts";
import { freshSeed } from "../seed.ts";
import { copyMoment, momentPath } from "./moments.ts";
import type { PanelProps } from "./props.ts";
import { HiddenFields } from "./SettingsForm.tsx";
import { changeSetup, currentVariant } from "./variant.ts";

export function Tools(
  { player, exercise, view }: PanelProps & { view: View },
): JSX.Element {
  const variant = currentVariant(player.page, view);
  const { seed } = view.setup;
  const restart =
    (changes: () => { seed?: number }) => (event: Event): void => {
      event.preventDefault();
      changeSetup(player, exercise, changes());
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
      {/* A form, so that the first two work without scripts too. */}
      <form class="tools" action={`/${exercise.slug}`}>
        <HiddenFields
          values={variantQuery(exercise, { ...variant, seed: undefined })}
        />
        <button
          type="submit"
          name="seed"
          disabled={view.shown?.isExample}
          value={seed}
          onClick={restart(() => ({}))}
        >
          Restart
        </button>
        <button
          type="submit"
          name="seed"
          disabled={view.shown?.isExample}
          value={randomInt(createRandom(seed), 0, MAX_SEED)}
          onClick={restart(() => ({ seed: freshSeed() }))}
        >
          New seed
        </button>
        <button
          type="button"
          disabled={!view.ready}
          onClick={() => copyMoment(player, exercise)}
        >
          Copy link to this moment
        </button>
        <FullScreen disabled={!view.ready} />
        {view.seedStated && !variant.embed && <small>{`seed ${seed}`}</small>}
        {variant.embed && (
          <a
            href={variantPath(exercise, { ...variant, embed: false })}
            target="_blank"
            onClick={openFullPage}
          >
            Open the full page
          </a>
        )}
      </form>
      {view.momentLink?.position === view.snapshot.position && (
        <MomentLink
          {...view.momentLink}
          onClose={() => player.update({ momentLink: undefined })}
        />
      )}
    </>
  );
}

function FullScreen({ disabled }: { disabled: boolean }): JSX.Element {
  const [isFull, setFull] = useState(false);
  useLayoutEffect(() => {
    document.addEventListener(
      "fullscreenchange",
      () => setFull(document.fullscreenElement !== null),
    );
  }, []);
  function toggle(): void {
    const change = isFull
      ? document.exitFullscreen()
      : document.querySelector(".play")!.requestFullscreen();
    // A refusal leaves the page as it was, which is all that there is to do about it.
    change.catch(() => {});
  }
  return (
    <button
      type="button"
      disabled={disabled || !document.fullscreenEnabled}
      onClick={toggle}
    >
      {isFull ? "Leave full screen" : "Full screen"}
    </button>
  );
}

function MomentLink(
  { url, copied, onClose }: { url: string; copied: boolean; onClose(): void },
): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current!.parentElement!.scrollIntoView({ block: "nearest" });
    if (copied) return;
    box.current!.focus();
    box.current!.select();
  }, [url, copied]);
  function close(): void {
    document.querySelector<HTMLElement>(".tools [type=button]")?.focus();
    onClose();
  }
  return (
    <div class="banner moment-link">
      <p role="status">
        {copied
          ? "Copied. The link opens paused on this moment."
          : "The clipboard isn't allowed here, so copy the link from this box."}
        {isLocal(url) && ` ${LOCAL_WARNING}`}
      </p>
      <input
        ref={box}
        type="text"
        readOnly
        aria-label="Link to this moment"
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" onClick={close}>Done</button>
    </div>
  );
}
