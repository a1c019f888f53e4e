import type { Tree } from "web-tree-sitter";
import { LIMITS } from "../limits.ts";
import { type Place, unsupported } from "../problem.ts";
import type { Gap } from "./tree.ts";

/** A node of tree-sitter's, copied out of WebAssembly's memory, without its comments. */
export class Node {
  readonly children: Node[] = [];

  constructor(
    readonly type: string,
    readonly fieldName: string | null,
    readonly isNamed: boolean,
    readonly place: Place,
    private readonly source: string,
    private readonly start: number,
    private readonly end: number,
  ) {}

  get text(): string {
    return this.source.slice(this.start, this.end);
  }

  /** Its children, without keywords and punctuation. */
  get parts(): Node[] {
    return this.children.filter((child) => child.isNamed);
  }

  /** A child that the grammar requires. */
  get(field: string): Node {
    const child = this.find(field);
    if (!child) {
      throw unsupported(`this form of ${this.gap().feature}`, this.place);
    }
    return child;
  }

  find(field: string): Node | undefined {
    return this.children.find((child) => child.fieldName === field);
  }

  all(field: string): Node[] {
    return this.parts.filter((child) => child.fieldName === field);
  }

  /** A child by its type, which for a keyword or punctuation is its text. */
  ofType(type: string): Node | undefined {
    return this.children.find((child) => child.type === type);
  }

  allOfType(type: string): Node[] {
    return this.children.filter((child) => child.type === type);
  }

  /** Stands for this node where we can't run it. */
  gap(
    feature = `this ${this.type.replaceAll("_", " ")}`,
  ): Gap & { place: Place } {
    return { kind: "gap", feature, place: this.place };
  }
}

export function copyTree(tree: Tree, file: string, text: string): Node {
  const cursor = tree.walk();
  function copy(depth: number): Node {
    const place = { file, line: cursor.startPosition.row + 1 };
    if (depth > LIMITS.nesting) {
      throw unsupported(
        `code that is nested more than ${LIMITS.nesting} deep`,
        place,
      );
    }
    const node = new Node(
      cursor.nodeType,
      cursor.currentFieldName,
      cursor.nodeIsNamed,
      place,
      text,
      cursor.startIndex,
      cursor.endIndex,
    );
    if (!cursor.gotoFirstChild()) return node;
    do {
      if (!cursor.nodeType.endsWith("comment")) {
        node.children.push(copy(depth + 1));
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return node;
  }
  try {
    return copy(0);
  } finally {
    cursor.delete();
  }
}
