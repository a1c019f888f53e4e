// Why a rule can't be judged, and what the teacher is then offered to point at.
import { distinct, type Frame, type Observation, quoted } from "../kit.ts";
import { replayTo } from "../weighing/replay.ts";
import type { Captioned } from "./captioned.ts";
import { plainCaption } from "./words.ts";

export interface Doubt {
  unless: string;
  unfound?: Search;
}

/** A name, and the things among which it was looked for. */
export interface Search {
  name: string;
  things: Captioned[];
  frame: Frame;
}

const MOST_CANDIDATES = 12;

export function notFound(unfound: Search): Doubt {
  return {
    unless: `We found nothing called ${quoted(unfound.name)} in your program.`,
    unfound,
  };
}

export function doubtful({ unless, unfound }: Doubt): Observation {
  if (!unfound) return { unless };
  const { name, things, frame } = unfound;
  const candidates = things
    .map(({ caption, box }) => ({
      caption: plainCaption(caption),
      replay: replayTo(frame, box),
    }))
    .filter(({ caption }) => caption);
  return {
    unless,
    unfound: {
      name,
      candidates: distinct(candidates, ({ caption }) => caption)
        .slice(0, MOST_CANDIDATES),
    },
  };
}
