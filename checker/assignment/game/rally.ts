// Plays a stretch of a game, and steers so that the cases which are still wanted arise.
import { clamp } from "../../../engine/numbers.ts";
import { type Random, randomFraction } from "../../../engine/random.ts";
import {
  along,
  areaOf,
  backOf,
  best,
  bodyOf,
  type Box,
  canMove,
  canSteer,
  centre,
  type Frame,
  frontOf,
  Glance,
  Hand,
  HEADINGS,
  lengthOn,
  originOf,
  overlaps,
  type Robot,
  seconds,
  type Sighting,
  sizeOf,
  stepsFrom,
  type Track,
} from "../../kit.ts";
import {
  boxOfSteered,
  type Cast,
  figuresOf,
  hasLook,
  type Look,
  type Steered,
} from "./cast.ts";
import { LAG } from "./flights.ts";
import { buttonPointsIn, USUAL_KEYS } from "./inputs.ts";

export interface Plan {
  /** The chance that each steered thing gets out of the way, rather than into it. */
  missChance(steered: Steered): number;
  /** Which way it must step aside, if only a miss on that side is wanted. */
  missSide?: 1 | -1;
  /** How far from its middle it may take a hit, as a share of its length. */
  widestAim: number;
  /** What to go after. */
  look: Look;
  /** Every key is tried before a ball is given up for lost. */
  triesEveryKey: boolean;
  random: Random;
}

/** Something that the robot did because the game had stopped. */
export interface Nudge {
  before: Frame;
  /** Nothing suggested it, so it may do anything, such as start a new game. */
  isBlind: boolean;
}

/** What a thing is coming to, and where the steered thing should be by then. */
interface Arrival {
  track: Track;
  steered: Steered;
  place: number;
  ticks: number;
}

const PATIENCE = { inPlay: seconds(1.5), lost: seconds(4) };
const NUDGE_TIME = seconds(0.25);
const BLIND_KEYS = [
  ...USUAL_KEYS.y,
  "ArrowLeft",
  "ArrowRight",
  ..."abcdefghijklmnoprtuvxyz0123456789",
  "Shift",
  "Control",
  "Tab",
  "Backspace",
];
/** A game's usual words have shown by this long after it gets going. */
const OPENING = seconds(0.5);

export class Rally extends Glance {
  readonly frames: Frame[] = [];
  readonly nudges: Nudge[] = [];
  /** The frames with words or a panel that ordinary play hasn't, as when a game is over. */
  readonly unusual = new Set<Frame>();
  /** The frames in which something moved in the window, in ordinary play. */
  readonly inPlay: Frame[] = [];
  /** The first frame with each wording of a number, since some show only between two points. */
  readonly numbered = new Map<string, Frame>();
  readonly #hands: Map<Steered, Hand>;
  readonly #aims = new Map<
    Track,
    { key: unknown; offset: number; misses: boolean }
  >();
  #chased?: Track;
  #inPlayAt: number;

  /** `usual` is the run's own, and it is filled as the game opens. */
  constructor(
    robot: Robot,
    readonly cast: Cast,
    private readonly plan: Plan,
    private readonly usual: { signs: Set<string>; until?: number },
  ) {
    super(robot, {
      pick: (frame) => cast.free.flatMap((one) => figuresOf(one, frame)),
      canBecome: canMove,
      keepsPath: true,
    });
    this.#inPlayAt = robot.ticks;
    this.#hands = new Map(
      cast.steered.filter(({ steering }) => canSteer(steering))
        .map((one) => [one, new Hand(robot, one.steering)]),
    );
  }

  /** Something is on the move in the window, in ordinary play. */
  get isInPlay(): boolean {
    return this.robot.ticks - this.#inPlayAt < NUDGE_TIME;
  }

  /** Plays until `isDone`, or until the game stops and can't be got going. It says which. */
  play(isDone: () => boolean): boolean {
    let canGoOn = true;
    while (canGoOn) {
      const isOn = this.until(() =>
        this.#hasStalled || this.isInPlay && isDone()
      );
      if (isOn && !this.#hasStalled) break;
      canGoOn = isOn && this.#revive();
    }
    for (const hand of this.#hands.values()) hand.letGo();
    return canGoOn;
  }

  override see(frame: Frame): void {
    super.see(frame);
    this.frames.push(frame);
    const area = areaOf(frame.window);
    const isMoving = this.present.some(({ last, previous }) =>
      previous && last.frame === frame && overlaps(bodyOf(last.figure), area)
    );
    const texts = textsIn(frame);
    for (const words of texts.filter((text) => /\d/.test(text)).map(wordsOf)) {
      if (!this.numbered.has(words)) this.numbered.set(words, frame);
    }
    const signs = [...texts.map(wordsOf).filter(Boolean), ...panelsIn(frame)];
    if (isMoving) this.usual.until ??= frame.tick + OPENING;
    if (frame.tick <= (this.usual.until ?? Infinity)) {
      if (isMoving) signs.forEach((sign) => this.usual.signs.add(sign));
    } else if (signs.some((sign) => !this.usual.signs.has(sign))) {
      return void this.unusual.add(frame);
    }
    if (!isMoving) return;
    this.#inPlayAt = frame.tick;
    this.inPlay.push(frame);
  }

  protected override advance(): void {
    const frame = this.frames.at(-1);
    const arrival = frame && !this.#isNudging && this.#nextArrival(frame);
    for (const [steered, hand] of this.#hands) {
      // One at a time, as many programs heed only the last key.
      if (!arrival || arrival.steered !== steered) hand.letGo();
    }
    if (arrival) {
      const box = boxOfSteered(arrival.steered, frame)!;
      this.#hands.get(arrival.steered)!.steer(
        box,
        this.#placeFor(arrival, box, frame),
      );
    }
    super.advance();
  }

  get #isNudging(): boolean {
    return this.robot.ticks - this.#inPlayAt > PATIENCE.lost;
  }

  get #hasStalled(): boolean {
    const area = areaOf(this.robot.window);
    const isWaiting = this.present.some(({ first, figure }) =>
      first.frame.tick >= this.#inPlayAt && overlaps(bodyOf(figure), area)
    );
    const isUnderWay = this.usual.until !== undefined;
    return this.robot.ticks - this.#inPlayAt >=
      (isWaiting && isUnderWay
        ? PATIENCE.inPlay
        : PATIENCE.lost + (isUnderWay ? 0 : seconds(2)));
  }

  /** Does what a player would to have the ball served again. */
  #revive(): boolean {
    const { robot, plan } = this;
    if (this.cast.free.every(({ thing }) => thing.moves === "down")) {
      return false;
    }
    const nudge = (
      isBlind: boolean,
      take: () => void,
      ticks: number,
    ): boolean => {
      this.nudges.push({ before: robot.look(), isBlind });
      take();
      const end = robot.ticks + ticks;
      this.until(() => this.isInPlay || robot.ticks >= end);
      return this.isInPlay;
    };
    const likely = [
      () => robot.dismissMessage(),
      ...stepsFrom(robot.look()).filter(({ words }) =>
        /\p{L}/u.test(words ?? "")
      )
        .map(({ take }) => () => take(robot)),
      ...[centre(areaOf(robot.window)), " ", "Enter"].map((one) => () =>
        robot.tap(one)
      ),
    ];
    if (likely.some((take) => nudge(false, take, NUDGE_TIME))) return true;
    if (nudge(false, () => {}, PATIENCE.lost)) return true;
    if (plan.triesEveryKey) {
      // A button may pause the game and Q may quit it, so they come last.
      [...BLIND_KEYS, ...buttonPointsIn(robot.look()), "q"].some((control) =>
        nudge(true, () => robot.tap(control), 2)
      );
    }
    return false;
  }

  /** It stays with one thing until that has passed, and otherwise takes the next to come. */
  #nextArrival(frame: Frame): Arrival | undefined {
    const arrivals = this.present
      .filter(({ figure }) => hasLook(figure, this.plan.look))
      .flatMap((track) =>
        [...this.#hands.keys()].flatMap((steered) =>
          arrivalOf(track, steered, frame) ?? []
        )
      );
    const isReachable = ({ steered, place, ticks }: Arrival): boolean =>
      Math.abs(
        centre(boxOfSteered(steered, frame)!)[steered.steering.axis] - place,
      ) <
        4 * ticks;
    const soonest = (some: Arrival[]): Arrival | undefined =>
      best(some, ({ ticks }) => -ticks);
    const next =
      soonest(arrivals.filter(({ track }) => track === this.#chased)) ??
        soonest(arrivals.filter(isReachable)) ??
        best(arrivals, ({ ticks }) => ticks);
    this.#chased = next?.track;
    return next;
  }

  #placeFor(
    { track, steered, place, ticks }: Arrival,
    box: Box,
    frame: Frame,
  ): number {
    const { random, missChance, missSide: side, widestAim } = this.plan;
    const { axis } = steered.steering;
    const isComing = ticks < GOING_AWAY;
    const key = isComing && steered;
    if (this.#aims.get(track)?.key !== key) {
      const misses = isComing && randomFraction(random) < missChance(steered);
      const offset = (2 * randomFraction(random) - 1) * widestAim;
      this.#aims.set(track, { key, offset, misses });
    }
    const { offset, misses } = this.#aims.get(track)!;
    const [length, room] = [
      lengthOn(box, axis),
      lengthOn(areaOf(frame.window), axis),
    ];
    // Pushing against an edge is another rule's business.
    const within = (wanted: number): number =>
      clamp(wanted, 0.3 * length, room - 0.3 * length);
    const ball = lengthOn(track.figure, axis);
    const aside = within(
      place + (side ?? (place < room / 2 ? 1 : -1)) * (1.5 * length + ball),
    );
    const hasRoom = !side || side * (aside - place) > length + ball;
    return misses && hasRoom ? aside : within(place + offset * length);
  }
}

/** It ranks what is going away behind all that is coming. */
const GOING_AWAY = 1e6;

/** What is going away is only kept level with, so as to be near when it comes back. */
function arrivalOf(
  track: Track,
  steered: Steered,
  frame: Frame,
): Arrival | undefined {
  const box = boxOfSteered(steered, frame);
  const { last, previous } = track;
  if (!box || !previous) return undefined;
  const heading = HEADINGS[steered.thing.place!];
  const { axis } = steered.steering;
  const move = (measure: (one: Sighting) => number): number =>
    measure(last) - measure(previous);
  const stride = move(({ figure }) => along(figure, heading));
  const now = centre(last.figure)[axis];
  // What a program tests may trail behind what it draws, so a miss isn't over at once.
  const trail = lengthOn(last.figure, heading.axis) + Math.max(0, stride);
  if (backOf(last.figure, heading) - trail > frontOf(box, heading)) {
    return undefined;
  }
  const gap = backOf(box, heading) - frontOf(last.figure, heading);
  if (stride <= 0) {
    // To move at once would cloud where the paddle was when the thing turned.
    const hasLeft =
      gap > lengthOn(last.figure, heading.axis) - 2 * LAG * stride;
    return hasLeft
      ? { track, steered, place: now, ticks: GOING_AWAY }
      : undefined;
  }
  const moves = Math.max(0, gap) / stride;
  const straight = now + moves * move(({ figure }) => centre(figure)[axis]);
  // Its way is folded where it would bounce off the window's sides.
  const radius = lengthOn(last.figure, axis) / 2;
  const room = lengthOn(areaOf(frame.window), axis) - 2 * radius;
  const folded = Math.abs(straight - radius) % (2 * room);
  const place = radius + Math.min(folded, 2 * room - folded);
  const ticks = moves * Math.max(1, move(({ frame }) => frame.tick));
  return { track, steered, place, ticks: Math.min(ticks, GOING_AWAY - 1) };
}

/** It is quicker than `captions`, as it doesn't ask what is covered. */
function textsIn({ fresh, window }: Frame): string[] {
  return [
    ...fresh.map(({ shape }) => shape?.kind === "text" ? shape.text : ""),
    ...window.controls.map(({ text, visible }) => visible ? text : ""),
  ].filter(Boolean);
}

/** “1 point” and “2 points” have the same. */
function wordsOf(text: string): string {
  return text.replace(/\P{L}+|s\b/gu, "");
}

function panelsIn({ fresh, window, screen }: Frame): string[] {
  const large = window.width * window.height / 10;
  return [
    `${screen.windows.length} windows`,
    ...fresh.filter((one) => one.kind !== "text" && sizeOf(one) > large).map(
      originOf,
    ),
  ];
}
