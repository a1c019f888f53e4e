// Clicks at apples as a careful marker would, and makes each case arise on purpose.
import {
  bottom,
  centre,
  largest,
  seconds,
  Track,
  type Trial,
} from "../../../checker/kit.ts";
import { randomFraction, randomItem } from "../../../engine/random.ts";
import {
  AIMS,
  type Click,
  clickAgain,
  NEAR_MISS,
  shoot,
  type Shot,
} from "./clicks.ts";
import type { Field } from "./field.ts";
import type { Game } from "./game.ts";

/** How the click for an apple differs from the `usual` one, on its middle and just below the horizon. */
type Plan = (apple: Track, usual: Shot) => Partial<Shot>;

/** Three misses may end a game that has lives, and a short game is quick to replay. */
const TICKS_PER_GAME = seconds(10);
const ROUNDS = 3;

export class Picker {
  readonly clicks: Click[] = [];
  readonly games: Game[] = [];
  /** The heights that matter to a click. With no ground to go by, the horizon is low in the sky. */
  readonly skyEnd: number;
  readonly groundStart: number;
  readonly groundEnd: number;
  readonly #taken = new Set<Track>();
  #aims = AIMS;

  constructor(
    private trial: Trial,
    private start: () => Game,
    private field: Field,
  ) {
    const { sky, ground, panel } = field;
    this.skyEnd = ground ? bottom(sky) : sky.y + sky.height * 0.7;
    this.groundStart = ground?.y ?? this.skyEnd;
    this.groundEnd = ground ? panel?.y ?? bottom(ground) : bottom(sky);
  }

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
    const plans = [onRim(-1), onRim(1), () => ({ isRepeated: true })];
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
    const plans = [inSky(this.skyEnd / 2), inSky(this.skyEnd)];
    plans.push(beside(-1), beside(1), justAbove);
    if (this.field.panel) plans.push(inPanel(this.groundEnd));
    this.#play(plans, ROUNDS);
    const isFast = typical && typical.stride > typical.last.figure.height / 4;
    this.#play([this.#atHorizon], isFast ? 60 : 1);
  }

  /** However old the picture, an apple that a click on its very top catches here is above the horizon. A fast one takes many tries. */
  #atHorizon: Plan = ({ last: { figure }, stride }) => {
    const limit = this.skyEnd - figure.height - NEAR_MISS - 1;
    const early = (1 + randomFraction(this.trial.random)) * stride;
    return { zone: "sky", y: limit + figure.height / 2 - early, limit };
  };

  #shotAt(apple: Track, plan: Plan): Shot {
    const { groundStart, groundEnd, trial: { random } } = this;
    const [radius, stride] = [apple.last.figure.height / 2, apple.stride];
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
    const { last: { figure }, stride, gone } = apple;
    const { zone, spot, y } = this.#shotAt(apple, plan);
    const lowest = this.groundEnd - 2 * figure.height - 8 * stride;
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
      !apple.gone && bottom(apple.last.figure) < this.groundStart &&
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
      if (click.isRepeated) this.clicks.push(...clickAgain(game, click));
    } else if (click.hasStopped) {
      game.until(() => game.apples.some(({ gone }) => !gone));
      click.later = game.robot.look();
    }
    return click;
  }
}

/** A `side` is -1 for the left, and 1 for the right. */
function onRim(side: number): Plan {
  return ({ last: { figure } }) => ({
    spot: "rim",
    offset: { x: side * 0.65 * figure.width / 2, y: 0 },
  });
}

function beside(side: number): Plan {
  return ({ last: { figure } }) => ({
    spot: "beside",
    offset: { x: side * (figure.width / 2 + NEAR_MISS), y: 0 },
  });
}

const justAbove: Plan = ({ last: { figure }, stride }) => ({
  spot: "beside",
  offset: { x: 0, y: -(figure.height / 2 + 3 * stride + NEAR_MISS) },
});

function inSky(above: number): Plan {
  return ({ last: { figure }, stride }, { aim }) => ({
    zone: "sky",
    y: above - figure.height / 2 - 2 - (3 - aim.lead) * stride,
  });
}

function inPanel(below: number): Plan {
  return ({ last: { figure }, stride }, { aim }) => ({
    zone: "panel",
    y: below + figure.height / 2 + 2 + aim.lead * stride,
  });
}
