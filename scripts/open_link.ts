import { readMoment } from "../engine/moment.ts";
import { Run } from "../engine/run.ts";
import { exercises } from "../exercises/mod.ts";
import { readQuery } from "../routes/query.ts";

/** A moment's link, and what its page must show. */
export interface OpenedLink {
  link: string;
  position: number;
  variables: Record<string, string>;
}

/** Replays a moment's link as its page would. Throws an error that says why it can't. */
export function openLink(link: string): OpenedLink {
  const { pathname, search, hash } = new URL(link, "http://localhost");
  const exercise = exercises.find(({ slug }) => `/${slug}` === pathname);
  if (!exercise?.game) throw new Error(`There is no game at ${pathname}.`);
  const { seed, settings } = readQuery(exercise, search).variant;
  if (seed === undefined || !hash) {
    throw new Error("A moment's link has a seed, and ends in “#m1.…”.");
  }
  const recording = readMoment(exercise, { seed, settings }, hash.slice(1));
  const { position } = recording;
  const { state } = new Run(exercise.game, recording).replay(
    recording,
    position,
  );
  const texts = Object.entries(exercise.game.variables(state)).map((
    [name, value],
  ) => [name, Array.isArray(value) ? JSON.stringify(value) : String(value)]);
  return {
    link: pathname + search + hash,
    position,
    variables: Object.fromEntries(texts),
  };
}
