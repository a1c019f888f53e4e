import { INTAKE_LIMITS } from "../../checker/intake/limits.ts";
import { isMedia, lastPart } from "../../checker/intake/paths.ts";
import type { GivenFile } from "../../workers/check/protocol.ts";
import type { Draft } from "./draft.ts";

/** Pictures, sounds and texts that are given by themselves are for the program in the editor. It says whether these were. */
export async function addToDraft(
  files: GivenFile[],
  draft: Draft,
): Promise<boolean> {
  const { project } = draft.value;
  const size = files.reduce((sum, { file }) => sum + file.size, 0);
  const areMedia = files.length > 0 && size <= INTAKE_LIMITS.mediaBytes &&
    files.every(({ path }) => isMedia(path));
  if (!project || !areMedia) return false;
  const folder = project.language === "processing" ? "data/" : "";
  const media = await Promise.all(files.map(async ({ path, file }) => ({
    path: folder + lastPart(path),
    bytes: new Uint8Array(await file.arrayBuffer()),
  }))).catch(() => undefined);
  if (media) draft.addMedia(media);
  return media !== undefined;
}
