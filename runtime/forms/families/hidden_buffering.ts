// A copied trick against flicker: setting a control's protected `DoubleBuffered` by reflection.
import { addFamily } from "./family.ts";
import { each, harmless } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import { Instance, type Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";

function findProperty(_type: Value, name: string): Instance {
  if (name !== "DoubleBuffered") {
    throw unsupported(`reflection on "${name.slice(0, 40)}"`);
  }
  return new Instance();
}

addFamily(() => {
  library.defineEnum(
    "System.Reflection.BindingFlags",
    "Default Instance=4 Static=8 Public=16 NonPublic=32 SetProperty=8192",
  );
  library.define(
    "class System.Reflection.PropertyInfo : MemberInfo",
    each(
      "void SetValue(object, object) | void SetValue(object, object, object[]?)",
      harmless,
    ),
  );
  library.extend(
    library.type("Type"),
    each(
      "PropertyInfo GetProperty(string, BindingFlags) | void InvokeMember(string, BindingFlags, object, object, object[])",
      findProperty,
    ),
  );
});
