// Sorts C# files into projects.
import type { Source } from "../../runtime/mod.ts";
import { groupBy } from "../statistics.ts";
import { formDefinedBy, hasForm, hasMain } from "./code.ts";
import {
  type Group,
  nameAfter,
  numberedApart,
  ownPath,
  splitAmong,
  type Upload,
  withoutCopies,
} from "./groups.ts";
import { isBackup, isCopy } from "./names.ts";
import {
  extensionOf,
  folderOf,
  foldersAbove,
  lastPart,
  tidyPath,
  withoutExtension,
} from "./paths.ts";

/** A C# file belongs to the nearest project file above it, or else to the nearest `Main`. */
export function groupForms(
  code: Upload[],
  resources: Upload[],
  projectFiles: Upload[],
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
  const groups = [...groupBy(code, homeOf)].flatMap(([folder, sources]) => {
    const projectFile = projectFileAmong(
      projectFiles.filter(({ path }) => folderOf(path) === folder),
    );
    const group: Group = {
      language: "csharp",
      folder,
      namesake: nameAfter(
        folder,
        projectFile ?? sources.find(hasForm) ?? sources[0],
      ),
      sources: [
        ...projectFile && listedIn(projectFile, sources) ||
          withoutCopies(withoutBackups(folder, sources)),
        ...resourcesByHome.get(folder) ?? [],
      ],
    };
    if (!projectFile) {
      return numberedApart(group).flatMap((set) =>
        splitAmong(rivalsAmong(set.sources), set)
      );
    }
    const paths = new Set(group.sources.map(({ path }) => path));
    const own = group.sources.filter((source) =>
      ownPath(source) === source.path || !paths.has(ownPath(source))
    );
    return { ...group, sources: [...own, projectFile] };
  });
  const programs = withLibraries(groups);
  return programs.every(isLibrary)
    ? programs
    : programs.filter((group) => !isLibrary(group));
}

/** A copy's name begins with the original's. Several originals can't say whose files are whose. */
function projectFileAmong(files: Upload[]): Upload | undefined {
  const [shortest] = [...files].sort((a, b) => a.path.length - b.path.length);
  const isOriginal = files.every(({ path, order }) =>
    path === shortest.path ||
    !order && path.startsWith(withoutExtension(shortest.path))
  );
  return isOriginal ? shortest : undefined;
}

/** An older project file lists its code. A file that it leaves out may well not compile. */
function listedIn(projectFile: Source, sources: Upload[]): Upload[] | false {
  const listed = [...projectFile.text.matchAll(/<Compile Include="([^"]*)"/g)]
    .map(([, path]) =>
      tidyPath(folderOf(projectFile.path) + path).toLowerCase()
    );
  const kept = sources.filter(({ path }) =>
    listed.includes(path.toLowerCase())
  );
  // If the list doesn't fit the files, as after a renaming, it says nothing about them.
  return kept.length > 0 && kept.length === listed.length &&
    !/<Project Sdk=/.test(projectFile.text) && kept;
}

/** Leaves out what lies in a folder of backups within the project's own. */
function withoutBackups(folder: string, sources: Upload[]): Upload[] {
  const current = sources.filter(({ path }) =>
    !folderOf(path).slice(folder.length).split("/")
      .some((name) => isBackup(name) || isCopy(name))
  );
  return current.length > 0 ? current : sources;
}

/** The files that couldn't be compiled together: they each have a `Main`, or define the same form. */
function rivalsAmong(sources: Upload[]): Upload[] {
  const byForm = groupBy(sources, formDefinedBy);
  byForm.delete(undefined);
  const sets = [sources.filter(hasMain), ...byForm.values()];
  return [...new Set(sets.filter(({ length }) => length > 1).flat())];
}

/** Such as a project of unit tests. */
function isLibrary(group: Group): boolean {
  const projectFile = projectFileOf(group);
  return projectFile !== undefined &&
    !/<OutputType>\s*(Win)?Exe/i.test(projectFile.text) &&
    !group.sources.some((source) => hasMain(source) || hasForm(source));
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
