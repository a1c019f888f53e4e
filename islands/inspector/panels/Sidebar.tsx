import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { currentVariant, isClosed, type View } from "../../player/view.ts";
import { useSelection } from "../../player/hooks.ts";
import { EventLog } from "./EventLog.tsx";
import type { PanelProps } from "../props.ts";
import { Rulebook } from "./Rulebook.tsx";
import { HowToPlay } from "./HowToPlay.tsx";
import { QuickSwitches } from "./QuickSwitches.tsx";
import { SettingsForm } from "./SettingsForm.tsx";
import { Share } from "../share/Share.tsx";
import { showMe } from "./show_me.ts";
import { TraceDownload } from "./TraceDownload.tsx";
import { Variables } from "./Variables.tsx";

/** How long a rule stays lit while the game runs. */
const GLOW_STEPS = TICKS_PER_SECOND;

/** The panels beside a game. Each subscribes only to what it shows, so most don't render on a snapshot. */
export function Sidebar(props: PanelProps): JSX.Element {
  const { player, exercise } = props;
  const setup = useSelection(player, (view) => view.setup);
  const seedStated = useSelection(player, (view) => view.seedStated);
  const hideCode = useSelection(player, (view) => view.hideCode);
  const drafts = useSelection(player, (view) => view.drafts);
  // Changing a setting replaces the game, and the student can't see theirs during an example.
  const isLocked = useSelection(player, (view) => view.shown !== undefined);
  const variant = currentVariant(player.page, { setup, seedStated, hideCode });
  return (
    <>
      <QuickSwitches
        exercise={exercise}
        settings={setup.settings}
        disabled={isLocked}
        onChange={(changes) =>
          player.begin({ settings: { ...setup.settings, ...changes } })}
      />
      <Variables {...props} />
      <LiveLog {...props} />
      <LiveRulebook {...props} />
      <section class="panel" id="settings" aria-labelledby="settings-heading">
        <h2 id="settings-heading">Settings</h2>
        <SettingsForm
          exercise={exercise}
          variant={variant}
          drawnSeed={setup.seed}
          omit={exercise.switches}
          isLocked={isLocked}
          drafts={drafts}
          onDrafts={(drafts) => player.setDrafts(drafts)}
        />
      </section>
      <Share
        exercise={exercise}
        page={player.page}
        variant={variant}
        hasDrafts={Object.keys(drafts).length > 0}
        onFixSeed={(seedStated) => player.setLinkOptions({ seedStated })}
        onHideCode={(hideCode) => player.setLinkOptions({ hideCode })}
      />
    </>
  );
}

export function LiveHowToPlay({ player, exercise }: PanelProps): JSX.Element {
  return (
    <HowToPlay
      exercise={exercise}
      settings={useSelection(player, (view) => view.setup.settings)}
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
    >
      <TraceDownload player={player} exercise={exercise} />
    </EventLog>
  );
}

function LiveRulebook({ player, exercise }: PanelProps): JSX.Element {
  return (
    <Rulebook
      exercise={exercise}
      settings={useSelection(player, (view) => view.setup.settings)}
      codeUrl={useSelection(player, (view) => view.hideCode)
        ? undefined
        : player.page.files.code}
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
