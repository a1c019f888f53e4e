// Libraries are written as tables from a signature, much as the real one is documented, to the
// function that does the work:
//
//   "int Count": (list) => …                      a property that can only be read
//   "string? Text": { get, set }                  `?` marks a parameter or value that may be null
//   "T this[int]": { get, set }                   an indexer
//   "const int MaxValue": 2147483647
//   "static T First<T>(this IEnumerable<T>)": …   also `virtual`, `ref`, `params` and `typeof T`
//   "new(int, int)": …
import type { Native } from "../evaluator/code.ts";
import {
  arrayOf,
  instantiate,
  isReference,
  type Method,
  type Parameter,
  type Primitive,
  Type,
  type TypeKind,
  VOID,
} from "../evaluator/types.ts";
import type { Instance, Value } from "../evaluator/values.ts";

export interface Accessors {
  get?: Native;
  set?: Native;
}

/** Null stands for an abstract method. */
export type Members = Record<
  string,
  Native | Accessors | number | bigint | string | boolean | Instance | null
>;

interface Options {
  /** The class of its objects, which learn their type from it. */
  instances?: { prototype: Instance };
  /** Lets students extend a class, and gives a struct its default value. */
  allocate?: () => Instance;
  isCopied?: boolean;
}

const HEADER = /^(\w+) ([\w.$]+)(?:<(.*?)>)?(?: : (.*))?$/;
const MEMBER =
  /^((?:(?:static|virtual|const) )*)(?:([^(]+?) )?(operator\W+?|[\w$]+)(?:<([\w, ]+)>)?(?:[([](.*)[)\]])?$/;
/** It ends in its name only where programs pass it by name. */
const PARAMETER = /^(?:(this|ref|params|typeof) )?(.*?)(\?)?(?: (\w+))?$/;

export class Library {
  /** By full name. C# may have several of one name, with different numbers of type parameters. */
  readonly types = new Map<string, Type[]>([["void", [VOID]]]);
  readonly namespaces = new Set<string>();
  /** The types whose extension methods are in scope everywhere. */
  readonly extensions: Type[] = [];
  #bySimpleName = new Map<string, Type[]>();
  #builtIns = new Map<string, Type>();
  #unlinked: (() => void)[] = [];
  #awaited = new Map<string, ((type: Type) => void)[]>();

  /** `adapt` may put a function of its own around each method's. */
  constructor(
    private readonly adapt?: (method: Method, run: Native) => Native,
  ) {}

  /** `header` is like "class System.Random" or "interface java.util.List<E> : Collection<E>". */
  define(header: string, members: Members = {}, options: Options = {}): Type {
    const [, kind, fullName, parameters, supertypes] = HEADER.exec(header)!;
    const path = fullName.split(".");
    const type = new Type(kind as TypeKind, path.pop()!);
    type.namespace = path.join(".");
    type.isLibrary = true;
    type.typeArguments = typeParameters(parameters);
    type.allocate = options.allocate;
    type.isCopied = options.isCopied ?? false;
    type.loadMembers = () => this.#addMembers(type, members);
    if (options.instances) options.instances.prototype.type = type;
    this.#register(type, path);
    this.#awaited.get(type.name)?.forEach((use) => use(type));
    this.#unlinked.push(() => this.#link(type, splitList(supertypes)));
    return type;
  }

  /** Gives a type more members, from a part of the library that is loaded later. */
  extend(type: Type, members: Members): void {
    const { loadMembers } = type;
    type.loadMembers = () => {
      loadMembers?.();
      this.#addMembers(type, members);
    };
  }

  /** `names` is like "Left Right" for 0 and 1, or "None=0 Left=1048576". */
  defineEnum(fullName: string, names: string): Type {
    const members: Members = {};
    const type = this.define(`enum ${fullName} : Enum`, members);
    let next = 0;
    for (const entry of names.trim().split(/\s+/)) {
      const [name, written] = entry.split("=");
      const value = written ? Number(written) : next;
      members[`const ${fullName} ${name}`] = value;
      if (!type.enumNames.has(value)) type.enumNames.set(value, name);
      next = value + 1;
    }
    return type;
  }

  /** Gives a type the name that the binder knows it by, and its keyword in this language. */
  markBuiltIn(
    type: Type,
    name: Primitive | "string" | "object" | "decimal",
    keyword = type.name,
  ): void {
    if (type.kind === "primitive") type.primitive = name as Primitive;
    type.keyword = keyword;
    this.#builtIns.set(name, type);
    this.types.set(keyword, [type]);
  }

  /** For a type that a family may define later. */
  whenDefined(simpleName: string, use: (type: Type) => void): void {
    const [type] = this.#bySimpleName.get(simpleName) ?? [];
    if (type) use(type);
    else append(this.#awaited, simpleName, use);
  }

  builtIn(name: string): Type {
    return this.#builtIns.get(name)!;
  }

  /** Call it once every type is defined. */
  finish(): this {
    for (const link of this.#unlinked.splice(0)) link();
    return this;
  }

  /** Reads a type as signatures write it. */
  type(text: string, parameters: Type[] = []): Type {
    if (text.endsWith("[]")) {
      return arrayOf(this.type(text.slice(0, -2), parameters));
    }
    const [, name, inner] = /^([\w.$]+)(?:<(.*)>)?$/.exec(text)!;
    const parameter = parameters.find((type) => type.name === name);
    if (parameter) return parameter;
    const args = splitList(inner).map((arg) => this.type(arg, parameters));
    const type = (this.types.get(name) ?? this.#bySimpleName.get(name))
      ?.find(({ typeArguments }) => typeArguments.length === args.length);
    if (!type) throw new Error(`The library has no type ${text}.`);
    return args.length > 0 ? instantiate(type, args) : type;
  }

  #register(type: Type, path: string[]): void {
    type.outer = this.types.get(type.namespace)?.[0];
    type.outer?.nested.set(type.name, type);
    append(this.types, type.fullName, type);
    append(this.#bySimpleName, type.name, type);
    if (type.outer) return;
    path.forEach((_, i) => this.namespaces.add(path.slice(0, i + 1).join(".")));
  }

  #link(type: Type, supertypes: string[]): void {
    for (const text of supertypes) {
      const supertype = this.type(text, type.typeArguments);
      if (supertype.kind === "interface") type.interfaces.push(supertype);
      else type.base = supertype;
    }
  }

  #addMembers(owner: Type, members: Members): void {
    for (const [signature, code] of Object.entries(members)) {
      const [, modifiers, result, name, generics, list] = MEMBER.exec(
        signature,
      )!;
      const own = typeParameters(generics);
      const inScope = [...own, ...owner.typeArguments];
      const written = splitList(list).map((text) => PARAMETER.exec(text)!);
      const method: Method = {
        kind: "method",
        name,
        owner,
        isStatic: /static|const/.test(modifiers),
        type: result ? this.type(result.replace(/\?$/, ""), inScope) : VOID,
        typeParameters: own,
        parameters: written.filter(([, mode]) => mode !== "typeof")
          .map((parts) => this.#parameter(parts, inScope)),
        passedTypes: written.filter(([, mode]) => mode === "typeof")
          .map(([, , text]) => this.type(text, inScope)),
        isExtension: written[0]?.[1] === "this",
        isFactory: name === "new" &&
          !(owner.allocate && owner.kind === "class"),
      };
      if (modifiers.includes("const")) addConstant(method, code);
      else if (signature.endsWith(")")) {
        if (modifiers.includes("virtual")) method.key = keyOf(method);
        const run = (code ?? undefined) as Native | undefined;
        owner.add({
          ...method,
          code: run && (this.adapt?.(method, run) ?? run),
        });
      } else {
        const value = this.#parameter(PARAMETER.exec(result)!, inScope);
        addProperty(method, value, code as Native | Accessors);
      }
    }
  }

  #parameter(
    [, mode, text, mayBeNull, name = ""]: string[],
    inScope: Type[],
  ): Parameter {
    const type = this.type(text, inScope);
    const takesAnything = type.kind === "parameter" ||
      type === this.builtIn("object");
    return {
      name,
      type,
      byReference: mode === "ref",
      isRest: mode === "params",
      refusesNull: isReference(type) && !takesAnything && !mayBeNull &&
        mode !== "ref",
    };
  }
}

export function keyOf({ name, parameters }: Method): string {
  return `${name}(${parameters.map(({ type }) => type).join(", ")})`;
}

/** The same code under each of several signatures, which stand between bars. */
export function each(signatures: string, code: Members[string]): Members {
  return Object.fromEntries(
    signatures.split("|").map((signature) => [signature.trim(), code]),
  );
}

/** Makes members from each of some names, which stand between spaces. */
export function forNames(
  names: string,
  members: (name: string, index: number) => Members,
): Members {
  return Object.assign({}, ...names.trim().split(/\s+/).map(members));
}

/** A property that is kept in a field of the library's object. */
export function stored<Owner>(key: keyof Owner): Accessors {
  return {
    get: (owner: Owner) => owner[key],
    set: (owner: Owner, value: Owner[keyof Owner]) => owner[key] = value,
  };
}

/** For members that change nothing that a person could see or a program could notice. */
export function harmless(): null {
  return null;
}

function addConstant({ name, owner, type }: Method, value: Value): void {
  owner.add({
    kind: "field",
    name,
    owner,
    type,
    isStatic: true,
    isReadOnly: true,
    index: -1,
    constant: () => ({ value }),
  });
}

function addProperty(
  shape: Method,
  value: Parameter,
  code: Native | Accessors,
): void {
  const { get, set } = typeof code === "function"
    ? { get: code, set: undefined }
    : code;
  const { owner, type, isStatic } = shape;
  const parameters = [...shape.parameters, value];
  owner.add({
    kind: "property",
    name: shape.name === "this" ? "this[]" : shape.name,
    owner,
    type,
    isStatic,
    getter: get && { ...shape, code: get },
    setter: set && { ...shape, type: VOID, parameters, code: set },
  });
}

function typeParameters(list: string | undefined): Type[] {
  return splitList(list).map((name) => new Type("parameter", name));
}

/** Splits at the commas that are outside angle brackets. */
function splitList(list = ""): string[] {
  const items = [""];
  let depth = 0;
  for (const character of list) {
    if (character === "<") depth++;
    if (character === ">") depth--;
    if (character === "," && depth === 0) items.push("");
    else items[items.length - 1] += character;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

export function append<Key, Item>(
  map: Map<Key, Item[]>,
  key: Key,
  item: Item,
): void {
  map.set(key, [...map.get(key) ?? [], item]);
}
