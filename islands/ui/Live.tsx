import type { JSX } from "preact";

/**
 * Text that changes. A browser that translates the page replaces its text nodes, and Preact would
 * go on updating the old ones. So each new text gets a new element.
 */
export function Live({ text }: { text: string | number }): JSX.Element {
  return <span key={text}>{text}</span>;
}
