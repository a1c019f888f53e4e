// The assignments in examples/, each published with its solution for the teacher's page.
import { readAssignment } from "../../checker/assignment/read.ts";
import { entriesOf } from "../../checker/class/stored.ts";
import { intake, INTAKE_LIMITS } from "../../checker/mod.ts";
import { listFiles, openFile } from "../../cli/files.ts";
import type { Manifest } from "../../routes/site.ts";
import { publish } from "./publish.ts";

export function publishExamples(): Promise<Manifest["examples"]> {
  const names = [...Deno.readDirSync("examples")].filter(({ isDirectory }) =>
    isDirectory
  ).map(({ name }) => name).sort();
  return Promise.all(names.map(async (name) => {
    const text = await Deno.readTextFile(`examples/${name}/assignment.yaml`);
    const { file, errors } = readAssignment(text);
    if (!file) throw new Error(`examples/${name}: ${errors[0].message}`);
    const [solution] = intake(
      entriesOf(listFiles(`examples/${name}`, INTAKE_LIMITS.files), openFile),
    ).projects;
    return {
      title: file.title,
      url: await publish(
        `example-${name}.json`,
        JSON.stringify({ text, solution }),
      ),
    };
  }));
}
