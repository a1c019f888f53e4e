// Follows figures from frame to frame.
import { best, differences, spread } from "../statistics.ts";
import { areaOf, centre, isAbout, overlaps } from "./boxes.ts";
import type { Figure } from "./figures.ts";
import type { Frame } from "./frame.ts";

/** A figure in a frame. */
export interface Sighting {
  frame: Frame;
  figure: Figure;
}

/** What to follow. */
export interface Subject {
  pick(frame: Frame): Figure[];
  /** Whether a thing can have got from the one to the other between two frames. Unless stated, it can. */
  canBecome?(from: Figure, to: Figure, frame: Frame, track: Track): boolean;
  /** It is the same thing when it shows again after frames without it. */
  isLasting?: boolean;
  /** A path holds on to every frame, which a long game has no room for. */
  keepsPath?: boolean;
}

/** One thing, for as long as it has been followed. */
export class Track {
  /** The sighting in which it last moved, and the one before that move. */
  last: Sighting;
  previous?: Sighting;
  /** Its first sighting in the window, once it had set off. */
  entry?: Sighting;
  /** Its first move between two frames, and its longest. */
  firstMove?: number;
  stride = 0;
  /** The first frame without it. */
  gone?: Frame;
  /** Every sighting, if its subject keeps them. */
  readonly path: Sighting[] = [];
  readonly fills = new Set<Figure["fill"]>();

  constructor(readonly first: Sighting, private readonly keepsPath?: boolean) {
    this.last = first;
    this.see(first);
  }

  /** As it looked when it last moved. */
  get figure(): Figure {
    return this.last.figure;
  }

  see(sighting: Sighting): void {
    const { last } = this;
    const move = Math.max(
      Math.abs(sighting.figure.x - last.figure.x),
      Math.abs(sighting.figure.y - last.figure.y),
    );
    this.fills.add(sighting.figure.fill);
    if (this.keepsPath) this.path.push(sighting);
    if (move === 0 && this.previous) return;
    this.last = sighting;
    if (move === 0) return;
    this.previous = last;
    this.firstMove ??= move;
    this.stride = Math.max(this.stride, move);
    this.entry ??= [last, sighting].find(({ figure, frame }) =>
      overlaps(figure, { ...areaOf(frame.window), x: figure.x })
    );
  }

  /** How far a figure is from where this should be, and from how it looked. Colour and size may change. */
  unlikeness(figure: Figure): number {
    const known = this.figure;
    const before = this.previous?.figure ?? known;
    const off = (axis: "x" | "y"): number => {
      const move = figure[axis] - known[axis];
      const usual = known[axis] - before[axis];
      // It most likely went on, and otherwise stopped or turned back.
      const [on, back] = [Math.abs(move - usual), Math.abs(move + usual)];
      return Math.min(on, Math.abs(move) + 1, back + 2);
    };
    return off("x") + off("y") + 10 * Math.abs(figure.width - known.width) +
      (figure.fill === known.fill ? 0 : 50) +
      (figure.place.line === known.place.line ? 0 : 50);
  }
}

/** One jump, as from where a thing was first put, is no motion. */
export function movesAlong(path: Sighting[], axis: "x" | "y"): boolean {
  const places = path.map(({ figure }) => centre(figure)[axis]);
  const moves = differences(places).filter((move) => !isAbout(move, 0, 0.01));
  return moves.length > 1 && spread(places) > 1;
}

export class Tracker {
  /** In the order in which they were first seen. */
  readonly tracks: Track[] = [];
  /** Those that haven't gone. */
  present: Track[] = [];

  constructor(private readonly subject: Subject) {}

  see(frame: Frame): void {
    const { pick, canBecome, isLasting, keepsPath } = this.subject;
    const unclaimed = pick(frame);
    const merit = (track: Track, figure: Figure): number =>
      canBecome?.(track.figure, figure, frame, track) ?? true
        ? -track.unlikeness(figure)
        : -Infinity;
    // The surest matches are made first, so that a thing that has gone can't take another's figure.
    const sureness = (track: Track): number =>
      Math.max(-1e9, ...unclaimed.map((one) => merit(track, one)));
    const inOrder = this.present.length < 2 ? this.present : this.present
      .map((track) => ({ track, sureness: sureness(track) }))
      .sort((a, b) => b.sureness - a.sureness).map(({ track }) => track);
    for (const track of inOrder) {
      const figure = best(unclaimed, (one) => merit(track, one));
      if (figure) {
        unclaimed.splice(unclaimed.indexOf(figure), 1);
        track.see({ frame, figure });
      } else if (!isLasting) track.gone = frame;
    }
    this.present = this.present.filter(({ gone }) => !gone);
    for (const figure of unclaimed) {
      const track = new Track({ frame, figure }, keepsPath);
      this.tracks.push(track);
      this.present.push(track);
    }
  }
}
