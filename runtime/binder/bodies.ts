// Checks the code in a type's methods, constructors and initializers.
import {
  assign,
  call,
  choose,
  constant,
  evaluate,
  type Expression,
  Local,
  Routine,
  sequence,
  type Statement,
  type Storage,
} from "../evaluator/code.ts";
import { type Field, VOID } from "../evaluator/types.ts";
import { at } from "../problem.ts";
import type { MethodDeclaration } from "../syntax/tree.ts";
import { memberAccess, store } from "./access.ts";
import { chooseConstructor } from "./creation.ts";
import type {
  DeclaredInitializer,
  DeclaredMethod,
  DeclaredType,
} from "./declarations.ts";
import { bindAs } from "./expressions.ts";
import { bindBody } from "./flow.ts";
import { methodCode } from "./method_code.ts";
import { self } from "./names.ts";
import { type Body, Scope, type Unit } from "./scope.ts";
import { bindNested, orGap } from "./statements.ts";
import { isWrittenStatic } from "./static_code.ts";
import { localFor } from "./unassigned.ts";

/** Arranges for a class's static initializers to run once, when it is first used. */
export function planPreparation(unit: Unit, declared: DeclaredType): void {
  const { type, initializers, prepare } = declared;
  const hasWork = initializers.some((initializer) =>
    isStatic(initializer) && !initializer.syntax.modifiers.has("const")
  );
  // Whoever starts a singleton prepares it.
  if (!hasWork || type.singleton) return;
  const index = unit.statics.length;
  const bool = unit.dialect.library.builtIn("bool");
  unit.statics.push({
    kind: "field",
    name: "",
    owner: type,
    type: bool,
    index,
    isStatic: true,
    isReadOnly: false,
  });
  const hasRun: Storage = { op: "static", index };
  const run = sequence(assign(hasRun, constant(true)), call(prepare));
  unit.preparations.set(type, choose(hasRun, constant(null), run));
}

export function bindBodies(declared: DeclaredType): void {
  const { initializers, prepare } = declared;
  const initialize = new Routine(prepare.place);
  initialize.parameters = [new Local()];
  // C# runs a static constructor after every static field's initializer, wherever it is written.
  const { isJava } = declared.parts[0].context.unit.dialect;
  const inOrder = isJava
    ? initializers
    : initializers.toSorted((a, b) => Number(!a.field) - Number(!b.field));
  for (const initializer of inOrder) {
    const routine = isStatic(initializer) ? prepare : initialize;
    routine.body.push(...bindInitializer(initializer, routine));
  }
  for (const method of declared.methods) {
    at(method.syntax.place, () => bindMethod(method, initialize));
  }
}

function isStatic({ syntax, field }: DeclaredInitializer): boolean {
  return field?.isStatic ?? syntax.modifiers.has("static");
}

function bindInitializer(
  { context, syntax, field }: DeclaredInitializer,
  routine: Routine,
): Statement[] {
  const { place } = syntax;
  const outer = new Scope({
    ...context,
    routine,
    returnType: VOID,
    isConstructor: true,
    isStaticCode: context.isStaticCode || isWrittenStatic(syntax),
  });
  if (routine.parameters.length > 0) {
    outer.declare("this", context.owner, routine.parameters[0]);
  }
  if (syntax.kind === "initializer") return bindNested(outer, syntax.body);
  const value = syntax.value!;
  const isKnown = field!.constant?.();
  if (isKnown) {
    return [
      evaluate(
        assign(storageOf(outer, field!), constant(isKnown.value)),
        place,
      ),
    ];
  }
  if (value.kind === "literal" && value.value === null && field!.type.gap) {
    return [];
  }
  const lacksObjectYet = !field!.isStatic && !outer.dialect.initializersSeeThis;
  const around = lacksObjectYet
    ? new Scope({ ...outer.body, lacksObjectYet })
    : outer;
  return around.nested(place, (scope) =>
    orGap(scope, { place }, () => {
      const code = bindAs(scope, value, field!.type);
      const access = memberAccess(outer, {
        member: field!,
        substitution: new Map(),
      }, self(outer));
      return [evaluate(store(access, access.operands, code), place)];
    }));
}

function storageOf(scope: Scope, { isStatic, index }: Field): Storage {
  return isStatic
    ? { op: "static", index }
    : { op: "field", index, operands: [self(scope)!.code] };
}

function bindMethod(
  { context, syntax, method }: DeclaredMethod,
  initialize: Routine,
): void {
  const { name, place } = syntax;
  const routine = method.code;
  if (!syntax.body || !(routine instanceof Routine)) return;
  const isConstructor = name === "new";
  const { typeParameters, type: returnType } = method;
  const body: Body = {
    ...context,
    typeParameters,
    routine,
    returnType,
    isConstructor,
    isStaticCode: context.isStaticCode || isWrittenStatic(syntax),
  };
  const outer = new Scope(body);
  const receiver = method.isStatic
    ? []
    : [outer.declare("this", context.owner).local];
  routine.parameters = [
    ...receiver,
    ...method.parameters.map((parameter) => {
      // The constructor that this one starts with may set an `out` parameter.
      const isOut = parameter.isOut && !syntax.chain;
      const local = localFor({ ...parameter, isOut });
      return outer.declare(parameter.name, parameter.type, local).local;
    }),
  ];
  const prepare = context.unit.preparations.get(context.owner);
  routine.body = outer.nested(place, (scope) => [
    ...prepare && (method.isStatic || isConstructor)
      ? [evaluate(prepare, place)]
      : [],
    ...isConstructor
      ? orGap(
        scope,
        { place },
        () => [evaluate(beginConstructor(scope, syntax, initialize), place)],
      )
      : [],
    ...bindBody(scope, syntax.body!, `"${name.replace(/^get /, "")}"`, place),
  ]);
}

/** Runs the other constructor that this one starts with, and the fields' initializers. */
function beginConstructor(
  scope: Scope,
  { chain }: MethodDeclaration,
  initialize: Routine,
): Expression {
  const { owner } = scope.body;
  const object = self(scope)!;
  const type = chain?.to === "this"
    ? owner
    : owner.base ?? scope.builtIn("object");
  const { method, args } = chooseConstructor(scope, type, chain?.args ?? []);
  const first = methodCode(scope, method, VOID, object, args);
  if (chain?.to === "this" || initialize.body.length === 0) return first;
  const fields = call(initialize, object.code);
  return scope.dialect.isJava
    ? sequence(first, fields)
    : sequence(fields, first);
}
