// `==` asks whether two strings are one object. The library works on letters alone, so this
// stands between it and the program.
import type { Native } from "../evaluator/code.ts";
import type { Method, Type } from "../evaluator/types.ts";
import {
  Boxed,
  Instance,
  lettersOf,
  MadeText,
  Sequence,
  type Value,
} from "../evaluator/values.ts";

const keepers = new WeakSet<Native>();

/** Marks a library function that stores strings, or gives out ones that already exist. */
export function keeping<Run extends Native>(run: Run): Run {
  keepers.add(run);
  return run;
}

/** Lets a function take plain letters, and makes a new object of those that it gives. */
export function withTextIdentity(method: Method, run: Native): Native {
  const { owner, name, isStatic, isFactory, parameters } = method;
  const taken = [
    ...isStatic || isFactory ? [] : [owner],
    ...parameters.map(({ type }) => type),
  ].map(holdsText);
  const gives = holdsText(isFactory ? owner : method.type);
  if (keepers.has(run) || !gives && !taken.includes(true)) return run;
  return (...args: Value[]) => {
    const given = args.map((arg, i) => taken[i] ? mapped(arg, lettersOf) : arg);
    const result = run(...given as never[]);
    if (!gives) return result;
    if (name === "new") return new MadeText(result as string);
    return mapped(result, (letters) => objectFor(letters, args[0]));
  };
}

function holdsText({ keyword, kind, typeArguments }: Type): boolean {
  return (kind === "array" ? typeArguments[0].keyword : keyword) === "String";
}

function mapped(value: Value, change: (text: Value) => Value): Value {
  return value instanceof Sequence
    ? new Sequence(value.items.map(change))
    : change(value);
}

/** Java makes no new string where it has one to hand, as when `trim()` finds nothing to trim. */
function objectFor(letters: Value, source: Value): Value {
  if (typeof letters !== "string") return letters;
  if (letters === lettersOf(source)) return source;
  const isLiteral = letters === "" ||
    typeof (source instanceof Boxed ? source.value : source) === "boolean" ||
    source instanceof Instance && source.constantName() === letters;
  return isLiteral ? letters : new MadeText(letters);
}
