import {
  bindProgram,
  type BoundProgram,
  type DeclaredType,
} from "../binder/declarations.ts";
import { withLostLetters } from "../csharp/lost_letters.ts";
import { frameworkOf, mayHaveImplicitUsings } from "../csharp/project.ts";
import { readFiles } from "../csharp/read_files.ts";
import { Routine } from "../evaluator/code.ts";
import type { Method } from "../evaluator/types.ts";
import { Sequence } from "../evaluator/values.ts";
import { mistake, unsupported } from "../problem.ts";
import type { Asset, Program, Source } from "../program.ts";
import { programOf } from "../run.ts";
import {
  methodDeclaration,
  statementOf,
  staticCall,
  typeDeclaration,
} from "../syntax/builders.ts";
import type { Parse } from "../syntax/parser.ts";
import type { MemberDeclaration, TopLevelType } from "../syntax/tree.ts";
import { dialect } from "./dialect.ts";
import { Desktop } from "./desktop.ts";
import { withoutIdleComponents } from "./idle_components.ts";
import { standInResources, withoutBlame } from "./missing_resources.ts";
import { readResources } from "./resources.ts";

/** Windows Forms comes first, so that `Timer` means its timer. */
const IMPLICIT_IMPORTS = [
  "System.Windows.Forms",
  "System",
  "System.Collections.Generic",
  "System.Drawing",
  "System.IO",
  "System.Linq",
  "System.Threading",
  "System.Threading.Tasks",
];

export function compile(
  sources: Source[],
  assets: Asset[],
  parse: Parse,
): Program {
  const code = withoutIdleComponents(withLostLetters(
    sources.filter(({ path }) => /\.cs$/i.test(path)),
  ));
  const resources = readResources(sources);
  const standIn = standInResources(code, assets, resources);
  const implicit = mayHaveImplicitUsings(sources) ? IMPLICIT_IMPORTS : [];
  let program: BoundProgram;
  try {
    program = bind(standIn ? [...code, standIn] : code, parse, implicit);
  } catch (error) {
    throw standIn ? withoutBlame(error) : error;
  }
  const main = findMain(program.types, sources);
  const callMain = () => ({
    target: main.code!,
    args: main.parameters.map(({ type }) =>
      Object.assign(new Sequence(), { type })
    ),
  });
  const framework = frameworkOf(sources);
  return programOf(
    program,
    main.place!,
    assets,
    (showFrame) => new Desktop(callMain, framework, resources, showFrame),
  );
}

function bind(code: Source[], parse: Parse, implicit: string[]): BoundProgram {
  const types = readFiles(code, parse, implicit);
  if (!types.some(({ declaration }) => declaration.members.some(isMain))) {
    types.push(...starterOf(types, code));
  }
  return bindProgram(dialect, types);
}

function isMain({ kind, name, modifiers }: MemberDeclaration): boolean {
  return kind === "method" && name === "Main" && modifiers.has("static");
}

/** Students often leave out `Program.cs`, which they didn't write. The main form is one that no code makes. */
function starterOf(types: TopLevelType[], sources: Source[]): TopLevelType[] {
  const forms = types.filter(({ declaration }) =>
    declaration.supertypes.some((type) =>
      type.kind === "named" && type.path.at(-1) === "Form"
    )
  );
  const isMade = ({ declaration }: TopLevelType) =>
    sources.some(({ text }) => text.includes(`new ${declaration.name}(`));
  const form = forms.find((form) => !isMade(form)) ?? forms[0];
  if (!form) return [];
  const { name, place } = form.declaration;
  const type = { kind: "named" as const, path: [name], args: [], place };
  const run = staticCall("System.Windows.Forms.Application", "Run", [{
    kind: "new",
    type,
    args: [],
    place,
  }], place);
  const members = [
    methodDeclaration("Main", place, { body: statementOf(run) }),
  ];
  return [{
    declaration: typeDeclaration("The program", place, { members }),
    imports: form.imports,
  }];
}

/** Of several, it takes one whose file starts a form. */
function findMain(types: DeclaredType[], sources: Source[]): Method {
  const owners = types.filter(({ parts }) =>
    parts.some(({ syntax }) => syntax.members.some(isMain))
  );
  const mains = owners.filter(({ type }) => !type.gap).flatMap(({ methods }) =>
    methods
  )
    .filter(({ syntax, method }) =>
      isMain(syntax) && method.code instanceof Routine &&
      method.parameters.every(({ type }) => String(type) === "string[]")
    )
    .map(({ method }) => method);
  const startsForm = ({ place }: Method) =>
    sources.some(({ path, text }) =>
      path === place!.file && text.includes("Application.Run")
    );
  const main = mains.find(startsForm) ?? mains[0];
  if (main) return main;
  const isLibrary = ({ path, text }: Source) =>
    /\.csproj$/i.test(path) && !/<OutputType>\s*(Win)?Exe/i.test(text);
  if (sources.some(isLibrary)) {
    throw unsupported("a class library without the program that uses it");
  }
  if (sources.some(({ path }) => /\.xaml\.cs$/i.test(path))) {
    throw unsupported("a WPF program");
  }
  throw owners[0]?.type.gap ??
    mistake(
      "There is no Main method and no form here, so there is nothing to run.",
    );
}
