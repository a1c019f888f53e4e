// What a chart is made of: series of points, and areas, axes, legends and titles.
import { machine } from "../../../evaluator/machine.ts";
import { Instance, Sequence, type Value } from "../../../evaluator/values.ts";

export interface Holder {
  invalidate(): void;
}

export class Piece extends Instance implements Holder {
  readonly settings = new Map<string, Value>();
  holder: Holder | undefined;

  constructor(name?: string) {
    super();
    machine.spend(10);
    this.settings.set("Name", name);
  }

  get name(): string {
    return this.settings.get("Name") as string | undefined ?? "";
  }

  invalidate(): void {
    this.holder?.invalidate();
  }

  /** Each part, such as an axis, is made when it is first asked for. */
  part(name: string): Piece {
    if (!this.settings.has(name)) {
      this.settings.set(name, Object.assign(new Piece(), { holder: this }));
    }
    return this.settings.get(name) as Piece;
  }
}

export class Pieces<Item extends Piece = Piece> extends Sequence<Item> {
  constructor(readonly holder: Holder) {
    super();
  }
}

export class DataPoint extends Piece {
  readonly values: Sequence<number>;

  constructor(public x = 0, values = [0]) {
    super();
    this.values = new Sequence(values);
  }
}

export class Series extends Piece {
  readonly points: Pieces<DataPoint> = new Pieces(this);
}
