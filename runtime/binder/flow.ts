// Follows the ways through some statements, to tell whether they can reach their end.
import type { Label, Statement } from "../evaluator/code.ts";
import { VOID } from "../evaluator/types.ts";
import { mistake, type Place } from "../problem.ts";
import type { Stmt } from "../syntax/tree.ts";
import { article } from "./conversions.ts";
import type { Scope } from "./scope.ts";
import { bindNested } from "./statements.ts";
import { requireAssignments } from "./unassigned.ts";

/** Checks the whole of a method or lambda. `title` names it in a message. */
export function bindBody(
  scope: Scope,
  body: Stmt,
  title: string,
  place: Place,
): Statement[] {
  const statements = bindNested(scope, body);
  const { returnType = VOID, gap, routine } = scope.body;
  requireAssignments(statements, routine.parameters, place);
  // An iterator has no `return`, and its `yield` is a gap.
  const mayBeIterator = gap &&
    (returnType.kind === "interface" || returnType.gap);
  if (returnType !== VOID && !mayBeIterator && canFinish(statements)) {
    throw mistake(
      `${title} must return ${
        article(returnType)
      }, but it can reach its end without a "return".`,
      place,
    );
  }
  return statements;
}

/** `left` gathers the labels that a reachable statement jumps to. */
export function canFinish(
  statements: Statement[],
  left = new Set<Label>(),
): boolean {
  return statements.every((statement) => canPass(statement, left));
}

function canPass(
  statement: Statement,
  left: Set<Label>,
): boolean {
  const finishes = (body: Statement[]) => canFinish(body, left);
  switch (statement.op) {
    case "evaluate":
      return true;
    case "return":
      return false;
    case "leave":
      left.add(statement.label);
      return false;
    case "block":
      return finishes(statement.body) || left.has(statement.label!);
    case "if": {
      const { test, then, otherwise } = statement;
      if (test.op === "constant") {
        return finishes(test.value ? then : otherwise);
      }
      return [then, otherwise].map(finishes).includes(true);
    }
    case "loop":
      finishes(statement.body);
      return false;
    case "switch": {
      const ends = statement.cases.map(({ body }) => finishes(body));
      return !statement.isComplete || ends.at(-1)!;
    }
    case "catch":
      return [statement.body, statement.handler].map(finishes).includes(true);
    case "finally":
      return ![statement.body, statement.cleanup].map(finishes).includes(false);
  }
}
