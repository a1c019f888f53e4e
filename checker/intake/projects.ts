// Sorts loose files into the programs that they belong to.
import { strFromU8 } from "fflate";
import type { Language, Source } from "../../runtime/mod.ts";
import { groupBy } from "../statistics.ts";
import { Refusal } from "./limits.ts";
import {
  extensionOf,
  folderOf,
  isMedia,
  lastPart,
  pathFrom,
  tidyPath,
  withoutExtension,
} from "./paths.ts";
import { hasMain, rivalsAmong } from "./rivals.ts";
import type { Unpacked } from "./unpack.ts";

/** One program. Its paths start from its own folder. */
export interface Project {
  /** No two projects of one upload have the same name. */
  name: string;
  language: Language;
  sources: Source[];
  /** The files that aren't code, such as pictures and sounds. */
  otherFiles: string[];
  /** Those of them that are pictures, sounds or texts, as far as they fit `INTAKE_LIMITS.mediaBytes`. */
  media?: { path: string; bytes: Uint8Array }[];
  /** The `order` of the upload that it came in. */
  order?: number;
}

/** A project whose paths still start from the top of the upload. */
interface Group {
  language: Language;
  folder: string;
  /** The folder or file that it is named after. */
  namesake: string;
  sources: Source[];
}

const DRAW = /^\s*(public\s+)?void\s+draw\s*\(\s*\)/m;
const SETUP = /^\s*(public\s+)?void\s+setup\s*\(\s*\)/m;
const SIZE = /^\s*size\s*\(/m;
const CLASS = /^(?:public\s+)?class\s+(\w+)/gm;
const FORM = /:\s*[\w.]*Form\b/;

export function findProjects(files: Unpacked[]): Project[] {
  const filesOf = (extension: string): Unpacked[] =>
    files.filter(({ path, bytes }) => bytes && extensionOf(path) === extension);
  const read = (extension: string): Source[] =>
    filesOf(extension).map(toSource);
  const groups = [
    ...groupSketches(read("pde"), filesOf("java")),
    ...withLibraries(groupForms(read("cs"), read("resx"), read("csproj"))),
  ].sort((a, b) => a.namesake < b.namesake ? -1 : 1);
  const others = files.filter(({ path, bytes }) => !bytes || isMedia(path));
  const names = groups.map(({ namesake }) => lastPart(namesake));

  return groups.map(({ language, folder, namesake, sources }, index) => ({
    name: names.indexOf(names[index]) === names.lastIndexOf(names[index])
      ? names[index]
      : `${namesake} (${language === "csharp" ? "C#" : "Processing"})`,
    language,
    sources: sources.map(({ path, text }) => ({
      path: pathFrom(folder, path),
      text,
    })),
    ...filesWithin(folder, others),
    order: files.find(({ path }) => path === sources[0].path)!.order,
  }));
}

function filesWithin(
  folder: string,
  others: Unpacked[],
): Pick<Project, "otherFiles" | "media"> {
  const within = others.filter(({ path }) => path.startsWith(folder))
    .map(({ path, bytes }) => ({ path: path.slice(folder.length), bytes }));
  return {
    otherFiles: within.map(({ path }) => path),
    media: within.flatMap(({ path, bytes }) => bytes ? { path, bytes } : []),
  };
}

function toSource({ path, bytes }: Unpacked): Source {
  const text = strFromU8(bytes!);
  if (text.includes("\0")) {
    throw new Refusal(
      `${lastPart(path)} isn't plain UTF-8 text. ` +
        "Save it again as UTF-8 in your editor.",
    );
  }
  return { path, text };
}

/** A sketch is a folder of tabs, unless several of them are each a whole sketch. */
function groupSketches(tabs: Source[], javaFiles: Unpacked[]): Group[] {
  return [...groupBy(tabs, ({ path }) => folderOf(path))].flatMap(
    ([folder, sources]) => {
      const mains = wholeSketches(sources);
      const namesake = nameAfter(folder, mains[0] ?? sources[0]);
      return splitAmong(mains, {
        language: "processing",
        folder,
        namesake,
        sources: [...sources, ...javaTabs(sources, javaFiles)],
      });
    },
  );
}

/** Beside others, a tab that opens a window is a sketch too, though it may have no `draw()`. */
function wholeSketches(tabs: Source[]): Source[] {
  const animated = tabs.filter(({ text }) =>
    SETUP.test(text) && DRAW.test(text)
  );
  const sized = tabs.filter(({ text }) => SIZE.test(text));
  return sized.length > 1 && !tabs.some(isNamedAfterFolder)
    ? [...new Set([...animated, ...sized])]
    : animated;
}

/** Processing gives its main tab the name of the sketch's folder. */
function isNamedAfterFolder({ path }: Source): boolean {
  return `/${folderOf(path)}`.endsWith(`/${withoutExtension(lastPart(path))}/`);
}

/** One that is named after a .pde tab isn't a tab, but what an export has made of the sketch. */
function javaTabs(tabs: Source[], javaFiles: Unpacked[]): Source[] {
  const taken = tabs.map(({ path }) => withoutExtension(path));
  return javaFiles.filter(({ path }) =>
    folderOf(path) === folderOf(tabs[0].path) &&
    !taken.includes(withoutExtension(path))
  ).map(toSource);
}

/** Each of several files that can't be in one program makes its own, with all the other files. */
function splitAmong(rivals: Source[], group: Group): Group[] {
  if (rivals.length < 2) return [group];
  const shared = group.sources.filter((source) => !rivals.includes(source));
  return rivals.map((rival) => ({
    ...group,
    namesake: withoutExtension(rival.path),
    sources: [rival, ...shared.filter((other) => !clash(rival, other))],
  }));
}

/** Of loose tabs that define the same class, one must belong to another sketch. */
function clash(a: Source, b: Source): boolean {
  const [ours, theirs] = [a, b].map(({ path, text }) =>
    extensionOf(path) === "pde"
      ? [...text.matchAll(CLASS)].map(([, name]) => name)
      : []
  );
  return ours.some((name) => theirs.includes(name));
}

/** A C# file belongs to the nearest project file above it, or else to the nearest `Main`. */
function groupForms(
  code: Source[],
  resources: Source[],
  projectFiles: Source[],
): Group[] {
  const mains = code.filter(hasMain);
  const [withProject, withMain, withCode] = [projectFiles, mains, code].map(
    (sources) => new Set(sources.map(({ path }) => folderOf(path))),
  );
  function homeOf({ path }: Source): string {
    const above = foldersAbove(path);
    return above.findLast((folder) => withProject.has(folder)) ??
      above.findLast((folder) => withMain.has(folder)) ??
      above.find((folder) => withCode.has(folder)) ?? folderOf(path);
  }

  const resourcesByHome = groupBy(resources, homeOf);
  return [...groupBy(code, homeOf)].flatMap(([folder, sources]) => {
    const projectFile = projectFiles.find(({ path }) =>
      folderOf(path) === folder
    );
    return splitAmong(projectFile ? [] : rivalsAmong(sources), {
      language: "csharp",
      folder,
      namesake: nameAfter(
        folder,
        projectFile ?? sources.find(({ text }) => FORM.test(text)) ??
          sources[0],
      ),
      sources: [
        ...projectFile ? listedIn(projectFile, sources) : sources,
        ...resourcesByHome.get(folder) ?? [],
        ...projectFile ? [projectFile] : [],
      ],
    });
  });
}

/** A class library that a project refers to is a part of that program, and isn't one itself. */
function withLibraries(groups: Group[]): Group[] {
  const libraries = groups.filter(({ sources }) => !sources.some(hasMain));
  const direct = new Map(groups.map((group) => {
    const names = referencesOf(group);
    return [
      group,
      libraries.filter((library) =>
        library !== group &&
        names.includes(lastPart(projectFileOf(library)?.path ?? ""))
      ),
    ];
  }));
  const used = new Set([...direct.values()].flat());
  return groups.filter((group) => !used.has(group)).map((group) => {
    const parts = new Set([group]);
    for (const part of parts) {
      for (const library of direct.get(part)!) parts.add(library);
    }
    const code = [...parts].slice(1).flatMap(({ sources }) => sources)
      .filter(({ path }) => extensionOf(path) !== "csproj");
    return { ...group, sources: [...group.sources, ...code] };
  });
}

function projectFileOf({ sources }: Group): Source | undefined {
  return sources.find(({ path }) => extensionOf(path) === "csproj");
}

/** The names of the project files that its own refers to. */
function referencesOf(group: Group): string[] {
  const text = projectFileOf(group)?.text ?? "";
  return [...text.matchAll(/<ProjectReference Include="([^"]+)"/g)]
    .map(([, path]) => lastPart(tidyPath(path)));
}

/** An older project file lists its code. A file that it leaves out may well not compile. */
function listedIn(projectFile: Source, sources: Source[]): Source[] {
  const listed = [...projectFile.text.matchAll(/<Compile Include="([^"]*)"/g)]
    .map(([, path]) =>
      tidyPath(folderOf(projectFile.path) + path).toLowerCase()
    );
  const kept = sources.filter(({ path }) =>
    listed.includes(path.toLowerCase())
  );
  // If the list doesn't fit the files, as after a renaming, it says nothing about them.
  const isUsable = kept.length > 0 && kept.length === listed.length &&
    !/<Project Sdk=/.test(projectFile.text);
  return isUsable ? kept : sources;
}

function nameAfter(folder: string, file: Source): string {
  return folder ? folder.slice(0, -1) : withoutExtension(file.path);
}

/** Outermost first. */
function foldersAbove(path: string): string[] {
  const slashes = [...path.matchAll(/\//g)];
  return ["", ...slashes.map(({ index }) => path.slice(0, index + 1))];
}
