// @ts-nocheck: Tests have no type annotations.
// Reads what the server wrote into a page.

function unescaped(html) {
  return html.replaceAll("&quot;", '"').replaceAll("&lt;", "<")
    .replaceAll("&amp;", "&");
}

/** The text of each match's first group. */
export function textsOf({ text }, pattern) {
  return [...text.matchAll(pattern)].map((match) => unescaped(match[1]));
}

/** What an exercise's page hands to its islands. */
export function pageData(reply) {
  return JSON.parse(textsOf(reply, /data-page="([^"]*)"/g)[0]);
}

export function notices({ text }) {
  return textsOf(
    { text: text.replace(/<noscript>.*?<\/noscript>/gs, "") },
    /<p class="notice"[^>]*>([^<]*)/g,
  );
}

export function messageBox(reply) {
  return textsOf(reply, /<dialog[^>]*>(.*?)<\/dialog>/gs).join();
}
