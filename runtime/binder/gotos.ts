// C#'s `goto`. A jump forwards leaves a block, and a jump backwards goes round a loop.
import type { Statement } from "../evaluator/code.ts";
import { unsupported } from "../problem.ts";
import type { Stmt } from "../syntax/tree.ts";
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
  const [forwards, backwards, end] = [Symbol(), Symbol(), Symbol()];
  // A jump may pass over a declaration.
  scope.hoistsVariables = true;
  scope.landings.set(name, forwards);
  const before = bindRun(stmts.slice(0, index));
  scope.landings.set(name, backwards);
  const after = bindAroundLandings(scope, stmts.slice(index + 1), bindRun);
  const turn: Statement = {
    op: "block",
    label: backwards,
    body: [...after, { op: "leave", label: end, place }],
    place,
  };
  return [
    { op: "block", label: forwards, body: before, place },
    {
      op: "block",
      label: end,
      body: [{ op: "loop", body: [turn], place }],
      place,
    },
  ];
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
