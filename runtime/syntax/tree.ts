// The syntax tree that both front ends build, so that one binder serves Java and C#.
import type { Value } from "../evaluator/values.ts";
import type { Place } from "../problem.ts";

/** Valid syntax that we can't run. `feature` completes "Windfall can't run … yet." */
export interface Gap {
  kind: "gap";
  feature: string;
}

export type TypeName =
  & { place: Place }
  & (
    /** A rooted path starts from the outermost namespace, whatever is in scope. */
    | {
      kind: "named";
      path: string[];
      args: TypeName[];
      isRooted?: boolean;
      /** Of a tuple. */
      itemNames?: (string | undefined)[];
    }
    | { kind: "array"; item: TypeName; rank: number }
    | { kind: "nullable"; inner: TypeName }
    | { kind: "inferred" }
    | Gap
  );

export interface Argument {
  value: Expr;
  name?: string;
  byReference?: boolean;
  isOut?: boolean;
}

/** The braces after a C# `new`: members to set, and items to add. */
export type Initializer =
  /** `Name = { … }` fills in the object that is there already. */
  | { kind: "within"; name: string; steps: Initializer[] }
  | { kind: "member"; name: string; value: Expr }
  | { kind: "index"; args: Expr[]; value: Expr }
  | { kind: "add"; args: Expr[] };

export type Pattern =
  /** A lone name may turn out to be a type. */
  | { kind: "value"; value: Expr }
  | { kind: "type"; type: TypeName; name?: string }
  | { kind: "compare"; operator: string; value: Expr }
  | { kind: "not"; pattern: Pattern }
  | { kind: "both" | "either"; left: Pattern; right: Pattern }
  | { kind: "anything" }
  | Gap;

export interface CaseLabel {
  pattern: Pattern;
  guard?: Expr;
}

export interface Lambda {
  kind: "lambda";
  /** Absent in C#'s `delegate { … }`, which fits any list. */
  parameters?: { name: string; type?: TypeName }[];
  body: Stmt | Expr;
  /** An `async` one has this body instead where it must give a task. */
  taskBody?: Expr;
}

export type Expr =
  & { place: Place }
  & (
    /** `type` is the name of a built-in type, or "null". */
    | { kind: "literal"; type: string; value: Value }
    | { kind: "name"; name: string; typeArgs?: TypeName[]; isRooted?: boolean }
    | { kind: "type"; type: TypeName }
    | { kind: "this" | "base" }
    /** Java's `Pond.this`. */
    | { kind: "outer-this"; type: TypeName }
    | { kind: "member"; object: Expr; name: string; typeArgs?: TypeName[] }
    | { kind: "index"; object: Expr; args: Expr[] }
    | { kind: "call"; callee: Expr; args: Argument[] }
    /** `rest` is the chain after `?.`, in which the object goes by `name`. */
    | { kind: "unless-null"; object: Expr; name: string; rest: Expr }
    | {
      kind: "new";
      /** Absent in C#'s `new()`. */
      type?: TypeName;
      /** In Java's `pond.new Fish()`, the object that the new one belongs to. */
      outer?: Expr;
      args: Argument[];
      initializers?: Initializer[];
    }
    | { kind: "new-array"; type: TypeName; lengths: Expr[] }
    /** Without a type it takes the expected one, except that C#'s `new[]` takes its items'. */
    | { kind: "items"; type?: TypeName; items: Expr[]; isSelfTyped?: boolean }
    /** C#'s `(1, 2)`, or its `new { X = 1 }`. */
    | { kind: "tuple"; items: Argument[]; isAnonymous?: boolean }
    | { kind: "unary"; operator: string; operand: Expr }
    | { kind: "binary"; operator: string; left: Expr; right: Expr }
    /** `operator` is "+" for `+=`, and absent for `=`. */
    | { kind: "assign"; operator?: string; target: Expr; value: Expr }
    | { kind: "step"; operator: "+" | "-"; target: Expr; isPrefix: boolean }
    | { kind: "conditional"; test: Expr; then: Expr; otherwise: Expr }
    | { kind: "cast" | "as"; type: TypeName; operand: Expr }
    | { kind: "is"; operand: Expr; pattern: Pattern }
    | { kind: "match"; subject: Expr; arms: (CaseLabel & { value: Expr })[] }
    | { kind: "typeof"; type: TypeName }
    | { kind: "default"; type?: TypeName }
    | { kind: "out-variable"; type: TypeName; name: string }
    /** Without a value, it throws again what was just caught. */
    | { kind: "throw"; value?: Expr }
    | Lambda
    | Gap
  );

export interface Variable {
  place: Place;
  name: string;
  type: TypeName;
  value?: Expr;
  /** Java's `final` and C#'s `const`. */
  isFinal?: boolean;
}

export interface Catch {
  types: TypeName[];
  name?: string;
  guard?: Expr;
  body: Stmt;
}

export type Stmt =
  & { place: Place }
  & (
    | { kind: "expression"; value: Expr }
    | { kind: "variables"; variables: Variable[] }
    | { kind: "block"; body: Stmt[] }
    | { kind: "if"; test: Expr; then: Stmt; otherwise?: Stmt }
    /** A `while` is a `for` with only a test. */
    | { kind: "for"; start: Stmt[]; test?: Expr; update: Expr[]; body: Stmt }
    | { kind: "do"; body: Stmt; test: Expr }
    | { kind: "for-each"; variable: Variable; source: Expr; body: Stmt }
    /** A section with the pattern `anything` and no guard is the default. */
    | {
      kind: "switch";
      subject: Expr;
      sections: { labels: CaseLabel[]; body: Stmt[] }[];
    }
    | { kind: "labelled"; label: string; body: Stmt }
    /** C#'s `goto`, and the place among a block's statements that it goes to. */
    | { kind: "goto" | "landing"; label: string }
    | { kind: "goto-case"; value: Expr }
    /** An implied one wasn't written, but ends a Java case with an arrow. */
    | { kind: "break" | "continue"; label?: string; isImplied?: boolean }
    | { kind: "return"; value?: Expr }
    | { kind: "try"; body: Stmt; catches: Catch[]; cleanup?: Stmt }
    | { kind: "function"; method: MethodDeclaration }
    | { kind: "statement-gap"; feature: string }
  );

export interface ParameterDeclaration {
  name: string;
  type: TypeName;
  byReference?: boolean;
  isOut?: boolean;
  isRest?: boolean;
  fallback?: Expr;
}

interface Declaration {
  place: Place;
  name: string;
  /** As written, except that Java's methods are also `virtual` and `override` where they can be. */
  modifiers: Set<string>;
}

export interface FieldDeclaration extends Declaration {
  kind: "field";
  type: TypeName;
  /** What `[Description]` says of an enum's constant. */
  description?: string;
  value?: Expr;
}

export interface TypeParameter {
  name: string;
  /** What it must derive from. */
  bounds: TypeName[];
}

/** A constructor is named `new`, and an operator like `operator+`. */
export interface MethodDeclaration extends Declaration {
  kind: "method";
  type: TypeName;
  typeParameters: TypeParameter[];
  parameters: ParameterDeclaration[];
  body?: Stmt;
  /** The other constructor that this one starts with. */
  chain?: { to: "this" | "base"; args: Argument[] };
}

/** An accessor without a body is automatic. */
export interface PropertyDeclaration extends Declaration {
  kind: "property";
  type: TypeName;
  parameters: ParameterDeclaration[];
  getter?: { body?: Stmt };
  setter?: { body?: Stmt; modifiers?: Set<string> };
  value?: Expr;
}

/** Java's initializer block, or C#'s static constructor. */
export interface InitializerBlock extends Declaration {
  kind: "initializer";
  body: Stmt;
}

export type MemberDeclaration =
  | FieldDeclaration
  | MethodDeclaration
  | PropertyDeclaration
  | InitializerBlock
  | TypeDeclaration;

/** A C# enum's members are constant fields, and a delegate has one method, `Invoke`. */
export interface TypeDeclaration extends Declaration {
  kind: "class" | "interface" | "struct" | "enum" | "delegate";
  typeParameters: TypeParameter[];
  supertypes: TypeName[];
  members: MemberDeclaration[];
  /** A feature of it that we can't run, which rules out the whole type. */
  gap?: string;
}

/** A namespace, or the whole of a file, with the imports written in it. */
export interface Imports {
  namespace: string;
  /** The namespaces whose types are in scope. */
  opened: string[];
  /** The types whose static members are. */
  statics: string[];
  /** Nobody wrote these, so a name that two of them share is no mistake. */
  isImplicit?: boolean;
  aliases: Map<string, string>;
  outer?: Imports;
}

export interface TopLevelType {
  declaration: TypeDeclaration;
  imports: Imports;
}
