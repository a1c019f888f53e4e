// Turns the docs that a student or teacher reads into the site's help, so that there is one source.
import { imageMeta } from "image-meta";
import { Marked, type Tokens } from "marked";
import { basename } from "node:path";
import type { Help, HelpDoc } from "../../routes/site.ts";
import { publish } from "./publish.ts";

/** These share the page /help. */
const GUIDES = [
  "students",
  "check_my_program",
  "run",
  "teachers",
  "assignments",
];
/** The guides link to these, so each has a page of its own. */
const REFERENCES = [
  "command",
  "checker",
  "runtime",
  "formats",
  "accessibility",
  "deploy",
];

export async function buildHelp(): Promise<Help> {
  return {
    guides: await Promise.all(GUIDES.map(renderDoc)),
    references: await Promise.all(REFERENCES.map(renderDoc)),
  };
}

async function renderDoc(file: string): Promise<HelpDoc> {
  const isGuide = GUIDES.includes(file);
  const pictures = new Map<string, string>();
  let title = "";
  const markdown = new Marked({
    async: true,
    async walkTokens(token) {
      if (token.type === "image") {
        pictures.set(token.href, await pictureAttributes(token.href));
      }
    },
    renderer: {
      heading({ tokens, depth, text }: Tokens.Heading) {
        if (depth === 1) title = text;
        const id = anchorOf(file, depth === 1 ? undefined : slugOf(text));
        // The guides stand under the page's own heading.
        const tag = `h${isGuide ? depth + 1 : depth}`;
        return `<${tag} id="${id}">${this.parser.parseInline(tokens)}</${tag}>`;
      },
      link({ href, tokens }: Tokens.Link) {
        const text = this.parser.parseInline(tokens);
        const address = addressOf(href, file);
        return address ? `<a href="${address}">${text}</a>` : text;
      },
      image: ({ href, text }: Tokens.Image) =>
        `<img ${pictures.get(href)} alt="${
          text.replaceAll('"', "&quot;")
        }" loading="lazy">`,
    },
  });
  const html =
    (await markdown.parse(await Deno.readTextFile(`docs/${file}.md`)))
      // What may scroll sideways must take the focus, for the keyboard.
      .replace(/<(table|pre)>/g, '<$1 tabindex="0">')
      .replaceAll("<th></th>", "<td></td>");
  return { name: nameOf(file), title, html };
}

async function pictureAttributes(path: string): Promise<string> {
  const bytes = await Deno.readFile(`docs/${path}`);
  const { width, height } = imageMeta(bytes);
  const url = await publish(`help-${basename(path)}`, bytes);
  return `src="${url}" width="${width}" height="${height}"`;
}

/** Undefined for a doc that isn't on the site. */
function addressOf(href: string, from: string): string | undefined {
  if (URL.canParse(href)) return href;
  const [path, section] = href.split("#");
  const file = path ? path.replace(/\.md$/, "") : from;
  if (GUIDES.includes(file)) return `/help#${anchorOf(file, section)}`;
  if (!REFERENCES.includes(file)) return undefined;
  return `/help/${nameOf(file)}${section ? `#${section}` : ""}`;
}

/** Two guides may have a section of the same name, so theirs begin with the guide's. */
function anchorOf(file: string, section?: string): string {
  if (!section) return nameOf(file);
  return GUIDES.includes(file) ? `${nameOf(file)}-${section}` : section;
}

function nameOf(file: string): string {
  return file.replaceAll("_", "-");
}

/** As the links between the docs spell a heading. */
function slugOf(heading: string): string {
  return heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
}
