// A project's `Settings.Default`. Each starts as it would on a first run.
import { addFamily } from "./family.ts";
import { each, harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import type { Property } from "../../evaluator/types.ts";
import { defaultValue, Instance, type Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import { desktop } from "../desktop.ts";
import { asType } from "./cell_values.ts";

class Settings extends Instance {
  readonly values = new Map<string, Value>();

  read(name: string): Value {
    if (this.values.has(name)) return this.values.get(name);
    const [property] = this.type.members.get(name) as Property[] ?? [];
    const text = desktop().resources.settings.get(name);
    if (
      !property || text === undefined && defaultValue(property.type) !== null
    ) {
      throw unsupported(`the setting "${name}"`);
    }
    return text === undefined ? null : asType(text, property.type);
  }
}

addFamily(() => {
  library.define("class System.Configuration.SettingsBase");
  library.define(
    "class System.Configuration.ApplicationSettingsBase : SettingsBase",
    {
      "static SettingsBase Synchronized(SettingsBase)": (settings: Settings) =>
        settings,
      "object this[string]": {
        get: (settings: Settings, name: string) => settings.read(name),
        set: ({ values }: Settings, name: string, value: Value) =>
          values.set(name, value),
      },
      "void Reset()": ({ values }: Settings) => values.clear(),
      ...each("new() | void Save()", harmless),
    },
    { allocate: () => new Settings() },
  );
});
