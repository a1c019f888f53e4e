import { emptyRecording, TICKS_PER_SECOND } from "../../../engine/game.ts";
import { Session } from "../../../engine/session.ts";
import { withDefaults } from "../../../engine/settings.ts";
import { exercises } from "../../../exercises/mod.ts";

const TICKS_PER_TURN = TICKS_PER_SECOND / 2;

/**
 * Default games end in about a minute, so the one setting that ends each is lifted, past what
 * a link may ask for. The player acts twice a second.
 */
export const LONG_GAMES = {
  apples: { lifted: { apples: 1e6 }, inputs: ["space"] },
  fish: { lifted: { seconds: 1e6 }, inputs: ["up", "up", "down", "down"] },
  circle: { lifted: {}, inputs: [] },
};

export function startLongGame(slug) {
  const { game, fields } = exercises.find((one) => one.slug === slug);
  const { lifted, inputs } = LONG_GAMES[slug];
  const settings = withDefaults(fields, lifted);
  const session = new Session(game, emptyRecording({ seed: 7, settings }));
  session.room = 900;
  session.handle({ type: "play" });
  let turn = 0;

  /** Plays live, with snapshots, as the worker would. */
  function playFor(minutes) {
    for (let i = 0; i < minutes * 60 * TICKS_PER_SECOND; i += TICKS_PER_TURN) {
      session.play(TICKS_PER_TURN);
      const type = inputs[turn++ % inputs.length];
      if (type) session.handle({ type: "input", input: { type } });
      if (!session.snapshot().running) throw new Error(`${slug} ended early.`);
    }
  }
  return { session, playFor };
}
