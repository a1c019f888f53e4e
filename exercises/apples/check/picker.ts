// Clicks at apples as a careful marker would, and makes each case arise on purpose.
import {
  bottom,
  centre,
  risesBetween,
  seconds,
  type Track,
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

/** Chooses the click for an apple. */
type Plan = (apple: Track) => Shot;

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
    private readonly trial: Trial,
    private readonly start: () => Game,
    private readonly field: Field,
  ) {
    const { sky, ground, panel } = field;
    this.skyEnd = ground ? bottom(sky) : sky.y + sky.height * 0.7;
    this.groundStart = ground?.y ?? this.skyEnd;
    this.groundEnd = ground ? panel?.y ?? bottom(ground) : bottom(sky);
  }

  /** Tries each aim on the ground, and from then on uses only those that caught an apple. It says whether any did. */
  takeAim(isCaught: (click: Click) => boolean): boolean {
    return [AIMS.slice(0, 4), AIMS.slice(4)].some((aims) => {
      const hits = this.#play(
        aims.map((aim) => (apple) => ({ ...this.#onGround(apple), aim })),
        1,
      ).filter(isCaught);
      if (hits.length > 0) this.#aims = hits.map(({ aim }) => aim);
      return hits.length > 0;
    });
  }

  /** Clicks each apple near its rim or in its middle, until the game ends or `most` have come. */
  catchAll(most: number): Game {
    const plans = [
      this.#offCentre("rim", -0.65),
      this.#offCentre("rim", 0.65),
      (apple: Track) => ({ ...this.#onGround(apple), isRepeated: true }),
    ];
    const game = this.#newGame();
    let made = 0;
    for (
      let apple;
      game.apples.length <= most && (apple = this.#nextApple(game));
      made++
    ) {
      this.#keep(shoot(game, apple, plans[made % plans.length](apple)), game);
    }
    this.#play(plans, ROUNDS - Math.floor(made / plans.length));
    return game;
  }

  /** Clicks where nothing should be caught. */
  probe(isFast: boolean): void {
    this.#play([
      (apple) => this.#inSky(apple, this.skyEnd / 2),
      (apple) => this.#inSky(apple, this.skyEnd),
      this.#offCentre("beside", -1, -NEAR_MISS),
      this.#offCentre("beside", 1, NEAR_MISS),
      this.#offCentre("beside", 0, 0, -1),
      ...this.field.panel ? [(apple: Track) => this.#inPanel(apple)] : [],
    ], ROUNDS);
    this.#play([(apple) => this.#atHorizon(apple)], isFast ? 60 : 1);
  }

  #offCentre(spot: Shot["spot"], radii: number, px = 0, down = 0): Plan {
    return (apple) => {
      const { width, height } = apple.last.figure;
      const y = down * (height / 2 + 3 * apple.stride + NEAR_MISS);
      return {
        ...this.#onGround(apple),
        spot,
        offset: { x: radii * width / 2 + px, y },
      };
    };
  }

  #onGround({ last, stride }: Track): Shot {
    const { groundStart, groundEnd, trial: { random } } = this;
    const radius = last.figure.height / 2;
    const aim = randomItem(random, this.#aims);
    // Just below the horizon, or as far on as the middle of the ground.
    const room = Math.max(
      0,
      (groundEnd - groundStart) / 2 - radius - 3 * stride,
    );
    const y = groundStart + radius + 2 + aim.lead * stride +
      (randomFraction(random) < 1 / 4 ? room : 0);
    return { zone: "ground", spot: "middle", aim, y, offset: { x: 0, y: 0 } };
  }

  #inSky(apple: Track, above: number): Shot {
    const shot = this.#onGround(apple);
    return {
      ...shot,
      zone: "sky",
      y: above - apple.last.figure.height / 2 - 2 -
        (3 - shot.aim.lead) * apple.stride,
    };
  }

  /** However old the picture, an apple that a click on its very top catches here is above the horizon. A fast one takes many tries. */
  #atHorizon(apple: Track): Shot {
    const { height } = apple.last.figure;
    const limit = this.skyEnd - height - NEAR_MISS - 1;
    const early = (1 + randomFraction(this.trial.random)) * apple.stride;
    return {
      ...this.#onGround(apple),
      zone: "sky",
      y: limit + height / 2 - early,
      limit,
    };
  }

  #inPanel(apple: Track): Shot {
    const shot = this.#onGround(apple);
    return {
      ...shot,
      zone: "panel",
      y: this.groundEnd + apple.last.figure.height / 2 + 2 +
        shot.aim.lead * apple.stride,
    };
  }

  /** Makes each click `rounds` times, or tries to. */
  #play(plans: Plan[], rounds: number): Click[] {
    const from = this.clicks.length;
    const queue = Array.from({ length: rounds }, () => plans).flat();
    let retries = 2 * queue.length;
    while (queue.length > 0 && this.trial.hasTime) {
      const game = this.#newGame();
      let apple = this.#nextApple(game);
      while (apple) {
        const plan = queue.shift()!;
        const click = shoot(game, apple, plan(apple));
        if (!click && retries-- > 0) queue.push(plan);
        this.#keep(click, game);
        if (queue.length === 0) break;
        if (
          click?.hasStopped === false && this.#canTake(apple, queue[0](apple))
        ) continue;
        apple = game.robot.ticks < TICKS_PER_GAME
          ? this.#nextApple(game)
          : undefined;
      }
    }
    return this.clicks.slice(from);
  }

  /** An apple that has been clicked at in vain will do for another click that should miss, if it is still high enough. */
  #canTake(
    { last: { figure }, stride, gone }: Track,
    { zone, spot, y }: Shot,
  ): boolean {
    const lowest = spot === "beside"
      ? this.groundEnd - 2 * figure.height - 8 * stride
      : y;
    return !gone && (zone !== "ground" || spot === "beside") &&
      centre(figure).y < lowest;
  }

  #newGame(): Game {
    this.games.push(this.start());
    return this.games.at(-1)!;
  }

  /** The next that is still high, and hasn't been clicked at. */
  #nextApple(game: Game): Track | undefined {
    const find = (): Track | undefined =>
      game.apples.find((apple) =>
        !apple.gone && bottom(apple.last.figure) < this.groundStart &&
        !this.#taken.has(apple)
      );
    const apple = game.until(() => (game.robot.dismissMessage(), !!find()))
      ? find()
      : undefined;
    if (apple) this.#taken.add(apple);
    return apple;
  }

  /** After a catch, waits for the next apple, so as to read a counter that is redrawn late. */
  #keep(click: Click | undefined, game: Game): void {
    if (!click?.after.isWhole) return;
    this.clicks.push(click);
    const hasCounted = [...risesBetween(click.before, click.after).values()]
      .some((rise) => rise > 0);
    const again = click.isRepeated && hasCounted && clickAgain(game, click);
    if (again) this.clicks.push(again);
    if (!click.hasStopped || hasCounted) return;
    game.until(() => game.apples.some((apple) => !apple.gone));
    click.later = game.robot.look();
  }
}
