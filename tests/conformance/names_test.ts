// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { memberNames, supertypes } from "../../runtime/binder/hierarchy.ts";
import { isOneSlipFrom } from "../../runtime/binder/unknown_names.ts";
import { dialect as csharp } from "../../runtime/forms/dialect.ts";
import { FAMILIES } from "../../runtime/forms/families/load.ts";
import { dialect as java } from "../../runtime/processing/dialect.ts";
import { FAMILIES as SKETCH_FAMILIES } from "../../runtime/processing/families/load.ts";
import { runCSharp, runSketches } from "./real.ts";

await Promise.all([...FAMILIES, ...SKETCH_FAMILIES].map(([, load]) => load()));

function typesOf({ library }) {
  return [...new Set([...library.types.values()].flat())];
}

/** A type from each assembly. */
const ANCHORS = [
  "object",
  "Uri",
  "Enumerable",
  "System.Data.DataTable",
  "System.Drawing.Color",
  "System.Windows.Forms.Form",
]
  .map((name) => `typeof(${name})`);

function quotedName({ outer, name, fullName, typeArguments: { length } }) {
  return `"${outer ? `${outer.fullName}+${name}` : fullName}${
    length ? `\`${length}` : ""
  }"`;
}

/** Each of `lines` has the real members of the type at its position. */
function calledMisspelt(dialect, types, lines) {
  expect(lines.join(" ").split(" ").length).toBeGreaterThan(1000);
  return [
    ...new Set(types.flatMap((type, i) => {
      const ours = memberNames(dialect, type);
      return lines[i].split(" ").filter((name) =>
        !ours.includes(name) && dialect.isMisspelt(type, name) &&
        ours.some((other) => isOneSlipFrom(name, other))
      );
    })),
  ].sort();
}

Deno.test("no real member of a .NET type is called a misspelling", async () => {
  const types = typesOf(csharp);
  const names = types.map(quotedName);
  const lines = await runCSharp(
    `using System; using System.Linq; using System.Reflection;
    class Program {
    static bool CanBeNamed(MemberInfo member) {
      var method = member is PropertyInfo ? ((PropertyInfo)member).GetAccessors(true)[0] : member is EventInfo ? ((EventInfo)member).AddMethod : member as MethodBase;
      if (method != null) return method.IsPublic || method.IsFamily || method.IsFamilyOrAssembly;
      return member is FieldInfo ? ((FieldInfo)member).IsPublic : ((Type)member).IsNestedPublic;
    }
    static void Main() {
      var anchors = new[] { ${ANCHORS} };
      var flags = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.FlattenHierarchy;
      foreach (var name in new[] { ${names} }) {
        var found = anchors.Select(t => t.Assembly.GetType(name)).Where(t => t != null).Concat(new[] { typeof(Enumerable) });
        Console.WriteLine(string.Join(" ", found.SelectMany(t => t.GetMembers(flags)).Where(CanBeNamed).Select(m => m.Name).Distinct()));
      }
    } }`,
  );
  expect(calledMisspelt(csharp, types, lines)).toEqual([]);
});

Deno.test("a .NET class has each of its real base classes that we know", async () => {
  const types = typesOf(csharp).filter(({ kind }) => kind === "class");
  const lines = await runCSharp(
    `using System; using System.Linq;
    class Program { static void Main() {
      foreach (var name in new[] { ${types.map(quotedName)} }) {
        var type = new[] { ${ANCHORS} }.Select(t => t.Assembly.GetType(name)).FirstOrDefault(t => t != null);
        for (; type != null; type = type.BaseType) Console.Write('"' + type.FullName + "\\" ");
        Console.WriteLine();
      }
    } }`,
  );
  const lacking = types.flatMap((type, i) =>
    types.filter((base) =>
      lines[i].includes(quotedName(base)) &&
      !supertypes(csharp, type).includes(base)
    ).map((base) => `${type} : ${base}`)
  );
  // We have too little of these two for their bases to matter.
  expect(lacking).toEqual(["Type : MemberInfo", "Guid : ValueType"]);
});

Deno.test("no real member of a Java class is called a misspelling", async () => {
  const types = typesOf(java).filter(({ namespace, outer }) =>
    namespace.startsWith("java.") && !outer
  );
  const [lines] = await runSketches([`void setup() {
    for (String name : new String[] { ${
    types.map(({ fullName }) => `"${fullName}"`)
  } }) {
      String line = "";
      try {
        for (java.lang.reflect.Member m : Class.forName(name).getMethods()) line += m.getName() + " ";
        for (java.lang.reflect.Member m : Class.forName(name).getFields()) line += m.getName() + " ";
      } catch (ClassNotFoundException e) { }
      println(line);
    }
  }`]);
  expect(calledMisspelt(java, types, lines)).toEqual([]);
});
