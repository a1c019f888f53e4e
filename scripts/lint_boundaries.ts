// Lint rules for the boundaries that the type checker can't check. docs/architecture.md gives the reasons.
// A test runs them over the source: with this plugin listed in deno.json, `deno lint` 2.9.6
// sometimes crashes.
import { dirname, relative, resolve } from "node:path";

/** What each folder may import: other folders, and packages. */
const MAY_IMPORT: Record<string, string[]> = {
  engine: ["engine"],
  runtime: ["runtime", "engine", "decimal.js", "leven", "web-tree-sitter"],
  checker: [
    "checker",
    "runtime",
    "engine",
    "@exodus",
    "fflate",
    "image-meta",
    "js-yaml",
    "leven",
    "papaparse",
    "yaml",
    "zod",
  ],
  exercises: ["exercises", "checker", "runtime", "engine"],
  workers: [
    "workers",
    "exercises",
    "checker",
    "runtime",
    "engine",
    "this-exercise",
  ],
  islands: [
    "islands",
    "workers",
    "exercises",
    "checker",
    "runtime",
    "engine",
    "this-exercise",
    "static",
    "@codemirror",
    "@lezer",
    "fflate",
    "idb-keyval",
    "preact",
    "uqr",
  ],
};
const SERVER_ONLY = "exercises/login/rules.ts";
const PURE = ["engine", "runtime", "checker", "exercises"];
/** The rest of Math may differ between browsers in its last digit, or isn't repeatable at all. */
const EXACT_MATH = [
  "abs",
  "ceil",
  "floor",
  "imul",
  "max",
  "min",
  "round",
  "sign",
  "sqrt",
  "trunc",
];

function fromRoot(path: string): string {
  return relative(resolve(import.meta.dirname!, ".."), path).replaceAll(
    "\\",
    "/",
  );
}

const plugin: Deno.lint.Plugin = {
  name: "windfall",
  rules: {
    "imports": {
      create(context) {
        const { filename } = context;
        const folder = fromRoot(filename).split("/")[0];
        function check(
          node:
            | Deno.lint.ImportDeclaration
            | Deno.lint.ExportNamedDeclaration
            | Deno.lint.ExportAllDeclaration,
        ): void {
          if (!node.source || !MAY_IMPORT[folder]) return;
          const specifier = node.source.value;
          const target = specifier.startsWith(".")
            ? fromRoot(resolve(dirname(filename), specifier))
            : specifier;
          const isTypeOnly = "importKind" in node && node.importKind === "type";
          if (
            !MAY_IMPORT[folder].includes(target.split("/")[0]) ||
            target === SERVER_ONLY && !isTypeOnly
          ) {
            context.report({
              node,
              message: `${folder}/ may not import ${target}.`,
            });
          }
        }
        return {
          ImportDeclaration: check,
          ExportNamedDeclaration: check,
          ExportAllDeclaration: check,
        };
      },
    },
    "report-only-logs": {
      create(context) {
        const complain = (node: Deno.lint.Node): void =>
          context.report({
            node,
            message:
              "Students are told that they may leave report(…) out, so it must change nothing.",
          });
        return {
          'CallExpression[callee.name="report"] UpdateExpression': complain,
          'CallExpression[callee.name="report"] AssignmentExpression': complain,
        };
      },
    },
    "repeatable": {
      create(context) {
        const { filename } = context;
        const folder = fromRoot(filename).split("/")[0];
        if (!PURE.includes(folder)) return {};
        // A student's own program may call the rest of Math, so the runtime must.
        const mayUse = (name: string) =>
          folder === "runtime" ? name !== "random" : EXACT_MATH.includes(name);
        return {
          'MemberExpression[object.name="Math"]'(
            node: Deno.lint.MemberExpression,
          ): void {
            const { property, computed } = node;
            const name = property.type === "Identifier" && !computed
              ? property.name
              : "";
            if (mayUse(name)) return;
            context.report({
              node,
              message:
                "This part of Math doesn't give the same result everywhere.",
            });
          },
          'Identifier[name="Date"]'(node: Deno.lint.Identifier): void {
            context.report({
              node,
              message: "The rules have no clock but their ticks.",
            });
          },
        };
      },
    },
  },
};

export default plugin;
