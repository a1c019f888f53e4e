// A teacher's own assignment travels in the fragment, and the page's anchors follow it: #a1.…&class

const ASSIGNMENT = /^#(a\d+\.[^&]*)&?/;

/** The part of the fragment that holds an assignment, or nothing. */
export function assignmentInAddress(): string {
  // The server has no address, and renders no page that has an assignment.
  return ASSIGNMENT.exec(globalThis.location?.hash ?? "")?.[1] ?? "";
}

/** Such as "class", without its "#". */
export function readAnchor(): string {
  return location.hash.replace(ASSIGNMENT, "#").slice(1);
}

/** The fragment that leads to this anchor, and keeps the assignment. */
export function withAnchor(anchor: string): string {
  const fragment = [assignmentInAddress(), anchor].filter(Boolean).join("&");
  return fragment && `#${fragment}`;
}
