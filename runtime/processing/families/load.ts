// The rarer families of a sketch's library. Each adds itself to the library when it is imported.
import type { Family } from "../../families.ts";

/** They ignore case, so that a name with a wrong capital still gets its suggestion. */
export const FAMILIES: Family[] = [
  [
    /\b(PShape\b|(create|load)?shape(Mode)?\s*\()/i,
    () => import("./kept_shapes.ts"),
  ],
  [/\b(P|create)Graphics\b/i, () => import("./layers.ts")],
  [/\b(Int|Float|String)Dict\b/i, () => import("./dictionaries.ts")],
  [/\bScanner\b/i, () => import("./scanner.ts")],
  [
    /\b(LinkedHash(Map|Set)|Tree(Map|Set)|ArrayDeque|[lL]istIterator|subList|toArray|(contains|retain|add|put)All|lastIndexOf|trimToSize|ensureCapacity|replace|frequency|nCopies|reverseOrder|deepToString|copyOfRange)\b/,
    () => import("./collections.ts"),
  ],
  [
    /\b((data|sketch)?File|(Buffered|create)Reader)\b/,
    () => import("./files.ts"),
  ],
  [/\b(thread|select(Input|Output|Folder))\s*\(/, () => import("./threads.ts")],
  [/\b(curvePoint|(curve|bezier)Tangent)\b/i, () => import("./curves.ts")],
  [/\bgetClass\b/, () => import("./classes.ts")],
  [/\bcreateImage\b/i, () => import("./tiles.ts")],
  [/\bPolygon\b/, () => import("./polygon.ts")],
  [/\bawt\s*\.\s*(Color|\*)/, () => import("./awt_color.ts")],
  [/\bregisterMethod\b/i, () => import("./registered.ts")],
  [/\bawt\b/, () => import("./rectangle.ts")],
  [/\b(Decimal|Number)Format\b/i, () => import("./decimal_format.ts")],
  [/\b(Date|Calendar|(Simple)?DateFormat)\b/, () => import("./dates.ts")],
  [/\bawt\s*\.\s*(Point|\*)/, () => import("./point.ts")],
  [
    /\b(Supplier|(Bi)?Function|BiConsumer|forEach|computeIfAbsent|merge|(natural|reverse)Order)\b/,
    () => import("./functions.ts"),
  ],
  [
    /\b(Objects|Integer\.parseInt|Vector|gc|lineSeparator|(hide|show)Cursor)\b|\.save\(/,
    () => import("./extras.ts"),
  ],
];
