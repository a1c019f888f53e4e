// The usual ways in which a control keeps a property.
import { type Accessors, forNames, type Members } from "../binder/library.ts";
import { library } from "../csharp/objects.ts";
import type { Task } from "../evaluator/thread.ts";
import { defaultValue, type Value } from "../evaluator/values.ts";
import type { Control } from "./control.ts";
import { INTS } from "./geometry.ts";
import { layOut } from "./layout.ts";

/** Kept in a field, and seen on the screen. */
export function shown<Owner extends Control>(key: keyof Owner): Accessors {
  return {
    get: (control: Owner) => control[key],
    set: (control: Owner, value: Owner[keyof Owner]) => {
      control[key] = value;
      control.touch();
    },
  };
}

/** Kept in a field, and able to change the size of a control that sizes itself. */
export function sizing<Owner extends Control>(key: keyof Owner): Accessors {
  return {
    get: (control: Owner) => control[key],
    *set(control: Owner, value: Owner[keyof Owner]): Task {
      control[key] = value;
      control.touch();
      yield* control.setBounds({});
      if (control.arrangeChildren) yield* layOut(control);
    },
  };
}

export function sizeLimit(key: "minimumSize" | "maximumSize"): Accessors {
  return { ...sizing(key), get: (control: Control) => INTS.size(control[key]) };
}

/** Properties of one type that are harmless: they can be set and read back, and do nothing else. */
export function cosmetic(
  type: string,
  names: string,
  initial?: Value,
): Members {
  return forNames(names, (name) => ({
    [`${type} ${name}`]: {
      get: ({ settings }: Control) =>
        settings.get(name) ?? initial ??
          defaultValue(library.type(type.replace("?", ""))),
      set: ({ settings }: Control, value: Value) => settings.set(name, value),
    },
  }));
}

/** The same accessors, which also have their owner painted again. */
export function repainting(members: Members): Members {
  return Object.fromEntries(
    Object.entries(members).map(([signature, code]) => {
      const { get, set } = code as Required<Accessors>;
      return [signature, {
        get,
        set: (
          owner: { invalidate(): void },
          value: never,
        ) => (set(owner as never, value), owner.invalidate()),
      }];
    }),
  );
}
