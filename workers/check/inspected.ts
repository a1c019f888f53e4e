// What a person who plays a program is shown beside its window, and the robot has no use for.
import {
  luckOf,
  programGame,
  ProgramState,
} from "../../checker/program_game.ts";
import type { Luck, Place, Program, ProgramInput } from "../../runtime/mod.ts";

/** Far more than fits on a screen, and little enough to send with every snapshot. */
const OUTPUT_CHARACTERS = 20_000;

export class InspectedState extends ProgramState {
  /** The end of what it has printed. */
  output = "";
  isOutputCut = false;
  /** The line that last set each field, by a name such as `Ball.x`. The latest comes last. */
  readonly setBy: Map<string, Place>;

  constructor(program: Program, luck: Luck) {
    const setBy = new Map<string, Place>();
    super(program.start(luck, undefined, ({ variable, place }) => {
      if (!variable) return;
      setBy.delete(variable);
      setBy.set(variable, place);
    }));
    this.setBy = setBy;
    this.#readOutput();
  }

  override step(input?: ProgramInput): void {
    super.step(input);
    this.#readOutput();
  }

  #readOutput(): void {
    const { output } = this.running;
    this.output = output.slice(-OUTPUT_CHARACTERS);
    this.isOutputCut = output.length > OUTPUT_CHARACTERS;
  }
}

export function inspectedGame(
  program: Program,
): ReturnType<typeof programGame> {
  return {
    ...programGame(program),
    create: (settings, random) =>
      new InspectedState(program, luckOf(settings, random)),
  };
}
