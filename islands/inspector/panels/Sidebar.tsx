import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { currentVariant, isClosed, type View } from "../../player/view.ts";
import { useSelection } from "../../player/hooks.ts";
import { EventLog } from "./EventLog.tsx";
import type { PanelProps } from "../props.ts";
import { Rulebook } from "./Rulebook.tsx";
import { Intro } from "./Intro.tsx";
import { Keys } from "./Keys.tsx";
import { Panels } from "./Panels.tsx";
import { QuickSwitches } from "./QuickSwitches.tsx";
import { SettingsForm } from "./SettingsForm.tsx";
import { Share } from "../share/Share.tsx";
import { showMe } from "./show_me.ts";
import { Variables } from "./Variables.tsx";
import type { Variant } from "../../../engine/links.ts";

/** How long a rule stays lit while the game runs. */
const GLOW_STEPS = TICKS_PER_SECOND;

/** The panels beside a game. Each subscribes only to what it shows, so most don't render on a snapshot. */
export function Sidebar(props: PanelProps): JSX.Element {
  const { player, exercise } = props;
  return (
    <>
      <Variables
        player={player}
        rowArea={exercise.canvas?.rowArea}
        rowKey={exercise.game.rowKey}
      />
      {!player.page.embed && (
        <Panels
          log={<LiveLog {...props} />}
          rules={<LiveRulebook {...props} />}
          settings={<LiveSettings {...props} />}
          share={<LiveShare {...props} />}
        />
      )}
    </>
  );
}

export function LiveIntro({ player, exercise }: PanelProps): JSX.Element {
  return (
    <Intro
      exercise={exercise}
      variant={useVariant(player)}
      hasCheck={player.page.hasCheck}
    />
  );
}

function useVariant(player: PanelProps["player"]): Variant {
  return currentVariant(player.page, {
    setup: useSelection(player, (view) => view.setup),
    seedStated: useSelection(player, (view) => view.seedStated),
    hideCode: useSelection(player, (view) => view.hideCode),
  });
}

function LiveSettings({ player, exercise }: PanelProps): JSX.Element {
  const { seed, settings } = useSelection(player, (view) => view.setup);
  const variant = useVariant(player);
  // Changing a setting replaces the game, and the student can't see theirs during an example.
  const isLocked = useSelection(player, (view) => view.shown !== undefined);
  return (
    <>
      <QuickSwitches
        exercise={exercise}
        variant={variant}
        disabled={isLocked}
        onChange={(changes) =>
          player.begin({ settings: { ...settings, ...changes } })}
      />
      <SettingsForm
        exercise={exercise}
        variant={variant}
        drawnSeed={seed}
        omit={exercise.switches}
        isLocked={isLocked}
        drafts={useSelection(player, (view) => view.drafts)}
        onDrafts={(drafts) => player.setDrafts(drafts)}
      />
      <Keys exercise={exercise} />
    </>
  );
}

function LiveShare({ player, exercise }: PanelProps): JSX.Element {
  const drafts = useSelection(player, (view) => view.drafts);
  return (
    <Share
      exercise={exercise}
      page={player.page}
      variant={useVariant(player)}
      hasDrafts={Object.keys(drafts).length > 0}
      onFixSeed={(seedStated) => player.setLinkOptions({ seedStated })}
      onHideCode={(hideCode) => player.setLinkOptions({ hideCode })}
    />
  );
}

function LiveLog({ player, exercise }: PanelProps): JSX.Element {
  const { log, position } = useSelection(player, (view) => view.snapshot);
  const canSeek = useSelection(player, (view) => view.ready && !isClosed(view));
  function goTo(position: number): void {
    if (!canSeek) return;
    player.seek(position);
    player.landmarks.revealGame();
  }
  return (
    <EventLog
      exercise={exercise}
      log={log}
      position={position}
      onChoose={goTo}
    />
  );
}

function LiveRulebook({ player, exercise }: PanelProps): JSX.Element {
  const variant = useVariant(player);
  return (
    <Rulebook
      exercise={exercise}
      variant={variant}
      mistakes={player.page.mistakes}
      codeUrl={variant.hideCode ? undefined : player.page.files.code}
      lit={useSelection(player, litRules)}
      onShow={(rule, button) => showMe(player, exercise, rule, button)}
    />
  );
}

function litRules(
  { snapshot: { log, latest, position, running }, shown }: View,
): string {
  const since = position - (running ? GLOW_STEPS : 0);
  const recent = [...log, ...latest].filter(({ step }) =>
    step >= since && step <= position
  );
  const rules = new Set(recent.map(({ event }) => event.rule));
  if (shown && !running) rules.add(shown.rule);
  return [...rules].sort().join(" ");
}
