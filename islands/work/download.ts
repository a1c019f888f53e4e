import { strToU8, zipSync } from "fflate";
import {
  extensionOf,
  lastPart,
  withoutExtension,
} from "../../checker/intake/paths.ts";
import type { Project } from "../../checker/intake/projects.ts";
import { wholeSketches } from "../../checker/intake/sketches.ts";
import { save } from "../ui/save.ts";

/** With this, Visual Studio and `dotnet run` open a form that was typed here. */
const PROJECT_FILE = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>WinExe</OutputType>
    <TargetFramework>net8.0-windows</TargetFramework>
    <UseWindowsForms>true</UseWindowsForms>
    <ImplicitUsings>enable</ImplicitUsings>
  </PropertyGroup>
</Project>
`;

/** Saves a zip of the program's folder, as it would be handed in. */
export function download(
  { name, language, sources, media = [] }: Project,
): void {
  // Processing opens a sketch only from a folder with its main tab's name.
  const [main = sources[0]] = wholeSketches(sources);
  const folder = language === "processing"
    ? withoutExtension(main.path)
    : lastPart(name);
  const isTypedForm = language === "csharp" && sources.length === 1 &&
    extensionOf(main.path) === "cs";
  const texts = isTypedForm
    ? [...sources, { path: `${folder}.csproj`, text: PROJECT_FILE }]
    : sources;
  const files = [
    ...texts.map(({ path, text }) => ({ path, bytes: strToU8(text) })),
    ...media,
  ].map(({ path, bytes }) => [
    // A class library lies beside the project's own folder.
    path.startsWith("../")
      ? path.replace(/^(\.\.\/)+/, "")
      : `${folder}/${path}`,
    bytes,
  ]);
  const zip = zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>;
  save(new Blob([zip], { type: "application/zip" }), `${folder}.zip`);
}
