// Reads a run afterwards: what the fish met, and what came of each meeting.
//
// Frames hide events. A fish may be moved, tested and restarted between two pictures, and a score
// may be drawn a move late. So each encounter is read from well before it to a move after it, and
// it notes whatever else was near enough to have had a hand in the outcome.
import {
  best,
  type Box,
  centre,
  containsPoint,
  distance,
  type Figure,
  type Frame,
  isAbout,
  isSameBox,
  lineOf,
  overlaps,
  right,
  type Sighting,
  widen,
} from "../../../checker/kit.ts";
import { type Board, boardIn, isAmong, type Legend } from "./board_sight.ts";
import { hasRestarted, isSameRow } from "./fish_sight.ts";
import type { Approach } from "./route.ts";
import type { Swim } from "./swim.ts";

export interface Encounter {
  /** With "nothing", the fish restarted in open water. */
  met: "red" | "food" | "edge" | "nothing";
  barrier?: Figure;
  approach: Approach;
  game: Reading;
  before: Sighting;
  /** The fish in the barrier's cell, or else as it last was before it restarted or the food went. */
  at: Sighting;
  after: Sighting;
  boards: { before: Board; after: Board };
  /** The fish as far left as it went back, if it did. */
  restart?: Sighting;
  /** Another barrier was within reach, or the barriers moved, so an odd outcome proves nothing. */
  isCrowded: boolean;
  /** The kinds of thing that may have had a hand in it, unless they are seen to be harmless. */
  near: string[];
}

/** The fish swam on past something of this kind, such as "red above", which some programs count as a hit. */
export interface Passage {
  kind: string;
  before: Frame;
  after: Frame;
}

/** The sightings from one restart to the next, by their indexes. */
interface Lap {
  first: number;
  last: number;
}

export const OPEN_WATER = "open water";

export class Reading {
  readonly encounters: Encounter[] = [];
  readonly passages: Passage[] = [];
  /** Leaves out the middle of each wait between moves, which shows nothing new. */
  readonly path: Sighting[];
  readonly #steering: Swim["steering"];
  readonly #boards: Board[];
  readonly #step: number;

  constructor({ path, steering }: Swim, legend: Legend, step: number) {
    const isSame = (a?: Sighting, b?: Sighting): boolean =>
      !!a && !!b && isSameBox(a.figure, b.figure) &&
      steering.get(a) === steering.get(b);
    this.path = path.filter((_, i) =>
      !isSame(path[i - 2], path[i]) || !isSame(path[i - 1], path[i]) ||
      !isSame(path[i], path[i + 1])
    );
    this.#steering = steering;
    this.#boards = this.path.map((fish) => boardIn(fish, legend));
    this.#step = step;
    const starts = range(0, this.path.length - 1).filter((i) =>
      i === 0 || hasRestarted(this.path[i - 1], this.path[i])
    );
    for (const [lap, first] of starts.entries()) {
      this.#readLap(first, (starts[lap + 1] ?? this.path.length) - 1);
    }
  }

  /** Whether nothing at all was within reach from the one index to the other. */
  isOpenWater(from = 0, to = this.path.length - 1): boolean {
    return range(from, to).every((i) => {
      const { frame } = this.path[i];
      const reach = widen(this.#reachAt(i), 1);
      return right(reach) < frame.window.width &&
        Object.values(this.#boards[i]).every((things: Figure[]) =>
          !things.some((thing) => overlaps(reach, thing))
        );
    });
  }

  #readLap(start: number, last: number): void {
    const first = this.#settle(start);
    if (first === undefined || first > last) return;
    const lap = { first, last };
    const { red, food } = this.#boards[first];
    const hits = red.filter((barrier) => this.#meet("red", barrier, lap));
    for (const barrier of food) this.#meet("food", barrier, lap);
    if (hits.length === 0 && last < this.path.length - 1) this.#readEnd(lap);
    for (const i of range(first, last)) this.#notePassages(i, last);
  }

  /** Notes the encounter with a barrier, if there was one, and says whether there was. */
  #meet(met: "red" | "food", barrier: Figure, lap: Lap): boolean {
    const { path } = this;
    const isThere = (i: number): boolean =>
      isAmong(this.#boards[i][met], barrier);
    const near = range(lap.first, lap.last).filter((i) =>
      overlaps(this.#reachAt(i), barrier)
    );
    if (near.length === 0 || !isThere(near[0])) return false;
    const inside = near.filter((i) => isInCell(path[i].figure, barrier));
    const [lastNear, lastInside] = [near.at(-1)!, inside.at(-1)];
    const endsHere = lastNear === lap.last && lap.last < path.length - 1 &&
      path[lap.last].figure.x < path[lap.last].frame.window.width;
    const swamThrough = lastInside !== undefined && lastInside < lap.last &&
      isSameRow(path[lastInside], path[lastInside + 1]) &&
      (met === "food" || isThere(lastInside + 1));

    let end = lap.last + 1;
    if (swamThrough) end = lastInside;
    else if (met === "food" && !endsHere && !isThere(lastNear)) {
      end = near.find((i) => !isThere(i))!;
    } else if (!endsHere) return inside.length > 0;
    const at = inside[0] ?? Math.min(end, lap.last);
    const approach = approachTo(barrier, path.slice(near[0] - 1, at + 1));
    if (near[0] > lap.first) {
      this.#add({ met, barrier, approach }, near[0] - 1, at, end);
    }
    return true;
  }

  /** Notes a restart that no red barrier accounts for. */
  #readEnd(lap: Lap): void {
    const { figure, frame: { window } } = this.path[lap.last];
    const isAtEdge = right(figure) + this.#step >= window.width - 0.5;
    // Some programs give the reward as soon as the nose gets to the edge.
    const clearX = Math.min(figure.x, window.width - figure.width) - this.#step;
    const from = range(lap.first, lap.last).findLast((i) =>
      this.path[i].figure.x < clearX
    );
    // Open water must be beyond doubt, so it is a move wider than the fish's reach.
    const wider = widen(this.#reachAt(lap.last), this.#step, 0);
    if (
      from === undefined ||
      !isAtEdge && this.#boards[from].red.some((red) => overlaps(wider, red))
    ) return;
    this.#add(
      { met: isAtEdge ? "edge" : "nothing", approach: "forward" },
      from,
      lap.last,
      lap.last + 1,
    );
  }

  #add(
    what: Pick<Encounter, "met" | "barrier" | "approach">,
    from: number,
    at: number,
    end: number,
  ): void {
    const to = this.#settle(end);
    if (to === undefined) return;
    const path = this.path.slice(from, to + 1);
    const [before, after] = [this.path[from], this.path[to]];
    const restart = path.findIndex((fish, i) =>
      i > 0 && hasRestarted(path[i - 1], fish)
    );
    // A fish that changes its looks after a crash is lost to us until it changes back.
    const wasLost = restart > 0 &&
      path[restart].figure.x > before.figure.width &&
      path[restart].frame.screen.frame >
        path[restart - 1].frame.screen.frame + 1;
    const reachesEdge = path.some(({ figure, frame }) =>
      right(figure) + this.#step >= frame.window.width
    );
    // Whatever later takes the barrier's place, such as eaten food, is the barrier still.
    const bystanders = range(from, to).flatMap((i) => this.#within(i))
      .filter(({ thing }) => !what.barrier || !isSameBox(thing, what.barrier));
    // Something that was picked up earlier, such as a shield, may still be at work.
    const pickedUp = range(0, from).flatMap((i) => this.#within(i)).filter((
      { isOther },
    ) => isOther);
    const haveMoved = !this.#boards[at].red.every((red) =>
      isAmong([...this.#boards[from].red, ...this.#boards[from].hidden], red)
    );
    this.encounters.push({
      ...what,
      game: this,
      before,
      at: this.path[at],
      after,
      boards: { before: this.#boards[from], after: this.#boards[to] },
      restart: restart < 0
        ? undefined
        : best(path.slice(restart), ({ figure }) => -figure.x),
      isCrowded: wasLost || haveMoved || reachesEdge && what.met !== "edge" ||
        bystanders.some(({ kind }) => !kind) ||
        !!what.barrier && isAmong(this.#boards[from].hidden, what.barrier),
      near: [...new Set([...bystanders, ...pickedUp].map(({ kind }) => kind))],
    });
  }

  /** What the fish can touch at this index. A barrier that it can do more than graze has no kind. */
  #within(i: number): { thing: Figure; kind: string; isOther: boolean }[] {
    const reach = this.#reachAt(i);
    const edges = widen(reach, 0, 1);
    return Object.entries(this.#boards[i]).flatMap((
      [name, things]: [string, Figure[]],
    ) =>
      things.filter((thing) => overlaps(edges, thing)).map((thing) => {
        const grazing = overlaps(reach, thing)
          ? ""
          : `${name} ${thing.y < reach.y ? "above" : "below"}`;
        return {
          thing,
          kind: name === "others" ? lineOf(thing.place) : grazing,
          isOther: name === "others",
        };
      })
    );
  }

  /** Notes what the fish is on top of or right beside, if it swims on and that thing is still there. */
  #notePassages(i: number, last: number): void {
    const later = this.#settle(i);
    if (
      later === undefined || later > last ||
      !isSameRow(this.path[i], this.path[later])
    ) return;
    const [{ figure: body, frame: before }, { figure: moved, frame: after }] = [
      this.path[i],
      this.path[later],
    ];
    if (
      body.x >= 3 * body.width && this.isOpenWater(Math.max(0, i - 3), later)
    ) {
      this.passages.push({ kind: OPEN_WATER, before, after });
    }
    for (const { thing, kind, isOther } of this.#within(i)) {
      const alike = Object.values(this.#boards[later]).flat().filter((
        one: Figure,
      ) => one.place.line === thing.place.line);
      const isCarried = isAmong(alike, {
        ...thing,
        x: thing.x + moved.x - body.x,
      });
      const isPassed = isOther
        ? isCarried ||
          containsPoint(body, centre(thing)) &&
            alike.some((one) => distance(one, thing) < body.width)
        : kind && isAbout(body.x, thing.x) && isAmong(alike, thing);
      if (isPassed) this.passages.push({ kind, before, after });
    }
  }

  /** All that the fish could touch before the next picture, with its nose, its body or its tail. */
  #reachAt(i: number): Box {
    const { x, y, width, height } = this.path[i].figure;
    const steering = this.#steering.get(this.path[i]) ?? 0;
    return {
      x: x - width - 1,
      y: y + Math.min(0, steering),
      width: 2 * width + this.#step + 2,
      height: height + Math.abs(steering),
    };
  }

  /** The index at which all that happened at `index` must show: just after the next move. */
  #settle(index: number): number | undefined {
    const { path } = this;
    let moved = index + 1;
    while (
      moved < path.length && path[moved].figure.x <= path[moved - 1].figure.x
    ) moved++;
    return moved + 1 < path.length ? moved + 1 : undefined;
  }
}

/** Only a body that is exactly in a barrier's place has hit it by every test that a program may use. */
function isInCell(body: Box, barrier: Box): boolean {
  return [[body, barrier], [centre(body), centre(barrier)]].some(([a, b]) =>
    isAbout(a.x, b.x) && isAbout(a.y, b.y)
  );
}

/** The path leads up to the meeting. */
function approachTo(barrier: Box, path: Sighting[]): Approach {
  const drop = barrier.y -
    (path.findLast(({ figure }) => !overlaps(figure, barrier)) ?? path[0])
      .figure.y;
  return Math.abs(drop) < barrier.height / 2
    ? "forward"
    : drop < 0
    ? "up"
    : "down";
}

/** Both ends are included. */
function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
