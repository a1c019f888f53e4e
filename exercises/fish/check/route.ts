// Plans where to change rows, so that the fish meets what the robot wants it to and little else.
import { type Box, isAbout, type Sighting } from "../../../checker/kit.ts";
import type { Board } from "./boards.ts";
import type { Pilot } from "./games.ts";
import { type Turn, TURNS } from "./helm.ts";

/** How the body comes into a barrier's cell. */
export type Approach = "forward" | Turn;

export interface Goal {
  met: "red" | "food" | "edge";
  approach: Approach;
}

export type Route = undefined | {
  cost: number;
  /** The first change of row, and the x at which the fish should arrive in its new row. */
  turn?: { way: Turn; x: number };
  /** Where the route ends. */
  x: number;
};

/** Some programs count touching edges or the tail as a hit, so nearness has a price too. */
const COSTS = {
  red: { inside: 1000, inRow: 25, alongside: 12 },
  other: { inside: 40, inRow: 8, alongside: 3 },
  turn: 1,
  column: 1,
};

/** Without a goal, the fish heads for the right edge. Undefined if there is no way. */
export function planRoute(
  { figure: body, frame: { window } }: Sighting,
  board: Board,
  { helm, step }: Pilot,
  goal?: Goal,
): Route {
  const { width, height } = body;
  // A gliding fish is planned for as if it jumped from cell to cell.
  const isGliding = step < width / 2;
  const stride = isGliding ? width : step;
  const startX = isGliding ? Math.floor(body.x / width) * width : body.x;
  const lag = helm?.lag ?? 0;
  const columnsPerTurn = Math.max(1, Math.ceil(lag / stride));
  const firstTurn = Math.ceil((body.x + lag - startX) / stride);
  const others = [...board.food, ...board.miscoloured, ...board.others];
  const targets = goal?.met === "red" ? board.red : board.food;
  const routes = new Map<number, Route>();

  function costAt(x: number, y: number, except?: Box): number {
    const priceOf = (thing: Box, prices: typeof COSTS.red): number => {
      const ahead = thing.x - x;
      const below = Math.abs(thing.y - y);
      if (thing === except || below > height) return 0;
      if (ahead > width || ahead < -2 * width) return 0;
      if (below === height) return prices.alongside;
      return Math.abs(ahead) < width ? prices.inside : prices.inRow;
    };
    return board.red.reduce((sum, red) => sum + priceOf(red, COSTS.red), 0) +
      others.reduce((sum, other) => sum + priceOf(other, COSTS.other), 0);
  }

  /** The best route on from arriving at this column and y in this way. */
  function arrive(column: number, y: number, approach: Approach): Route {
    const x = startX + column * stride;
    // A crash in the first columns looks too like the start to be judged.
    const target = goal?.approach === approach && x >= 3 * width &&
      x < window.width - 2 * width &&
      targets.find((barrier) =>
        isAbout(barrier.x, x, stride / 2) && isAbout(barrier.y, y, height / 2)
      );
    if (target) {
      return { x, cost: costAt(x, y, target) + costAt(x + stride, y, target) };
    }
    const straight = approach === "forward" ? 0 : columnsPerTurn;
    return plus(costAt(x, y), goOn(column, y, straight));
  }

  /** The best route from here, if the fish must first swim `straight` columns without turning. */
  function goOn(column: number, y: number, straight: number): Route {
    const key = (Math.round(y) * 1024 + column) * 64 + straight;
    if (!routes.has(key)) routes.set(key, choose(column, y, straight));
    return routes.get(key);
  }

  function choose(column: number, y: number, straight: number): Route {
    const x = startX + column * stride;
    if (x >= window.width) return goal ? undefined : { x, cost: 0 };
    const next = straight > 1
      ? plus(costAt(x + stride, y), goOn(column + 1, y, straight - 1))
      : arrive(column + 1, y, "forward");
    let route = plus(COSTS.column, next);
    for (const way of straight === 0 && helm ? TURNS : []) {
      const newY = y + helm!.drops[way];
      const isARow = Math.abs(newY - y) >= height / 4 && newY >= 0 &&
        newY + height <= window.height;
      if (!isARow) continue;
      const rest = arrive(column, newY, newY < y ? "up" : "down");
      // With a lag, the fish may be in its new row a move before it shows there.
      const early = lag >= stride ? costAt(x - stride, newY) : 0;
      const turned = plus(COSTS.turn + early, rest);
      if (turned && turned.cost < (route?.cost ?? Infinity)) {
        route = { ...turned, turn: { way, x } };
      }
    }
    return route;
  }

  return goOn(0, body.y, firstTurn);
}

function plus(cost: number, route: Route): Route {
  return route && { ...route, cost: route.cost + cost };
}

/** False if the route can't help going through a red barrier. */
export function isSafe(route: Route): boolean {
  return route !== undefined && route.cost < COSTS.red.inside;
}
