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
  groupsOf,
  isAbout,
  isAmong,
  isSameBox,
  isSamePoint,
  lineOf,
  overlaps,
  pairsOf,
  right,
  type Sighting,
  widen,
} from "../../../checker/kit.ts";
import { type Board, boardIn } from "./boards.ts";
import { hasRestarted, isSameRow } from "./fish_sight.ts";
import type { Pilot } from "./games.ts";
import type { Approach } from "./route.ts";
import type { Swim } from "./swim.ts";

export interface Encounter {
  /** With "nothing", the fish restarted in open water. */
  met: "red" | "food" | "edge" | "nothing";
  barrier?: Figure;
  approach: Approach;
  game: Reading;
  before: Moment;
  /** The fish in the barrier's cell, or else as it last was before it restarted or the food went. */
  at: Moment;
  after: Moment;
  /** The fish as far left as it went back, if it did. */
  restart?: Sighting;
  /** Another barrier was within reach, or the barriers moved, so an odd outcome proves nothing. */
  isCrowded: boolean;
  /** The kinds of thing that may have had a hand in it, unless they are seen to be harmless. */
  near: string[];
}

/** The fish, and all that was about it. */
interface Moment extends Sighting {
  board: Board;
  /** All that it could touch before the next picture, with its nose, its body or its tail. */
  reach: Box;
  /** What is there. A barrier that it can do more than graze has no kind. */
  touching: { thing: Figure; kind: string; isOther: boolean }[];
  /** The next moment at which all that happened at this one must show: just after the next move. */
  settled?: Moment;
  index: number;
}

export const OPEN_WATER = "open water";

export class Reading {
  readonly encounters: Encounter[] = [];
  /** The fish swam on past something of this kind, such as "red above", which some programs count as a hit. */
  readonly passages: { kind: string; before: Sighting; after: Sighting }[] = [];
  /** Leaves out the middle of each wait between moves, which shows nothing new. */
  readonly path: Moment[];
  readonly #step: number;

  constructor(swim: Swim, pilot: Pilot) {
    this.path = momentsOf(swim, pilot);
    this.#step = pilot.longestStep;
    let restarts = 0;
    const laps = groupsOf(this.path, (now) => {
      const last = this.path[now.index - 1];
      return last && hasRestarted(last, now) ? ++restarts : restarts;
    });
    for (const whole of laps) {
      const { settled } = whole[0];
      const lap = whole.filter(({ index }) =>
        settled && index >= settled.index
      );
      if (lap.length === 0) continue;
      const { red, food } = lap[0].board;
      const hits = red.filter((barrier) => this.#meet("red", barrier, lap));
      for (const barrier of food) this.#meet("food", barrier, lap);
      if (hits.length === 0) this.#readEnd(lap);
      for (const now of lap) if (lap.includes(now.settled!)) this.#pass(now);
    }
  }

  /** Whether nothing at all was within reach from the one index to the other. */
  isOpenWater(from = 0, to = Infinity): boolean {
    return this.path.slice(from, to + 1).every(({ reach, frame, board }) =>
      right(reach) + 1 < frame.window.width &&
      !Object.values(board).flat().some((it) => overlaps(widen(reach, 1), it))
    );
  }

  /** Notes the encounter with a barrier, if there was one, and says whether there was. */
  #meet(met: "red" | "food", barrier: Figure, lap: Moment[]): boolean {
    const isThere = ({ board }: Moment): boolean =>
      isAmong(board[met], barrier);
    const near = lap.filter(({ reach }) => overlaps(reach, barrier));
    if (near.length === 0 || !isThere(near[0])) return false;
    // Only a body that is exactly in a barrier's place has hit it by every test that a program may use.
    const inside = near.filter(({ figure }) =>
      isSamePoint(figure, barrier) ||
      isSamePoint(centre(figure), centre(barrier))
    );
    const [last, lastInside] = [lap.at(-1)!, inside.at(-1)];
    const next = lap[lap.indexOf(lastInside!) + 1];
    const restart = near.at(-1) === last &&
      last.figure.x < last.frame.window.width && this.path[last.index + 1];
    const swamThrough = lastInside && next && isSameRow(lastInside, next) &&
      (met === "food" || isThere(next));
    const isEaten = met === "food" && !isThere(near.at(-1)!);
    const end = swamThrough
      ? lastInside
      : restart || isEaten && near.find((now) => !isThere(now));
    if (!end) return inside.length > 0;
    const at = inside[0] ?? (end === restart ? last : end);
    const before = lap[lap.indexOf(near[0]) - 1];
    if (!before) return true;
    const outside = this.path.slice(before.index, at.index + 1)
      .findLast(({ figure }) => !overlaps(figure, barrier)) ?? before;
    const drop = (barrier.y - outside.figure.y) / barrier.height;
    const approach = drop <= -0.5 ? "up" : drop >= 0.5 ? "down" : "forward";
    this.#add({ met, barrier, approach }, before, at, end);
    return true;
  }

  /** Notes a restart that no red barrier accounts for. */
  #readEnd(lap: Moment[]): void {
    const last = lap.at(-1)!;
    const { figure, frame: { window }, reach, index } = last;
    const isAtEdge = right(figure) + this.#step >= window.width - 0.5;
    // Some programs give the reward as soon as the nose gets to the edge.
    const clearX = Math.min(figure.x, window.width - figure.width) - this.#step;
    const before = lap.findLast(({ figure }) => figure.x < clearX);
    // Open water must be beyond doubt, so it is a move wider than the fish's reach.
    const isNear = (red: Box) => overlaps(widen(reach, this.#step, 0), red);
    if (!before || !isAtEdge && before.board.red.some(isNear)) return;
    const met = isAtEdge ? "edge" : "nothing";
    this.#add({ met, approach: "forward" }, before, last, this.path[index + 1]);
  }

  #add(
    what: Pick<Encounter, "met" | "barrier" | "approach">,
    ...[before, at, end]: Moment[]
  ): void {
    const after = end?.settled;
    if (!after) return;
    const path = this.path.slice(before.index, after.index + 1);
    const [lost, back] = pairsOf(path).find((pair) => hasRestarted(...pair)) ??
      [];
    // A fish that changes its looks after a crash is lost to us until it changes back.
    const wasLost = back && back.figure.x > back.figure.width &&
      back.frame.screen.frame > lost!.frame.screen.frame + 1;
    const isAtEdge = what.met !== "edge" &&
      path.some((it) => right(it.figure) + this.#step >= it.frame.window.width);
    // Whatever later takes the barrier's place, such as eaten food, is the barrier still.
    const bystanders = path.flatMap(({ touching }) => touching)
      .filter(({ thing }) => !what.barrier || !isSameBox(thing, what.barrier));
    // Something that was picked up earlier, such as a shield, may still be at work.
    const pickedUp = this.path.slice(0, before.index + 1)
      .flatMap(({ touching }) => touching).filter(({ isOther }) => isOther);
    const { red, hidden } = before.board;
    const isCrowded = wasLost || isAtEdge ||
      bystanders.some(({ kind }) => !kind) ||
      !at.board.red.every((one) => isAmong([...red, ...hidden], one)) ||
      !!what.barrier && isAmong(hidden, what.barrier);
    const restart = back &&
      best(path.slice(path.indexOf(back)), ({ figure }) => -figure.x);
    const near = [...bystanders, ...pickedUp].map(({ kind }) => kind);
    const outcome = { restart, isCrowded, near };
    this.encounters.push({
      ...what,
      game: this,
      before,
      at,
      after,
      ...outcome,
    });
  }

  /** Notes what the fish is on top of or right beside, if it swims on and that thing is still there. */
  #pass(before: Moment): void {
    const { figure: body, settled: after, index } = before;
    if (!after || !isSameRow(before, after)) return;
    const isOpen = body.x >= 3 * body.width &&
      this.isOpenWater(Math.max(0, index - 3), after.index);
    if (isOpen) this.passages.push({ kind: OPEN_WATER, before, after });
    for (const { thing, kind, isOther } of before.touching) {
      const alike = Object.values(after.board).flat()
        .filter(({ place }) => place.line === thing.place.line);
      const carried = { ...thing, x: thing.x + after.figure.x - body.x };
      const isPassed = isOther
        ? isAmong(alike, carried) || containsPoint(body, centre(thing)) &&
            alike.some((one) => distance(one, thing) < body.width)
        : kind && isAbout(body.x, thing.x) && isAmong(alike, thing);
      if (isPassed) this.passages.push({ kind, before, after });
    }
  }
}

function momentsOf({ path, steering }: Swim, pilot: Pilot): Moment[] {
  const isSame = (a: Sighting | undefined, b: Sighting): boolean =>
    !!a && isSameBox(a.figure, b.figure) && steering.get(a) === steering.get(b);
  const moments = path
    .filter((now, i) => ![-2, -1, 1].every((by) => isSame(path[i + by], now)))
    .map((fish, index): Moment => {
      const [body, drop] = [fish.figure, steering.get(fish) ?? 0];
      const reach = {
        x: body.x - body.width - 1,
        y: body.y + Math.min(0, drop),
        width: 2 * body.width + pilot.longestStep + 2,
        height: body.height + Math.abs(drop),
      };
      const board = boardIn(fish, pilot.legend);
      // Until the fish is in view it can pick nothing up, such as a mark that shows its row.
      const within = right(body) > 0 ? board : { ...board, others: [] };
      const touching = Object.entries(within).flatMap(([name, things]) =>
        things.filter((it) => overlaps(widen(reach, 0, 1), it)).map((thing) => {
          const isOther = name === "others";
          const side = `${name} ${thing.y < reach.y ? "above" : "below"}`;
          const grazing = overlaps(reach, thing) ? "" : side;
          const kind = isOther ? lineOf(thing.place) : grazing;
          return { thing, kind, isOther };
        })
      );
      return { ...fish, board, reach, touching, index };
    });
  for (const [now, next] of pairsOf(moments).reverse()) {
    const hasMoved = next.figure.x > now.figure.x;
    now.settled = hasMoved ? moments[next.index + 1] : next.settled;
  }
  return moments;
}
