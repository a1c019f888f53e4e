// Gives each of the student's types its members, without yet looking inside their bodies.
import { rethrow } from "../evaluator/assembler.ts";
import { type Expression, type Native, Routine } from "../evaluator/code.ts";
import {
  type Field,
  type Method,
  type Parameter,
  sameType,
  Type,
} from "../evaluator/types.ts";
import { defaultValue } from "../evaluator/values.ts";
import { at, mistake, Stop, unsupported } from "../problem.ts";
import { methodDeclaration, nameOf, statementOf } from "../syntax/builders.ts";
import type {
  Expr,
  FieldDeclaration,
  MethodDeclaration,
  ParameterDeclaration,
  PropertyDeclaration,
  Stmt,
} from "../syntax/tree.ts";
import type { Context, DeclaredType } from "./declarations.ts";
import type { Dialect } from "./dialect.ts";
import { bindAs, bindExpression } from "./expressions.ts";
import { declareOuterField } from "./inner_classes.ts";
import { keyOf } from "./library.ts";
import { Scope } from "./scope.ts";
import { resolveType, resolveValueType } from "./type_names.ts";
import { resolveBounds, typeParameter } from "./type_parameters.ts";
import { requireVisibleTypes, visibilityOf } from "./visibility.ts";

const BODILESS = ["abstract", "extern", "partial", "native"];
const VIRTUAL = ["virtual", "abstract", "override"];

export function declareMembers(declared: DeclaredType): void {
  const { type, parts } = declared;
  type.fields = [...type.base?.definition.fields ?? []];
  if (parts[0].syntax.modifiers.has("inner")) declareOuterField(type);
  for (const { context, syntax } of parts) {
    for (const member of syntax.members) {
      at(member.place, () => {
        if (member.kind === "field") declareField(declared, context, member);
        if (member.kind === "method") {
          requireBody(type, member);
          declareMethod(declared, context, member);
        }
        if (member.kind === "property") {
          declareProperty(declared, context, member);
        }
        if (member.kind === "initializer") {
          declared.initializers.push({ context, syntax: member });
        }
      });
    }
  }
  const constructors = (type.members.get("new") ?? []) as Method[];
  const needsDefault = type.kind === "struct"
    ? constructors.every(({ parameters }) => parameters.length > 0)
    : type.kind === "class" && constructors.length === 0;
  if (needsDefault) {
    const { context, syntax: { place } } = parts[0];
    const body: Stmt = { kind: "block", body: [], place };
    declareMethod(
      declared,
      context,
      methodDeclaration("new", place, { modifiers: new Set(["public"]), body }),
    );
  }
}

function requireBody(
  owner: Type,
  { name, body, modifiers }: MethodDeclaration,
): void {
  if (body || owner.kind === "interface" || owner.kind === "delegate") return;
  if (BODILESS.some((word) => modifiers.has(word))) return;
  throw mistake(
    `"${
      name === "new" ? owner.name : name
    }" has no body. Take away the ; after its ), and put its code between { and }.`,
  );
}

function declareField(
  declared: DeclaredType,
  context: Context,
  syntax: FieldDeclaration,
): Field {
  const { owner, unit } = context;
  const { name, modifiers, value } = syntax;
  const isConstant = modifiers.has("const") || modifiers.has("final");
  const isStatic = modifiers.has("static") || modifiers.has("const");
  const siblings = isStatic ? unit.statics : owner.fields;
  const field: Field = {
    kind: "field",
    name,
    owner,
    isStatic,
    needsSketch: modifiers.has("of-sketch"),
    type: owner.kind === "enum"
      ? owner
      : resolveValueType(context, syntax.type),
    index: siblings.length,
    isReadOnly: isConstant || modifiers.has("readonly"),
    isEvent: modifiers.has("event"),
    visibility: visibilityOf(unit.dialect, modifiers, owner),
    description: syntax.description,
  };
  requireVisibleTypes(field);
  requireUnique(owner, name);
  siblings.push(field);
  owner.add(field);
  if (value && isConstant) field.constant = constantOf(context, field, value);
  if (value) declared.initializers.push({ context, syntax, field });
  return field;
}

/** Constants may use one another in any order, so each is worked out when it is first needed. */
function constantOf(
  context: Context,
  field: Field,
  value: Expr,
): Field["constant"] {
  let result: { value: unknown } | undefined;
  let hasBegun = false;
  return () => {
    if (hasBegun) return result;
    hasBegun = true;
    if (field.type.kind === "class" && !field.type.keyword) return undefined;
    const scope = detachedScope(context, value);
    try {
      const code = field.owner.kind === "enum"
        ? bindExpression(scope, value).code
        : bindAs(scope, value, field.type);
      if (code.op === "constant") result = { value: code.value };
    } catch (error) {
      // The initializer is checked again in its proper scope, which reports what is really wrong.
      if (!(error instanceof Stop)) throw error;
    }
    return result;
  };
}

/** For an expression that is in no method. */
function detachedScope(context: Context, { place }: Expr): Scope {
  return new Scope({ ...context, routine: new Routine(place) });
}

function declareMethod(
  declared: DeclaredType,
  context: Context,
  syntax: MethodDeclaration,
): Method {
  const { owner, unit } = context;
  const method = methodOf(context, syntax);
  requireVisibleTypes(method);
  const twin = owner.members.get(method.name)?.find((other) =>
    other.kind === "method" && isSameMethod(other, method)
  ) as Method | undefined;
  if (twin && !syntax.modifiers.has("partial")) {
    const name = method.name === "new" ? owner.name : method.name;
    throw mistake(
      `"${name}" is declared twice with the same parameters. Remove or rename one.`,
    );
  }
  if (syntax.body || syntax.modifiers.has("partial")) {
    method.code = twin?.code ?? new Routine(syntax.place);
  } else if (syntax.modifiers.has("extern")) {
    method.code = externalCode(unit.dialect, method);
  }
  if (method.isExtension && !unit.extensions.includes(owner)) {
    unit.extensions.push(owner);
  }
  if (!twin) owner.add(method);
  declared.methods.push({ context, syntax, method });
  return method;
}

/** The library has the few functions of Windows that beginners borrow. Their results mean nothing. */
function externalCode({ library }: Dialect, { name, type }: Method): Native {
  const [known] = library.types.get("$.Windows")?.[0].members.get(name) ?? [];
  if (known?.kind !== "method") {
    return () => rethrow(unsupported("calls into Windows itself"));
  }
  return (...args) => ((known.code as Native)(...args), defaultValue(type));
}

function isSameMethod(a: Method, b: Method): boolean {
  const isConversion = a.name === "implicit" || a.name === "explicit";
  return !isConversion && a.parameters.length === b.parameters.length &&
    a.typeParameters.length === b.typeParameters.length &&
    a.parameters.every(({ type, byReference }, i) =>
      sameType(type, b.parameters[i].type) &&
      !byReference === !b.parameters[i].byReference
    );
}

export function methodOf(outer: Context, syntax: MethodDeclaration): Method {
  const { name, modifiers, place } = syntax;
  const { owner } = outer;
  const typeParameters = syntax.typeParameters.map(typeParameter);
  const context = {
    ...outer,
    typeParameters: [...typeParameters, ...outer.typeParameters],
  };
  resolveBounds(context, typeParameters, syntax.typeParameters);
  const method: Method = {
    kind: "method",
    name,
    owner,
    place,
    typeParameters,
    isStatic: modifiers.has("static"),
    needsSketch: modifiers.has("of-sketch"),
    visibility: visibilityOf(outer.unit.dialect, modifiers, owner),
    isExtension: modifiers.has("this"),
    isEmpty: syntax.body?.kind === "block" && syntax.body.body.length === 0,
    type: resolveType(context, syntax.type),
    parameters: syntax.parameters.map((parameter) =>
      parameterOf(context, parameter)
    ),
  };
  const isVirtual = owner.kind === "interface" ||
    VIRTUAL.some((word) => modifiers.has(word));
  if (isVirtual && !method.isStatic) method.key = keyOf(method);
  return method;
}

function parameterOf(
  context: Context,
  syntax: ParameterDeclaration,
): Parameter {
  const { name, byReference, isOut, fallback } = syntax;
  const type = resolveValueType(context, syntax.type);
  return {
    name,
    type,
    byReference,
    isOut,
    isRest: syntax.isRest && type.kind === "array",
    fallback: fallback &&
      ((): Expression =>
        bindAs(detachedScope(context, fallback), fallback, type)),
  };
}

function declareProperty(
  declared: DeclaredType,
  context: Context,
  syntax: PropertyDeclaration,
): void {
  const { owner } = context;
  const { name, place, modifiers, type, parameters, value } = syntax;
  if (name !== "this[]") requireUnique(owner, name);
  const isAutomatic = owner.kind !== "interface" &&
    !modifiers.has("abstract") &&
    [syntax.getter, syntax.setter].every((accessor) => !accessor?.body);
  // The space keeps these names out of the student's reach.
  const hidden = nameOf(`${name} `, place);
  const field = isAutomatic
    ? declareField(declared, context, {
      kind: "field",
      name: `${name} `,
      place,
      type,
      value,
      modifiers: new Set([...modifiers, ...syntax.setter ? [] : ["readonly"]]),
    })
    : undefined;
  const accessor = (prefix: string, changes: Partial<MethodDeclaration>) =>
    declareMethod(
      declared,
      context,
      methodDeclaration(`${prefix} ${name}`, place, { modifiers, ...changes }),
    );
  const getter = syntax.getter && accessor("get", {
    type,
    parameters,
    body: field ? { kind: "return", value: hidden, place } : syntax.getter.body,
  });
  const setter = syntax.setter && accessor("set", {
    parameters: [...parameters, { name: "value", type }],
    body: field
      ? statementOf({
        kind: "assign",
        target: hidden,
        value: nameOf("value", place),
        place,
      })
      : syntax.setter.body,
  });
  const { dialect } = context.unit;
  if (setter && syntax.setter?.modifiers?.size) {
    setter.visibility = visibilityOf(dialect, syntax.setter.modifiers, owner);
  }
  owner.add({
    kind: "property",
    name,
    owner,
    isStatic: modifiers.has("static"),
    visibility: visibilityOf(dialect, modifiers, owner),
    type: resolveValueType(context, type),
    getter,
    setter,
    field,
  });
}

function requireUnique(owner: Type, name: string): void {
  if (owner.members.get(name)?.some(({ kind }) => kind !== "method")) {
    throw mistake(`"${name}" is declared twice. Remove or rename one.`);
  }
}
