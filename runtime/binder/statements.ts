// Checks a statement, and lowers it to code.
import { rethrow } from "../evaluator/assembler.ts";
import {
  apply,
  assign,
  choose,
  constant,
  declare,
  evaluate,
  type Expression,
  Local,
  read,
  sequence,
  type Statement,
} from "../evaluator/code.ts";
import { NULL, Type, unknownType, VOID } from "../evaluator/types.ts";
import type { Thrown } from "../evaluator/values.ts";
import {
  at,
  isGap,
  mistake,
  type Place,
  Stop,
  unsupported,
} from "../problem.ts";
import type {
  Catch,
  Expr,
  MethodDeclaration,
  Stmt,
  Variable,
} from "../syntax/tree.ts";
import { bindStep } from "./assignments.ts";
import { article, convert, tryConvert } from "./conversions.ts";
import {
  bindAs,
  bindCondition,
  bindExpression,
  bindValue,
} from "./expressions.ts";
import { canFinish } from "./flow.ts";
import { bindAroundLandings, bindGoto, bindGotoCase } from "./gotos.ts";
import { instanceTest } from "./hierarchy.ts";
import { bindLambda, mayStandAlone } from "./lambdas.ts";
import { bindJump, bindLabelled, bindLoop, bindSwitch } from "./loops.ts";
import { withType } from "./method_code.ts";
import { defaultOf, known, type Scope } from "./scope.ts";
import { methodOf } from "./signatures.ts";
import { resolveValueType } from "./type_names.ts";
import { throwing } from "./unassigned.ts";

export function bindNested(scope: Scope, stmt: Stmt): Statement[] {
  const body = stmt.kind === "block" ? stmt.body : [stmt];
  return scope.nested(stmt.place, (inner) => bindStatements(inner, body));
}

export function bindStatements(scope: Scope, stmts: Stmt[]): Statement[] {
  // A local function can be called before its declaration, and sees the whole block's variables.
  const functions = stmts.flatMap((stmt) =>
    stmt.kind === "function" ? [stmt.method] : []
  );
  scope.hoistsVariables ||= functions.length > 0;
  const definers = functions.map((method) =>
    at(method.place, () => declareFunction(scope, method))
  );
  const statements = bindAroundLandings(scope, stmts, (run) => {
    let previous: Statement[] = [];
    return run.flatMap((stmt) => {
      requireReachable(scope, stmt, previous);
      return previous = orGap(scope, stmt, () => bind(scope, stmt));
    });
  });
  return [...definers.flatMap((define) => define()), ...statements];
}

function requireReachable(
  scope: Scope,
  stmt: Stmt,
  previous: Statement[],
): void {
  if (!scope.dialect.refusesUnreachableCode || scope.body.gap) return;
  if (canFinish(previous) || stmt.kind === "break" && stmt.isImplied) return;
  throw mistake(
    `This line can never run, which Java doesn't allow. It comes after a "return", "break" or "continue", or after a loop that never ends.`,
    stmt.place,
  );
}

/** What we can't run becomes a statement that says so, should it ever be reached. */
export function orGap(
  scope: Scope,
  syntax: { place: Place },
  bind: () => Statement[],
): Statement[] {
  const { place } = syntax;
  try {
    return at(place, bind);
  } catch (error) {
    if (!isGap(error)) throw error;
    scope.body.gap ??= error;
    scope.body.mayMissNames ||= mayDeclareNames(syntax);
    const value = apply(
      throwing(() =>
        rethrow(new Stop(error.status, error.message, error.place))
      ),
    );
    return [{ op: "return", value, place }];
  }
}

/** Whether some syntax has a pattern, an `out` variable, or a part that we couldn't read. */
function mayDeclareNames(syntax: object): boolean {
  const kind = "kind" in syntax ? String(syntax.kind) : "";
  return /^(is|out-variable|gap|statement-gap)$/.test(kind) ||
    Object.values(syntax).some((part) =>
      part instanceof Object && mayDeclareNames(part)
    );
}

function bind(scope: Scope, stmt: Stmt): Statement[] {
  const { place } = stmt;
  switch (stmt.kind) {
    case "expression":
      return [bindEffect(scope, stmt.value)];
    case "variables":
      return stmt.variables.flatMap((variable) =>
        orGap(
          scope,
          variable,
          () => [evaluate(bindVariable(scope, variable), variable.place)],
        )
      );
    case "block":
      return bindNested(scope, stmt);
    case "if":
      return bindIf(scope, stmt);
    case "for":
    case "do":
    case "for-each":
      return bindLoop(scope, stmt);
    case "switch":
      return bindSwitch(scope, stmt);
    case "labelled":
      return bindLabelled(scope, stmt);
    case "break":
    case "continue":
      return [bindJump(scope, stmt)];
    case "return":
      return [{ op: "return", value: bindReturned(scope, stmt.value), place }];
    case "try":
      return bindTry(scope, stmt);
    case "goto":
      return [bindGoto(scope, stmt)];
    case "goto-case":
      return bindGotoCase(scope, stmt);
    case "landing":
    case "function":
      return [];
    case "statement-gap":
      throw unsupported(stmt.feature);
  }
}

function bindIf(scope: Scope, stmt: Stmt & { kind: "if" }): Statement[] {
  const { place } = stmt;
  let test = constant(true);
  // The branches are checked for mistakes even if we can't run the test.
  const gap = orGap(
    scope,
    stmt.test,
    () => (test = bindCondition(scope, stmt.test), []),
  );
  // Java lets `if (DEBUG)` guard any code, so it doesn't count the test as a constant.
  if (scope.dialect.refusesUnreachableCode && test.op === "constant") {
    test = choose(test, constant(true), constant(false));
  }
  const then = bindNested(scope, stmt.then);
  const otherwise = stmt.otherwise ? bindNested(scope, stmt.otherwise) : [];
  return [...gap, { op: "if", test, then, otherwise, place }];
}

/** An expression whose value isn't used. */
export function bindEffect(scope: Scope, expr: Expr): Statement {
  const { place } = expr;
  const { code } = expr.kind === "step"
    ? at(place, () => bindStep(scope, expr, false))
    : bindExpression(scope, expr);
  if (!mayStandAlone(expr)) {
    throw mistake(
      "This line works out a value, but does nothing with it.",
      place,
    );
  }
  return {
    op: expr.kind === "throw" ? "return" : "evaluate",
    value: code,
    place,
  };
}

function bindVariable(scope: Scope, syntax: Variable): Expression {
  const { name, value, isFinal } = syntax;
  const isInferred = syntax.type.kind === "inferred" && value;
  const variable = scope.declare(
    name,
    isInferred
      ? unknownType("var", unsupported(`the value of "${name}"`))
      : resolveValueType(scope.body, syntax.type),
  );
  let code: Expression;
  if (isInferred) {
    const bound = bindValue(scope, value);
    if (bound.type === NULL) {
      throw mistake(`"var" can't tell a type from null.`);
    }
    variable.type = bound.type;
    code = convert(scope, bound, bound.type);
  } else {code = value
      ? bindAs(scope, value, variable.type)
      : defaultOf(variable.type);}
  if (isFinal && value) {
    variable.isReadOnly = true;
    if (code.op === "constant") variable.constant = code;
  }
  const { local, type } = variable;
  // The student's own struct may be filled in a field at a time.
  const isChecked = !type.gap && (type.kind !== "struct" || type.isLibrary);
  if (isChecked && (!value || scope.hoistsVariables)) local.checkedName = name;
  if (!scope.hoistsVariables) return declare(local, code);
  return value ? assign(read(local), code) : code;
}

/** Puts a local function's name in scope, and returns a function that then checks its body. */
function declareFunction(
  scope: Scope,
  syntax: MethodDeclaration,
): () => Statement[] {
  const { name, place, body } = syntax;
  const type = new Type("delegate", name);
  type.isLocalFunction = true;
  const method = methodOf(scope.body, { ...syntax, modifiers: new Set() });
  type.add({ ...method, name: "Invoke", owner: type });
  if (method.typeParameters.length > 0) {
    type.gap = unsupported("a generic local function");
  }
  const { local } = scope.declare(name, type);
  return () =>
    type.gap || !body ? [] : orGap(scope, { place }, () => {
      const parameters = syntax.parameters.map(({ name }) => ({ name }));
      const lambda = { kind: "lambda" as const, parameters, body, place };
      const { code, routine } = bindLambda(
        scope,
        lambda,
        method.parameters,
        method.type,
      );
      // It runs only when it is called, and may give its variables their values.
      for (const local of routine.captures) local.checkedName = undefined;
      return [evaluate(assign(read(local), withType(code, type)), place)];
    });
}

function bindReturned(scope: Scope, value: Expr | undefined): Expression {
  const { body } = scope;
  if (!body.returnType && value) {
    const bound = bindExpression(scope, value);
    const { type } = bound;
    if (type === NULL) return bound.code;
    body.isResultGuessed = true;
    body.returnType = type.wrapper ?? type;
    return type === VOID ? bound.code : convert(scope, bound, body.returnType);
  }
  const type = body.returnType ??= VOID;
  if (type === VOID && value) {
    throw mistake(`This method is void, so its "return" can't give a value.`);
  }
  if (type !== VOID && !value) {
    throw mistake(`This "return" must give ${article(known(type))}.`);
  }
  if (!value) return constant(null);
  if (!body.isResultGuessed) return bindAs(scope, value, type);
  const code = tryConvert(scope, bindValue(scope, value, type), type);
  if (!code) throw unsupported("a lambda that gives values of several types");
  return code;
}

function bindTry(scope: Scope, stmt: Stmt & { kind: "try" }): Statement[] {
  const { place } = stmt;
  let body = bindNested(scope, stmt.body);
  if (stmt.catches.length > 0) {
    const caught = new Local();
    const passOn: Statement[] = [{
      op: "return",
      value: apply(throwing(rethrow), read(caught)),
      place,
    }];
    const handler = stmt.catches.reduceRight(
      (otherwise, clause) => bindCatch(scope, clause, caught, otherwise),
      passOn,
    );
    body = [{ op: "catch", body, caught, handler, place }];
  }
  if (!stmt.cleanup) return body;
  return [{
    op: "finally",
    body,
    cleanup: bindNested(scope, stmt.cleanup),
    place,
  }];
}

function bindCatch(
  scope: Scope,
  clause: Catch,
  caught: Local,
  otherwise: Statement[],
): Statement[] {
  const { place } = clause.body;
  const { dialect } = scope;
  const types = clause.types.map((type) => resolveValueType(scope.body, type));
  // Nothing that we run can throw an exception of a type that we don't know.
  const tests = types.filter((type) => !type.gap).map((type) =>
    instanceTest(dialect, type)
  );
  const isCaught = ({ exception }: Thrown) =>
    types.length === 0 || tests.some((test) => test(exception));
  return scope.nested(place, (inner) => {
    inner.caught = caught;
    let test = constant(true);
    if (clause.name) {
      const { local } = inner.declare(
        clause.name,
        types.length === 1 ? types[0] : dialect.throwable,
      );
      const exception = apply(
        (thrown: Thrown) => thrown.exception,
        read(caught),
      );
      test = sequence(declare(local, exception), test);
    }
    if (clause.guard) test = sequence(test, bindCondition(inner, clause.guard));
    test = choose(apply(isCaught, read(caught)), test, constant(false));
    return [{
      op: "if",
      test,
      then: bindNested(inner, clause.body),
      otherwise,
      place,
    }];
  });
}
