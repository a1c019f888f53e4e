// Loops, `switch`, and the jumps out of them.
import {
  apply,
  assign,
  choose,
  constant,
  declare,
  evaluate,
  type Expression,
  type Label,
  Local,
  read,
  type Statement,
} from "../evaluator/code.ts";
import { type Collection, Cursor } from "../evaluator/cursor.ts";
import { mistake, type Place, unsupported } from "../problem.ts";
import type { CaseLabel, Stmt } from "../syntax/tree.ts";
import { article, cast, convert, notNull } from "./conversions.ts";
import { bindCondition, bindValue } from "./expressions.ts";
import { canFinish } from "./flow.ts";
import { repeatable } from "./gotos.ts";
import { viewAs } from "./hierarchy.ts";
import {
  bindLabel,
  requireDistinctConstants,
  saveSubject,
} from "./patterns.ts";
import { type Jumps, known, type Scope } from "./scope.ts";
import { bindEffect, bindNested, bindStatements, orGap } from "./statements.ts";
import { resolveValueType } from "./type_names.ts";

type Of<Kind> = Stmt & { kind: Kind };
type Loop = Of<"for" | "do" | "for-each">;

/** What a loop does around its body. */
interface LoopParts {
  start: Statement[];
  before: Statement[];
  after: Statement[];
}

export function bindLoop(outer: Scope, stmt: Loop, name?: string): Statement[] {
  const { place } = stmt;
  const jumps = { name, break: Symbol(), continue: Symbol() };
  return outer.nested(place, (scope) => {
    const { start, before, after } = partsOf(scope, stmt, jumps.break);
    scope.jumps = jumps;
    const body = bindNested(scope, stmt.body);
    const turn: Statement[] = [
      ...before,
      { op: "block", label: jumps.continue, body, place },
      ...after,
    ];
    const loop: Statement = { op: "loop", body: turn, place };
    return [...start, { op: "block", label: jumps.break, body: [loop], place }];
  });
}

function partsOf(scope: Scope, stmt: Loop, end: Label): LoopParts {
  if (stmt.kind === "for-each") return forEachParts(scope, stmt, end);
  const start = stmt.kind === "for" ? bindStatements(scope, stmt.start) : [];
  const { test } = stmt;
  const check = test
    ? [leaveUnless(bindCondition(scope, test), end, test.place)]
    : [];
  if (stmt.kind === "do") return { start, before: [], after: check };
  const after = stmt.update.flatMap((expr) =>
    orGap(scope, expr, () => [bindEffect(scope, expr)])
  );
  return { start, before: check, after };
}

function leaveUnless(test: Expression, label: Label, place: Place): Statement {
  return {
    op: "if",
    test,
    then: [],
    otherwise: [{ op: "leave", label, place }],
    place,
  };
}

function forEachParts(
  scope: Scope,
  stmt: Of<"for-each">,
  end: Label,
): LoopParts {
  const { dialect } = scope;
  const { place, variable } = stmt;
  const source = bindValue(scope, stmt.source);
  const item = source.type.kind === "array"
    ? source.type.typeArguments[0]
    : viewAs(dialect, source.type, dialect.iterable)?.typeArguments[0];
  if (!item) {
    throw source.type.primitive || source.type === scope.builtIn("string")
      ? mistake(
        `This kind of loop needs an array or a list, not ${
          article(source.type)
        }.`,
      )
      : unsupported(`a loop through ${article(source.type)}`);
  }
  const type = variable.type.kind === "inferred"
    ? item
    : known(resolveValueType(scope.body, variable.type));
  const cursor = read(new Local());
  const begin = apply(
    (items: Collection) => new Cursor(items),
    notNull(source.code),
  );
  const hasNext = dialect.isJava
    ? (cursor: Cursor) => cursor.hasNext()
    : (cursor: Cursor) => cursor.hasNextChecked();
  const next = {
    type: item,
    code: apply((cursor: Cursor) => cursor.next(), cursor),
    isVariable: true,
  };
  const value = (dialect.isJava ? convert : cast)(scope, next, type);
  const declared = scope.declare(variable.name, type);
  declared.isReadOnly = !dialect.isJava;
  return {
    start: [evaluate(assign(cursor, begin), place)],
    before: [
      leaveUnless(apply(hasNext, cursor), end, place),
      evaluate(declare(declared.local, value), place),
    ],
    after: [],
  };
}

export function bindSwitch(outer: Scope, stmt: Of<"switch">): Statement[] {
  const { place } = stmt;
  const label = Symbol();
  const { save, subject } = saveSubject(bindValue(outer, stmt.subject));
  return outer.nested(place, (scope) => {
    const restart: Jumps["restart"] = { label: Symbol(), subject };
    scope.jumps = { break: label, restart };
    scope.hoistsVariables = true;
    requireDistinctConstants(
      scope,
      subject,
      stmt.sections.flatMap(({ labels }) => labels),
    );
    const cases = stmt.sections.map(({ labels, body: stmts }) => {
      const test = labels.some(isDefault) ? undefined : labels
        .map((label) => bindLabel(scope, subject, label))
        .reduce((a, b) => choose(a, constant(true), b));
      const body = bindStatements(scope, stmts);
      if (
        !scope.dialect.casesFallThrough && stmts.length > 0 && canFinish(body)
      ) {
        throw mistake(`This case must end with "break".`, stmts.at(-1)!.place);
      }
      return { test, body };
    });
    // Patterns, or true and false, can cover every value without a default.
    const isComplete =
      subject.type.primitive === "bool" && cases.length === 2 ||
      stmt.sections.some(({ labels }) =>
        labels.some(({ pattern }) => pattern.kind !== "value")
      );
    const once: Statement = { op: "switch", cases, isComplete, place };
    const body = restart.isUsed
      ? repeatable([once], restart.label, place)
      : once;
    return [evaluate(save, place), { op: "block", label, body: [body], place }];
  });
}

function isDefault({ pattern, guard }: CaseLabel): boolean {
  return pattern.kind === "anything" && !guard;
}

export function bindLabelled(outer: Scope, stmt: Of<"labelled">): Statement[] {
  const { label: name, body, place } = stmt;
  if (body.kind === "for" || body.kind === "do" || body.kind === "for-each") {
    return bindLoop(outer, body, name);
  }
  const label = Symbol();
  return outer.nested(place, (scope) => {
    scope.jumps = { name, break: label, needsName: true };
    return [{ op: "block", label, body: bindNested(scope, body), place }];
  });
}

export function bindJump(
  scope: Scope,
  stmt: Of<"break" | "continue">,
): Statement {
  const { kind, label: name, place } = stmt;
  const label = scope.enclosing()
    .map(({ jumps }) =>
      (name ? jumps?.name === name : !jumps?.needsName)
        ? jumps?.[kind]
        : undefined
    )
    .find((label) => label);
  if (!label) {
    throw mistake(
      `"${kind}" only works inside a loop${
        kind === "break" ? " or a switch" : ""
      }.`,
    );
  }
  return { op: "leave", label, place };
}
