// C#'s `goto`. A jump forwards leaves a block, and a jump backwards goes round a loop.
import {
  assign,
  evaluate,
  type Label,
  type Statement,
  type Storage,
} from "../evaluator/code.ts";
import { mistake, type Place, unsupported } from "../problem.ts";
import type { Expr, Stmt } from "../syntax/tree.ts";
import { bindAs } from "./expressions.ts";
import type { Scope } from "./scope.ts";

/** `bindRun` binds statements that have no label among them. */
export function bindAroundLandings(
  scope: Scope,
  stmts: Stmt[],
  bindRun: (stmts: Stmt[]) => Statement[],
): Statement[] {
  const index = stmts.findIndex(({ kind }) => kind === "landing");
  const landing = stmts[index];
  if (landing?.kind !== "landing") return bindRun(stmts);
  const { label: name, place } = landing;
  const [forwards, backwards] = [Symbol(), Symbol()];
  // A jump may pass over a declaration.
  scope.hoistsVariables = true;
  scope.landings.set(name, forwards);
  const before = bindRun(stmts.slice(0, index));
  scope.landings.set(name, backwards);
  const after = bindAroundLandings(scope, stmts.slice(index + 1), bindRun);
  return [
    { op: "block", label: forwards, body: before, place },
    repeatable(after, backwards, place),
  ];
}

/** Runs `body` once, and again whenever it leaves by the label `again`. */
export function repeatable(
  body: Statement[],
  again: Label,
  place: Place,
): Statement {
  const end = Symbol();
  const turn: Statement = {
    op: "block",
    label: again,
    body: [...body, { op: "leave", label: end, place }],
    place,
  };
  return {
    op: "block",
    label: end,
    body: [{ op: "loop", body: [turn], place }],
    place,
  };
}

export function bindGoto(
  scope: Scope,
  { label: name, place }: Stmt & { label: string },
): Statement {
  const label = scope.enclosing().map(({ landings }) => landings.get(name))
    .find(Boolean);
  if (!label) throw unsupported("a goto that passes another label");
  return { op: "leave", label, place };
}

export function bindGotoCase(
  scope: Scope,
  { value, place }: Stmt & { value: Expr },
): Statement[] {
  const restart = scope.enclosing().map(({ jumps }) => jumps?.restart).find(
    Boolean,
  );
  if (!restart) throw mistake(`"goto case" only works inside a switch.`);
  restart.isUsed = true;
  const { subject: { type, code }, label } = restart;
  return [
    evaluate(assign(code as Storage, bindAs(scope, value, type)), place),
    { op: "leave", label, place },
  ];
}
