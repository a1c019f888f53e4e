import { type Machine, machine } from "../evaluator/machine.ts";

/** State of a library's own, which each run of a program makes afresh when it first needs it. */
export function perRun<State extends object>(create: () => State): () => State {
  const states = new WeakMap<Machine, State>();
  return () => {
    if (!states.has(machine)) states.set(machine, create());
    return states.get(machine)!;
  };
}
