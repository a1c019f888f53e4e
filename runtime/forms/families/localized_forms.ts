// A form that is `Localizable` keeps its controls' properties in its `.resx` file.
import { addFamily } from "./family.ts";
import { library } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { Method, Property, Type } from "../../evaluator/types.ts";
import type { Instance, Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import { desktop } from "../desktop.ts";
import { loadBitmap } from "../media.ts";

const FONT = /^(.+?), ([\d.]+)pt(?:, style=(.+))?$/;

function flagsOf({ members }: Type, names: string): number {
  return names.split(", ").reduce((flags, name) => {
    const [constant] = members.get(name) ?? [];
    if (constant?.kind !== "field") throw unsupported(`the setting "${name}"`);
    return flags | constant.constant!()!.value as number;
  }, 0);
}

/** Calls the constructor that takes as many values as these. */
function* made(type: Type, args: Value[]): Task<Value> {
  const fitting = (type.members.get("new") as Method[] ?? []).find((
    { parameters },
  ) =>
    parameters.length === args.length &&
    parameters.every(({ type }, i) =>
      (type.keyword === "string") === (typeof args[i] === "string")
    )
  );
  if (!fitting?.isFactory) {
    throw unsupported(`a ${type} in a form's .resx file`);
  }
  return Object.assign((yield { target: fitting.code!, args }) as Instance, {
    type,
  });
}

function* valueOf(type: Type, text: string, name: string): Task<Value> {
  if (type.keyword === "string") return text;
  if (type.primitive) {
    return type.primitive === "bool" ? text === "True" : Number(text);
  }
  if (type.kind === "enum") return flagsOf(type, text);
  if (type.name === "Icon") return null;
  if (type.name === "Image") return loadBitmap(name);
  const [, family, size, style = "Regular"] = FONT.exec(text) ?? [];
  if (family) {
    return yield* made(type, [
      family,
      Number(size),
      flagsOf(library.type("FontStyle"), style),
    ]);
  }
  const numbers = text.split(",").map(Number);
  if (numbers.some(isNaN)) {
    throw unsupported(`"${text.slice(0, 40)}" in a form's .resx file`);
  }
  return yield* made(type, numbers);
}

function propertyNamed(
  type: Type | undefined,
  name: string,
): Property | undefined {
  if (!type) return undefined;
  const [member] = type.definition.members.get(name) ?? [];
  return member?.kind === "property" ? member : propertyNamed(type.base, name);
}

/** The form is known by the file of the code that asks. */
function* apply(_: Value, control: Instance, controlName: string): Task {
  const path = machine.source().file.replace(/(\.designer)?\.cs$/i, ".resx");
  const entries = desktop().resources.byFile.get(path);
  if (!entries) throw unsupported("a form whose .resx file wasn't given");
  machine.spend(entries.size);
  // The real ones are applied in the order of their names.
  const keys = [...entries.keys()].filter((key) =>
    key.startsWith(`${controlName}.`)
  ).sort();
  for (const key of keys) {
    const name = key.slice(controlName.length + 1);
    // The designer's code asks for these by itself.
    if (/^(Items\d*|ToolTip|Error|Icon(Alignment|Padding))$/.test(name)) {
      continue;
    }
    const { type, setter } = propertyNamed(control.type, name) ?? {};
    if (!setter) throw unsupported(`${control.type}.${name}`);
    const value = yield* valueOf(type!, entries.get(key)!, key);
    yield { target: setter.code!, args: [control, value] };
  }
}

addFamily(() => {
  library.extend(library.type("ComponentResourceManager"), {
    "void ApplyResources(object, string)": apply,
  });
});
