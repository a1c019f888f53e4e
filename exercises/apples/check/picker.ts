// Clicks at apples as a careful marker would, makes each case arise on purpose, and notes what came of it.
//
// An apple's picture is always a little old: a sketch takes a click after its next frame, and a
// form may move the apple more often than it paints it. So the robot leads its target, by an amount
// that it finds by trying, and says that an apple was in some zone only if it was so with any lead.
import {
  areaOf,
  bottom,
  centre,
  containsPoint,
  type Figure,
  type Frame,
  largest,
  type Point,
  seconds,
  type Track,
  type Trial,
  widen,
} from "../../../checker/kit.ts";
import { randomFraction, randomItem } from "../../../engine/random.ts";
import type { Field } from "./field.ts";
import { type Game, speedOf } from "./game.ts";

interface Aim {
  /** How many of its moves the apple is ahead of its picture when the click counts. */
  lead: number;
  /** Some sketches only look at the button once a frame. Others would count a long press twice. */
  isHeld: boolean;
}

interface Shot {
  zone: "sky" | "ground" | "panel";
  /** `middle` and `rim` are on the apple. `beside` is outside its square, and `empty` is where it was. */
  spot: "middle" | "rim" | "beside" | "empty";
  aim: Aim;
  /** The click is made once the apple's centre gets to this y. */
  y: number;
  /** From the centre. */
  offset: Point;
  /** The lowest that the click may be. */
  limit?: number;
  /** The robot clicks the same place again once the apple has gone. */
  isRepeated?: boolean;
}

export interface Click extends Shot {
  point: Point;
  apple: Track;
  /** The apple as it was pictured at the click. */
  figure: Figure;
  /** The lowest that its bottom can really have been. */
  lowest: number;
  before: Frame;
  after: Frame;
  /** It is `after`, unless the counter may be redrawn only when the next apple is under way. */
  later: Frame;
  /** The apple fell no further. A caught one may take a while to fade. */
  hasStopped: boolean;
}

/** How the click for an apple differs from the `usual` one, on its middle and just below the horizon. */
type Plan = (apple: Track, usual: Shot) => Partial<Shot>;

export const AIMS: Aim[] = [false, true].flatMap((isHeld) =>
  [0, 1, 2, 0.5].map((lead) => ({ lead, isHeld }))
);

/** A program may forgive a click that is just off the apple. One this far outside its square is plainly beside it. */
export const NEAR_MISS = 6;

/** This is also the least time between clicks: faster ones than a person's may count twice. */
const TICKS_TO_ANSWER = seconds(0.2);
/** Three misses may end a game that has lives, and a short game is quick to replay. */
const TICKS_PER_GAME = seconds(10);
const ROUNDS = 3;

export class Picker {
  readonly clicks: Click[] = [];
  readonly games: Game[] = [];
  readonly #taken = new Set<Track>();
  #aims = AIMS;

  constructor(
    private trial: Trial,
    private start: () => Game,
    private field: Field,
  ) {}

  /** Tries each aim on the ground, and from then on uses only those that caught an apple. It says whether any did. */
  takeAim(isCaught: (click: Click) => boolean): boolean {
    return [AIMS.slice(0, 4), AIMS.slice(4)].some((aims) => {
      const plans = aims.map((aim): Plan => () => ({ aim }));
      const hits = this.#play(plans, 1).filter(isCaught);
      if (hits.length > 0) this.#aims = hits.map(({ aim }) => aim);
      return hits.length > 0;
    });
  }

  /** Clicks each apple near its rim or in its middle, until the game ends or `most` have come. */
  catchAll(most: number): Game {
    const plans = [...ON_RIM, () => ({ isRepeated: true })];
    const game = this.#newGame();
    let [made, apple]: [number, Track?] = [0];
    while (game.apples.length <= most && (apple = this.#nextApple(game))) {
      this.#click(game, apple, plans[made++ % plans.length]);
    }
    this.#play(plans, ROUNDS - Math.floor(made / plans.length));
    return game;
  }

  /** Lets one apple fall, and clicks the next. This game isn't kept. */
  catchSecond(): Game {
    const game = this.start();
    const apple = game.until(() => !!game.apples[0]?.gone) &&
      this.#nextApple(game);
    if (apple) shoot(game, apple, this.#shotAt(apple, () => ({})));
    return game;
  }

  /** Clicks where nothing should be caught. An apple that is `typical` shows how fast they fall. */
  probe(typical?: Track): void {
    const { skyEnd, groundEnd, panel } = this.field;
    const plans = [inSky(skyEnd / 2), inSky(skyEnd), ...BESIDE, justAbove];
    if (panel) plans.push(inPanel(groundEnd));
    this.#play(plans, ROUNDS);
    const isFast = typical && typical.stride > typical.figure.height / 4;
    this.#play([this.#atHorizon], isFast ? 60 : 1);
  }

  /** However old the picture, an apple that a click on its very top catches here is above the horizon. A fast one takes many tries. */
  #atHorizon: Plan = ({ figure, stride }) => {
    const limit = this.field.skyEnd - figure.height - NEAR_MISS - 1;
    const early = (1 + randomFraction(this.trial.random)) * stride;
    return { zone: "sky", y: limit + figure.height / 2 - early, limit };
  };

  #shotAt(apple: Track, plan: Plan): Shot {
    const { field: { groundStart, groundEnd }, trial: { random } } = this;
    const [radius, stride] = [apple.figure.height / 2, apple.stride];
    const aim = randomItem(random, this.#aims);
    // Now and then it is as far on as the middle of the ground.
    const room = (groundEnd - groundStart) / 2 - radius - 3 * stride;
    const y = groundStart + radius + 2 + aim.lead * stride +
      (randomFraction(random) < 1 / 4 ? Math.max(0, room) : 0);
    const offset = { x: 0, y: 0 };
    const usual: Shot = { zone: "ground", spot: "middle", aim, y, offset };
    return { ...usual, ...plan(apple, usual) };
  }

  /** Makes each click `rounds` times, or tries to. */
  #play(plans: Plan[], rounds: number): Click[] {
    const from = this.clicks.length;
    const queue = Array.from({ length: rounds }, () => plans).flat();
    let retries = 2 * queue.length;
    while (queue.length > 0 && this.trial.hasTime) {
      const game = this.#newGame();
      for (let apple = this.#nextApple(game); apple;) {
        const plan = queue.shift()!;
        const click = this.#click(game, apple, plan);
        if (!click && retries-- > 0) queue.push(plan);
        if (queue.length === 0) break;
        if (click?.hasStopped === false && this.#willDo(apple, queue[0])) {
          continue;
        }
        if (game.robot.ticks >= TICKS_PER_GAME) break;
        apple = this.#nextApple(game);
      }
    }
    return this.clicks.slice(from);
  }

  /** An apple that has been clicked at in vain will do for another click that should miss, if it is still high enough. */
  #willDo(apple: Track, plan: Plan): boolean {
    const { figure, stride, gone } = apple;
    const { zone, spot, y } = this.#shotAt(apple, plan);
    const lowest = this.field.groundEnd - 2 * figure.height - 8 * stride;
    if (spot === "beside") return !gone && centre(figure).y < lowest;
    return !gone && zone !== "ground" && centre(figure).y < y;
  }

  #newGame(): Game {
    this.games.push(this.start());
    return this.games.at(-1)!;
  }

  /** The next that is still high, and hasn't been clicked at. */
  #nextApple(game: Game): Track | undefined {
    const isNext = (apple: Track): boolean =>
      !apple.gone && bottom(apple.figure) < this.field.groundStart &&
      !this.#taken.has(apple);
    game.until(() => (game.robot.dismissMessage(), game.apples.some(isNext)));
    const apple = game.apples.find(isNext);
    if (apple) this.#taken.add(apple);
    return apple;
  }

  /** After a catch, waits for the next apple, so as to read a counter that is redrawn late. */
  #click(game: Game, apple: Track, plan: Plan): Click | undefined {
    const click = shoot(game, apple, this.#shotAt(apple, plan));
    if (!click?.after.isWhole) return click;
    this.clicks.push(click);
    if (largest([...click.after.risesSince(click.before).values()]) > 0) {
      const isEmpty = apple.gone && game.isGoing && !game.isCrowded(apple);
      if (click.isRepeated && isEmpty) {
        const again = press(game, click.point, click.aim);
        this.clicks.push({ ...click, spot: "empty", ...again });
      }
    } else if (click.hasStopped) {
      game.untilCounted();
      click.later = game.robot.look();
    }
    return click;
  }
}

/** To the left, and to the right. */
const SIDES = [-1, 1];

const ON_RIM = SIDES.map((side): Plan => ({ figure }) => ({
  spot: "rim",
  offset: { x: side * 0.65 * figure.width / 2, y: 0 },
}));

const BESIDE = SIDES.map((side): Plan => ({ figure }) => ({
  spot: "beside",
  offset: { x: side * (figure.width / 2 + NEAR_MISS), y: 0 },
}));

const justAbove: Plan = ({ figure, stride }) => ({
  spot: "beside",
  offset: { x: 0, y: -(figure.height / 2 + 3 * stride + NEAR_MISS) },
});

function inSky(above: number): Plan {
  return ({ figure, stride }, { aim }) => ({
    zone: "sky",
    y: above - figure.height / 2 - 2 - (3 - aim.lead) * stride,
  });
}

function inPanel(below: number): Plan {
  return ({ figure, stride }, { aim }) => ({
    zone: "panel",
    y: below + figure.height / 2 + 2 + aim.lead * stride,
  });
}

/** Undefined if the apple never got there, or if something else is in the way. */
function shoot(game: Game, apple: Track, shot: Shot): Click | undefined {
  const { robot } = game;
  const { aim, offset, zone } = shot;
  const expectedY = (): number => {
    const { figure, frame } = apple.last;
    // An apple that has left the picture may fall on unseen, and a fast one does between pictures.
    const isUnseen = apple.gone || apple.stride > figure.height;
    const age = seconds(robot.program.time - frame.screen.time) / 1000;
    return centre(figure).y + aim.lead * apple.stride +
      (isUnseen ? age * speedOf(apple) : 0);
  };
  const isOver = (): boolean =>
    apple.gone !== undefined && zone !== "panel" ||
    robot.ticks - apple.last.frame.tick > seconds(1.5);
  game.until(() => expectedY() >= shot.y || isOver());
  if (!game.isGoing || isOver() && (zone !== "panel" || apple.gone)) return;

  const { figure } = apple;
  const drift = figure.x - apple.previous!.figure.x;
  const point = {
    x: Math.round(centre(figure).x + aim.lead * drift + offset.x),
    y: Math.round(Math.min(expectedY() + offset.y, shot.limit ?? Infinity)),
  };
  if (!isFree(point, robot.look()) || game.isCrowded(apple)) return;
  const fourMoves = 4 * Math.ceil(apple.stride / speedOf(apple));
  const frames = press(game, point, aim, fourMoves);
  const lowest = bottom(figure) + 2 * apple.stride;
  const hasStopped = bottom(apple.figure) <= lowest + apple.stride;
  return { ...shot, ...frames, point, apple, figure, lowest, hasStopped };
}

function press(game: Game, point: Point, { isHeld }: Aim, ticks = 0) {
  const { robot } = game;
  const before = robot.look();
  if (isHeld) robot.tap(point);
  else {
    robot.hold(point);
    robot.release(point);
  }
  game.wait(Math.max(TICKS_TO_ANSWER, ticks));
  const after = robot.look();
  return { before, after, later: after };
}

/** A click on a control or a drawn button isn't meant for an apple. */
function isFree(point: Point, { window, captions }: Frame): boolean {
  const controls = window.controls.filter(({ visible, kind, width }) =>
    visible && kind !== "picture-box" &&
    (kind !== "panel" || width < window.width / 2)
  );
  const drawn = captions.filter(({ text }) => /^\W*[a-z_]+\W*$/i.test(text))
    .map((caption) => widen(caption, 40, 20));
  return window.enabled && containsPoint(widen(areaOf(window), -1), point) &&
    ![...controls, ...drawn].some((box) => containsPoint(widen(box, 1), point));
}
