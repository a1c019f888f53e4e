// Reading and writing variables, fields, properties and items.
import {
  apply,
  assign,
  constant,
  type Expression,
  Local,
  read,
  sequence,
  type Storage,
} from "../evaluator/code.ts";
import { fault, machine, outOfBounds } from "../evaluator/machine.ts";
import {
  type Field,
  type Property,
  substitute,
  type Type,
} from "../evaluator/types.ts";
import type { Sequence, Value } from "../evaluator/values.ts";
import { mistake, type Stop, unsupported } from "../problem.ts";
import { changeNumber, convert } from "./conversions.ts";
import { enclosingTypes, type Found } from "./hierarchy.ts";
import { methodCode, type Receiver } from "./method_code.ts";
import { type Bound, known, type Scope, type Variable } from "./scope.ts";
import { hidden, isVisible } from "./visibility.ts";

/**
 * Something that can be read, and perhaps written. Its operands are kept apart, so that `+=` can
 * compute them once and use them twice.
 */
export interface Access {
  kind: "access";
  type: Type;
  operands: Expression[];
  read(operands: Expression[]): Expression;
  /** Gives the value back. It throws if this can't be written. */
  write(operands: Expression[], value: Expression): Expression;
  /** Present for a true variable, as opposed to a property. */
  storage?(operands: Expression[]): Storage;
  /** Names the student's field that this is, or is part of. */
  watched?: string;
  isReadOnly?: boolean;
  /** Its name, if it is an event that only `+=` and `-=` may be used on here. */
  event?: string;
}

export function refuseEvent({ event }: Access): void {
  if (!event) return;
  throw mistake(
    `"${event}" is an event, so it can only be used with += to add a handler, or -= to remove one.`,
  );
}

export function load(access: Access): Bound {
  refuseEvent(access);
  return {
    type: known(access.type),
    code: access.read(access.operands),
    isVariable: access.storage !== undefined,
  };
}

export function store(
  access: Access,
  operands: Expression[],
  value: Expression,
): Expression {
  const { watched } = access;
  if (!watched) return access.write(operands, value);
  const noted = (written: Value): Value => {
    machine.noteWrite(watched, written);
    return written;
  };
  return access.write(operands, apply(noted, value));
}

function stored(
  type: Type,
  operands: Expression[],
  storage: (operands: Expression[]) => Storage,
): Access {
  const write = (operands: Expression[], value: Expression) =>
    assign(storage(operands), value);
  return { kind: "access", type, operands, storage, read: storage, write };
}

function readOnly(access: Access, why: () => Stop): Access {
  return {
    ...access,
    isReadOnly: true,
    write: () => {
      throw why();
    },
  };
}

function fixed(name: string, type: Type, value: Expression): Access {
  const access = stored(type, [], () => read(new Local()));
  return readOnly(
    { ...access, read: () => value, storage: undefined },
    () => cannotChange(name),
  );
}

function cannotChange(name: string): Stop {
  return mistake(`"${name}" is fixed, so it can't be given a new value here.`);
}

export function variableAccess(name: string, variable: Variable): Access {
  const { type, local } = variable;
  if (variable.constant) return fixed(name, type, variable.constant);
  const access = stored(type, [], () => read(local));
  return variable.isReadOnly
    ? readOnly(access, () => cannotChange(name))
    : access;
}

/** `indexes` are an indexer's arguments, already converted. */
export function memberAccess(
  scope: Scope,
  { member, substitution }: Found<Field | Property>,
  receiver: Receiver | undefined,
  indexes: Expression[] = [],
): Access {
  const type = substitute(member.type, substitution);
  if (member.isStatic) receiver = undefined;
  const access = member.kind === "field"
    ? fieldAccess(scope, member, type, receiver)
    : propertyAccess(scope, member, type, receiver, indexes);
  const holder = member.owner.isLibrary ? receiver?.watched : member.owner.name;
  access.watched = holder && `${holder}.${member.name}`;
  if (isOthersEvent(scope, member)) access.event = member.name;
  if (receiver?.type.kind !== "struct" || receiver.isVariable) return access;
  return readOnly(access, () =>
    mistake(
      `This changes "${member.name}" in a copy of the ${receiver.type}, which is then thrown away. Assign a whole new ${receiver.type}.`,
    ));
}

/** Only its own class may raise an event, or replace its handlers. */
function isOthersEvent({ body }: Scope, member: Field | Property): boolean {
  const { owner, type } = member;
  if (owner.isLibrary) {
    return type.kind === "delegate" && member.name !== "this[]";
  }
  return member.kind === "field" && member.isEvent === true &&
    !enclosingTypes(body.owner).includes(owner);
}

function fieldAccess(
  scope: Scope,
  field: Field,
  type: Type,
  receiver: Receiver | undefined,
): Access {
  const { name, index, owner } = field;
  const known = field.constant?.();
  if (known) return fixed(name, type, constant(known.value));
  const access = receiver
    ? stored(type, [receiver.code], ([object]) => ({
      op: "field",
      index,
      operands: [object],
    }))
    : staticAccess(scope, field, type);
  const mayWrite = !field.isReadOnly ||
    scope.body.isConstructor && scope.body.owner === owner;
  access.isReadOnly = field.isReadOnly;
  return mayWrite ? access : readOnly(access, () => cannotChange(name));
}

/** A class's static initializers run when it is first used. */
function staticAccess(scope: Scope, field: Field, type: Type): Access {
  const storage: Storage = { op: "static", index: field.index };
  const access = stored(type, [], () => storage);
  const prepare = scope.unit.preparations.get(field.owner);
  if (!prepare || scope.body.owner === field.owner) return access;
  return {
    ...access,
    operands: [prepare],
    read: ([prepared]) => sequence(prepared, storage),
    write: ([prepared], value) => sequence(prepared, assign(storage, value)),
  };
}

function propertyAccess(
  scope: Scope,
  property: Property,
  type: Type,
  receiver: Receiver | undefined,
  indexes: Expression[],
): Access {
  const { name, owner, getter, setter, field } = property;
  const split = (
    operands: Expression[],
  ): [Receiver | undefined, Expression[]] =>
    receiver
      ? [{ ...receiver, code: operands[0] }, operands.slice(1)]
      : [undefined, operands];
  return {
    kind: "access",
    type,
    operands: receiver ? [receiver.code, ...indexes] : indexes,
    read(operands) {
      if (getter) return methodCode(scope, getter, type, ...split(operands));
      throw owner.isLibrary
        ? unsupported(`reading ${owner}.${name}`)
        : mistake(`"${name}" has no "get", so it can't be read.`);
    },
    write(operands, value) {
      const [object, args] = split(operands);
      if (setter) {
        if (!isVisible(scope, setter)) throw hidden(setter);
        const saved = read(new Local());
        const all = [...args, assign(saved, value)];
        return sequence(
          methodCode(scope, setter, setter.type, object, all),
          saved,
        );
      }
      // A constructor may set an automatic property that has only a "get".
      if (field) {
        return fieldAccess(scope, field, type, object).write(operands, value);
      }
      throw owner.isLibrary
        ? unsupported(`changing ${owner}.${name}`)
        : mistake(`"${name}" has no "set", so it can't be changed.`);
    },
  };
}

export function itemAccess(
  scope: Scope,
  array: Receiver,
  indexes: Bound[],
): Access {
  const { rank, typeArguments: [type] } = array.type;
  if (indexes.length !== rank) {
    throw mistake(
      `This array needs ${rank} ${
        rank === 1 ? "index" : "indexes"
      } between [ and ].`,
    );
  }
  const positions = indexes.map((index) => toIndex(scope, index));
  const saved = read(new Local());
  const operands = rank === 1
    ? [array.code, positions[0]]
    : [assign(saved, array.code), apply(flatIndex, saved, ...positions)];
  const access = stored(type, operands, ([items, index]) => ({
    op: "item",
    operands: [items, index],
  }));
  return { ...access, watched: array.watched };
}

export function toIndex(scope: Scope, index: Bound): Expression {
  const int = scope.builtIn("int");
  const isWide = index.type.primitive === "long" ||
    index.type.primitive === "ulong" ||
    index.type.primitive === "uint";
  return isWide && !scope.dialect.isJava
    ? changeNumber(scope, index, int)
    : convert(scope, index, int);
}

function flatIndex(array: Sequence | null, ...indexes: number[]): number {
  if (array === null) throw fault("null");
  return array.lengths!.reduce((flat, length, i) => {
    if (indexes[i] >= 0 && indexes[i] < length) {
      return flat * length + indexes[i];
    }
    throw outOfBounds(indexes[i], length);
  }, 0);
}
