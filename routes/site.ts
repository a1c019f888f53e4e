import type { Context } from "hono";
import type { ClassicMistake, Sample } from "../checker/sample.ts";
import type { CheckPageData } from "../islands/check/page_data.ts";
import { switchSchema } from "./schema.ts";

/** What the build made: hashed addresses by plain name. */
export interface Manifest {
  /** Styles, pictures and sounds. */
  shared: Record<string, string>;
  /** The text of site.css, for pages that carry it inline. */
  styles: string;
  /** By exercise. */
  bundles: Record<string, Bundle>;
  /** By assignment, for those that have a judge. */
  checks: Record<string, CheckBundle | undefined>;
  /** The assignments that a teacher can start from. */
  examples: { title: string; url: string }[];
  help: Help;
}

export interface Help {
  guides: HelpDoc[];
  references: HelpDoc[];
}

/** One of the project's docs, as markup. */
export interface HelpDoc {
  /** Its part of an address. */
  name: string;
  title: string;
  html: string;
}

export interface Bundle {
  script: string;
  /** The chunks that `script` imports. */
  imports: string[];
  /** For a canvas game: the script that hydrates its window, then the chunks that it imports. */
  stage: string[];
  worker?: string;
  /** For a game that moves by itself, the text of the scripts that its first frame waits for. */
  inline?: { head: string; page: string };
  inspector?: string;
  code: string;
  /** The text of the exercise's own stylesheet. */
  styles: string;
}

export interface CheckBundle {
  worker: string;
  wasm: CheckPageData["wasmUrls"];
  /** The settings that a checking link can hold a program to. */
  binding: string[];
  /** The ids of the rules that the judge tries. */
  judged: string[];
  sample?: Sample;
  mistakes: PublishedMistake[];
}

export interface PublishedMistake extends ClassicMistake {
  changes: ChangedLines[];
}

/** One of the two may be empty, where a line is missing or too many. */
export interface ChangedLines {
  /** The name of the function that holds them. */
  within: string;
  /** The line before them. */
  after: string;
  faulty: string[];
  correct: string[];
}

/** The operator's choices. */
export interface Config {
  publicUrl?: string;
  showCode: boolean;
}

/** All that the app needs from its host. It reads no file and starts no process itself. */
export interface Site extends Config {
  manifest: Manifest;
  /** The visitor's address, as the host reports it. */
  addressOf(c: Context): string;
}

export interface Env {
  Variables: { site: Site; nonce: string };
}

export class ConfigError extends Error {}

type ReadVariable = (name: string) => string | undefined;

export function readConfig(read: ReadVariable): Config {
  return {
    publicUrl: readOrigin(read("PUBLIC_URL")),
    showCode: readSwitch(read, "SHOW_CODE") ?? true,
  };
}

export function readSwitch(
  read: ReadVariable,
  name: string,
): boolean | undefined {
  const text = read(name)?.trim();
  if (!text) return undefined;
  const parsed = switchSchema.safeParse(text);
  if (!parsed.success) {
    throw new ConfigError(`${name} must be on or off, not "${text}".`);
  }
  return parsed.data;
}

function readOrigin(text?: string): string | undefined {
  if (!text?.trim()) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (
    !url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`
  ) {
    throw new ConfigError(
      `PUBLIC_URL must be an origin with no path, like https://windfall.example.edu, not "${text}".`,
    );
  }
  return url.origin;
}
