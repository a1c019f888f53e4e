// The program's own pictures, decoded when they are first painted.
import type { Project } from "../../checker/intake/projects.ts";

/** Undefined while a picture loads, and for one that wasn't given or can't be decoded. */
export type Pictures = (name: string) => ImageBitmap | undefined;

/** The designer keeps a "local resource" in the form's .resx file, in Base64. */
const EMBEDDED =
  /<data name="([^"<]+)"[^<>]*bytearray\.base64">\s*<value>([^<]*)</g;

/** `onLoading` is given the promise of each picture that it starts to decode. */
export function picturesOf(
  project: Project,
  onLoading: (loaded: Promise<void>) => void,
): Pictures {
  const decoded = new Map<string, ImageBitmap | undefined>();

  async function decode(name: string): Promise<void> {
    const bytes = project.media?.find(({ path }) => path === name)?.bytes ??
      embedded(project, name);
    if (!bytes) return;
    decoded.set(name, await createImageBitmap(new Blob([bytes.slice()])));
  }

  return (name) => {
    if (!decoded.has(name)) {
      decoded.set(name, undefined);
      // A damaged picture keeps the box that bears its name.
      onLoading(decode(name).catch(() => {}));
    }
    return decoded.get(name);
  };
}

function embedded({ sources }: Project, name: string): Uint8Array | undefined {
  const found = sources.flatMap(({ text }) => [...text.matchAll(EMBEDDED)])
    .filter((entry) => entry[1] === name);
  // Two forms may each have a pictureBox1, and no picture is better than the wrong one.
  return found.length === 1
    ? Uint8Array.from(atob(found[0][2]), (letter) => letter.charCodeAt(0))
    : undefined;
}
