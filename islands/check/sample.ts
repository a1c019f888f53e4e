import type { Project } from "../../checker/intake/projects.ts";

/** A sample as the build publishes it. */
export interface PublishedSample extends Project {
  /** The address of each of its pictures and sounds, by path. */
  mediaUrls: Record<string, string>;
}

export async function loadSample(url: string): Promise<Project> {
  const { mediaUrls, ...project }: PublishedSample = await (await fetch(url))
    .json();
  const media = Object.entries(mediaUrls).map(async ([path, url]) => ({
    path,
    bytes: new Uint8Array(await (await fetch(url)).arrayBuffer()),
    isStandIn: true,
  }));
  return { ...project, media: await Promise.all(media) };
}
