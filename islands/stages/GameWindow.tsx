import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../player/player.ts";
import { isClosed, type View } from "../player/view.ts";
import { useHydrated } from "../ui/use_hydrated.ts";
import { WindowFrame } from "../ui/WindowFrame.tsx";

interface Props {
  player: Player;
  view: View;
  class: string;
  status?: string;
  children: ComponentChildren;
}

/** The window of any game, with what shows when it has closed or gone wrong. */
export function GameWindow(
  { player, view, status, children, ...frame }: Props,
): JSX.Element {
  const { title } = player.page;
  // The focus follows the window out and back, so that the keyboard keeps its place.
  const reopenButton = useRef<HTMLButtonElement>(null);
  const wasExited = useRef(false);
  useLayoutEffect(() => {
    if (view.exited === wasExited.current) return;
    wasExited.current = view.exited;
    const next = view.exited
      ? reopenButton.current
      : player.landmarks.window.current!.querySelector<HTMLElement>(
        "[data-button], [role=menuitem]",
      );
    next?.focus();
  }, [view.exited]);

  return (
    <>
      {/* Hydrating removes this, and its style shows it only after a few seconds. */}
      {!useHydrated() && (
        <p class="notice unloaded">
          This page's scripts haven't loaded, so the game can't start. If
          reloading doesn't help, a filter on this network may be blocking them.
          The rules and the settings work without them.
        </p>
      )}
      <Notices player={player} view={view} />
      <WindowFrame
        {...frame}
        frameRef={player.landmarks.window}
        title={title}
        ready={view.ready && !isClosed(view)}
        hidden={isClosed(view)}
        status={view.isOpening
          ? "Opening the moment…"
          : view.shown
          ? `Example of ${view.shown.rule}`
          : status}
      >
        {children}
      </WindowFrame>
      {isClosed(view) && (
        <div class="closed">
          <p>{title} has closed.</p>
          <button
            type="button"
            class="primary"
            ref={reopenButton}
            onClick={() => player.newGame()}
          >
            Reopen
          </button>
        </div>
      )}
    </>
  );
}

function Notices(
  { player, view }: Pick<Props, "player" | "view">,
): JSX.Element {
  return (
    <>
      {view.notice && (
        <div key={view.notice} class="notice" role="alert">
          <p>{view.notice}</p>
          <button
            type="button"
            onClick={() => player.setNotice(undefined)}
          >
            Dismiss
          </button>
        </div>
      )}
      {view.failure && (
        <div class="notice" role="alert">
          <p>Sorry: the game stopped because of an error. {view.failure}</p>
          <button
            type="button"
            onClick={() => view.shown ? player.stopShowing() : player.begin()}
          >
            Restart
          </button>
          <button type="button" onClick={() => player.copyMoment()}>
            Copy link to this moment
          </button>
        </div>
      )}
      {view.retryInspector && (
        <div class="notice" role="alert">
          <p>
            Part of this page couldn't be loaded from the server, so playback
            and the panels are off.
          </p>
          <button type="button" onClick={view.retryInspector}>Retry</button>
          <button type="button" onClick={() => location.reload()}>
            Reload the page
          </button>
        </div>
      )}
    </>
  );
}
