import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { changeSetup } from "../../page/address.ts";
import { currentVariant, type View } from "../../player/view.ts";
import { useSelection } from "../../player/hooks.ts";
import { EventLog } from "./EventLog.tsx";
import type { PanelProps } from "../props.ts";
import { Rulebook } from "./Rulebook.tsx";
import { QuickSwitches, SettingsForm } from "./SettingsForm.tsx";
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
  const variant = currentVariant(player.page, { setup, seedStated });
  return (
    <>
      <QuickSwitches
        exercise={exercise}
        settings={setup.settings}
        onChange={(changes) =>
          changeSetup(player, exercise, {
            settings: { ...setup.settings, ...changes },
          })}
      />
      <Variables {...props} />
      <LiveLog {...props} />
      <LiveRulebook {...props} />
      <section class="panel" id="settings" aria-labelledby="settings-heading">
        <h2 id="settings-heading">Settings</h2>
        <SettingsForm
          key={variant.seed}
          exercise={exercise}
          variant={variant}
          drawnSeed={setup.seed}
          omit={exercise.switches}
        />
      </section>
      <Share
        exercise={exercise}
        page={player.page}
        {...setup}
        seedStated={seedStated}
      />
    </>
  );
}

function LiveLog({ player, exercise }: PanelProps): JSX.Element {
  const { log, position } = useSelection(player, (view) => view.snapshot);
  const canSeek = useSelection(player, (view) => view.ready && !view.exited);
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
      codeUrl={player.page.files.code}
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
