// `getClass()`, by which a sketch asks what kind of thing it has.
import { perRun } from "../../common/per_run.ts";
import type { Type } from "../../evaluator/types.ts";
import { Instance, type Value } from "../../evaluator/values.ts";
import { library } from "../../java/objects.ts";
import { addFamily } from "./family.ts";

class JavaClass extends Instance {
  constructor(readonly described: Type) {
    super();
  }
}

/** There is one object for each class, so `==` works on them. */
const classes = perRun(() => new Map<Type, JavaClass>());

function classOf(value: Value): JavaClass {
  const { definition } = typeof value === "string"
    ? library.builtIn("string")
    : (value as Instance).type;
  if (!classes().has(definition)) {
    classes().set(definition, new JavaClass(definition));
  }
  return classes().get(definition)!;
}

addFamily(() => {
  library.define("class java.lang.Class<T>", {
    "String getSimpleName()": ({ described }: JavaClass) => described.name,
  }, { instances: JavaClass });
  library.extend(library.builtIn("object"), {
    "Class<Object> getClass()": classOf,
  });
});
