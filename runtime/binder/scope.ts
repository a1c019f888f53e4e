// What is in view at a point of the student's code.
import {
  apply,
  constant,
  declare,
  evaluate,
  type Expression,
  type Label,
  Local,
  type Routine,
  type Statement,
} from "../evaluator/code.ts";
import type { Field, Type } from "../evaluator/types.ts";
import { defaultValue } from "../evaluator/values.ts";
import { mistake, type Place, Stop } from "../problem.ts";
import type { Imports } from "../syntax/tree.ts";
import type { Dialect } from "./dialect.ts";

/** The whole program, as far as it has been declared. */
export interface Unit {
  dialect: Dialect;
  /** The student's top-level types, by full name. */
  types: Map<string, Type[]>;
  namespaces: Set<string>;
  /** The student's classes that hold extension methods. */
  extensions: Type[];
  statics: Field[];
  /** The keys of the virtual methods that some class overrides. Calls to the rest are direct. */
  overridden: Set<string>;
  /** For each class with static initializers, the code that runs them if they haven't run. */
  preparations: Map<Type, Expression>;
}

/** Where a type's name is written. */
export interface TypeContext {
  unit: Unit;
  imports: Imports;
  owner?: Type;
  typeParameters: Type[];
  /** It is in a member or a type that is static, so a sketch's object is out of reach. */
  isStaticCode?: boolean;
}

/** A checked expression. */
export interface Bound {
  type: Type;
  code: Expression;
  /** It is a place that holds a value, so a struct must be copied out of it. */
  isVariable?: boolean;
}

/** A method or lambda that is being checked. */
export interface Body extends TypeContext {
  owner: Type;
  routine: Routine;
  /** Absent in a lambda until its first `return` decides it. */
  returnType?: Type;
  /** A lambda's `returnType` is only that of its first `return`. */
  isResultGuessed?: boolean;
  /** The body that a lambda is written in. */
  outer?: Body;
  /** Why its first statement that couldn't be checked couldn't. */
  gap?: Stop;
  /** Such a statement may have declared variables. */
  mayMissNames?: boolean;
  isConstructor?: boolean;
  /** It gives a field its first value, which can't use the object. */
  lacksObjectYet?: boolean;
}

export interface Variable {
  local: Local;
  type: Type;
  body: Body;
  constant?: Expression;
  isReadOnly?: boolean;
  /** Declared by a pattern, whose exact reach we don't follow, so another may take its name. */
  mayBeHidden?: boolean;
}

/** A statement that `break` or `continue` can aim at. */
export interface Jumps {
  name?: string;
  break?: Label;
  continue?: Label;
  /** A labelled block, which a plain `break` passes by. */
  needsName?: boolean;
  /** A switch, which `goto case` starts again with another subject. */
  restart?: { label: Label; subject: Bound; isUsed?: boolean };
}

export class Scope {
  jumps?: Jumps;
  /** In a `catch` block, the exception in hand. */
  caught?: Local;
  /** Its variables exist from its start, as a jump or a local function may pass their declarations. */
  hoistsVariables = false;
  /** Where each `goto` that has this scope around it goes to, by its label. */
  readonly landings = new Map<string, Label>();
  readonly #variables = new Map<string, Variable>();
  readonly #namesInside = new Set<string>();
  readonly #hoisted: Variable[] = [];

  constructor(readonly body: Body, readonly parent?: Scope) {}

  get unit(): Unit {
    return this.body.unit;
  }

  get dialect(): Dialect {
    return this.body.unit.dialect;
  }

  builtIn(name: string): Type {
    return this.dialect.library.builtIn(name);
  }

  /** Checks statements in a scope of their own. */
  nested(place: Place, bind: (scope: Scope) => Statement[]): Statement[] {
    const scope = new Scope(this.body, this);
    const statements = bind(scope);
    const prelude = scope.#hoisted.map(({ local, type }) =>
      evaluate(declare(local, defaultOf(type)), place)
    );
    return [...prelude, ...statements];
  }

  declare(name: string, type: Type, local = new Local()): Variable {
    const other = this.#find(name);
    if (other?.body === this.body && !other.mayBeHidden && name !== "_") {
      throw mistake(
        `There is already a variable called "${name}" here. Give this one another name, or leave out its type to use the first.`,
      );
    }
    if (this.#namesInside.has(name)) {
      throw mistake(
        `A block or loop above already has a variable called "${name}", so this one needs another name.`,
      );
    }
    if (this.dialect.namesFillTheirBlock && /^[a-z]\w*$/i.test(name)) {
      for (const outer of this.enclosing().slice(1)) {
        outer.#namesInside.add(name);
      }
    }
    const variable = { local, type, body: this.body };
    this.#variables.set(name, variable);
    if (this.hoistsVariables) this.#hoisted.push(variable);
    return variable;
  }

  /** For a variable that is declared in the middle of an expression. */
  declareInline(name: string, type: Type): Variable {
    const { body } = this;
    const variable = { local: new Local(), type, body, mayBeHidden: true };
    this.#variables.set(name, variable);
    this.#hoisted.push(variable);
    return variable;
  }

  /** Finds a variable, and captures it in each lambda between its declaration and here. */
  use(name: string): Variable | undefined {
    const variable = this.#find(name);
    if (!variable || variable.constant) return variable;
    for (let body = this.body; body !== variable.body; body = body.outer!) {
      const { captures } = body.routine;
      variable.local.isCaptured = true;
      if (!captures.includes(variable.local)) captures.push(variable.local);
    }
    return variable;
  }

  names(): string[] {
    return [...this.#variables.keys(), ...this.parent?.names() ?? []];
  }

  /** This scope and those around it in the same method or lambda, innermost first. */
  enclosing(): Scope[] {
    const isInSameBody = this.parent?.body === this.body;
    return [this, ...isInSameBody ? this.parent!.enclosing() : []];
  }

  #find(name: string): Variable | undefined {
    return this.#variables.get(name) ??
      (this.parent && this.parent.#find(name));
  }
}

export function defaultOf(type: Type): Expression {
  // A variable of a generic type is always given a value before it is read.
  if (type.kind === "parameter") return constant(null);
  return type.kind === "struct"
    ? apply(() => defaultValue(type))
    : constant(defaultValue(type));
}

/** Refuses a type that we can't run. */
export function known(type: Type): Type {
  const { gap } = type.definition;
  if (gap) throw new Stop(gap.status, gap.message);
  return type;
}
