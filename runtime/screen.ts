// What a person would see. All of it is plain data that is never changed once handed out,
// so it may be kept, compared by identity and sent to another thread.
import type { Box, Size } from "../engine/shapes.ts";
import type { Color } from "./color.ts";
import type { Place } from "./problem.ts";

export interface Screen {
  /** Milliseconds on the program's own clock. */
  time: number;
  /** How many frames have been drawn, this one included. */
  frame: number;
  /** The windows on show, back to front. The last one gets the keys. */
  windows: WindowView[];
}

/**
 * Paint its background, its shapes, and then each visible control in turn.
 * Its size is that of its client area, whose top-left corner is (0, 0) to all within it.
 */
export interface WindowView extends Size {
  /** Windows and controls share one series of ids, which are never reused. */
  id: number;
  kind: "sketch" | "form" | "message-box";
  title: string;
  /** Where the window is on the desktop. */
  x: number;
  y: number;
  /** In a sketch, the last `background()`. */
  background: Color;
  /** It is a message box, or was shown by `ShowDialog`. */
  modal: boolean;
  /** False while a modal window keeps input from it. */
  enabled: boolean;
  /** Back to front. What is wholly painted over by `background()` or a repaint is gone. */
  shapes: DrawnShape[];
  /** Back to front, each parent before its children. A message box has a label and buttons. */
  controls: ControlView[];
  /** The line that showed it. */
  source: Place;
  /** A form without a border, or with `ControlBox` off, has no close button. */
  lacksCloseButton?: boolean;
  /** While a person drags it: where it was before. */
  draggedFrom?: Point;
  /** Of a form: the line that last set its title, or else made it. */
  titleSource?: Place;
}

export type ControlKind =
  | "label"
  | "button"
  | "panel"
  | "group-box"
  | "picture-box"
  | "text-box"
  | "check-box"
  | "radio-button"
  | "combo-box"
  | "list-box"
  | "progress-bar"
  | "track-bar"
  | "menu-bar"
  | "menu-item";

/** Its box is in window coordinates. Paint its background, image, shapes and text, in that order. */
export interface ControlView extends Box {
  id: number;
  /** The id of the control or window that holds it. */
  parent: number;
  kind: ControlKind;
  /** The part of its box that its parents leave in view. Nothing of it shows outside. */
  clip: Box;
  /** As shown: without the `&` of a shortcut, and masked in a password box. */
  text: string;
  /** The height of its letters, in pixels. */
  textSize: number;
  textAlign: "left" | "center" | "right";
  /** For a label or button. */
  verticalAlign?: "top" | "middle" | "bottom";
  /** The flags of its `FontStyle`, unless that is regular. */
  fontStyle?: number;
  foreground: Color;
  background: Color;
  /** False if it or a parent is hidden. Items of a closed menu are hidden, but can be pressed. */
  visible: boolean;
  enabled: boolean;
  /** The keys go to it. While a menu is in use, that is its highlighted item. */
  focused: boolean;
  /** For a check box, radio button or menu item. */
  checked?: boolean;
  /** For a menu item with items of its own: whether they show. */
  isOpen?: boolean;
  /** For a menu item, such as "Ctrl+N". */
  shortcut?: string;
  /** For a text box: the two ends of what is selected, as places in `text`. */
  selection?: { anchor: number; caret: number };
  isMultiline?: boolean;
  isReadOnly?: boolean;
  /** Where a person left a list or text box scrolled to, and where its cursor was then. */
  scroll?: { first: number; cursor: number };
  /** For a text box: whether it hides what is typed. */
  masked?: boolean;
  /** For an empty text box: the hint that shows in it. */
  placeholder?: string;
  /** An error icon stands beside it, which says this when the mouse rests on it. */
  error?: string;
  /** For a combo box or list box. `selected` is -1 while nothing is. */
  items?: string[];
  selected?: number;
  /** For a list box that selects several items: those after the first. */
  alsoSelected?: number[];
  /** For a list view's headings or rows: each line's cells, and how wide the columns are. */
  table?: { cells: string[][]; widths: number[] };
  /** For a progress bar or track bar: how far along its value is, from 0 to 1. */
  fraction?: number;
  isVertical?: boolean;
  /** It is a piece of another control, as a tab or a number box's arrow is. */
  isPart?: boolean;
  /** Its `BorderStyle` was set to draw a line round it. */
  hasBorder?: boolean;
  /** For a label that is as wide as its text, which is only our estimate. */
  isWidthEstimated?: boolean;
  /** The picture on it, named as in an `image` shape. */
  image?: string;
  /** For a picture box: how its picture is fitted. */
  sizeMode?: "normal" | "stretch" | "center" | "zoom";
  /** What the program drew on it, in window coordinates, to be cut off at `clip`. */
  shapes: DrawnShape[];
  /** The line that last changed its text or picture, or else made it. */
  source: Place;
  /** The line that last moved or resized it, or else made it. */
  boundsSource: Place;
  /** Where the handler of its Click event begins, if it has one. */
  clickSource?: Place;
}

export interface Point {
  x: number;
  y: number;
}

/**
 * In window coordinates, after transforms and modes, with no negative sizes.
 * A rectangle or oval that is turned off the axes becomes a polygon, and so do arcs and curves.
 */
export type Geometry =
  | { kind: "rect"; cornerRadius?: number } & Box
  /** The box is the ellipse's bounding box. */
  | { kind: "ellipse" } & Box
  | { kind: "line"; x1: number; y1: number; x2: number; y2: number }
  /** An open one is still filled as if closed. */
  | { kind: "polygon"; points: Point[]; closed: boolean }
  /** One line of text in the `fill` colour. Its width is an estimate, as the runtime has no fonts. */
  | { kind: "text"; text: string; size: number } & Box
  /** `image` is the path of a given file if one matches, or else the name that the program used. `metrics/crops.ts` names a part of one. */
  | { kind: "image"; image: string } & Box;

export type DrawnShape = Geometry & {
  /** Undefined when it isn't filled. */
  fill: Color | undefined;
  /** Undefined when it has no outline. */
  stroke: Color | undefined;
  strokeWidth: number;
  origin: Origin;
};

/** How the code came to draw a shape. */
export interface Origin extends Place {
  /** The `Screen.frame` that first showed it. Older shapes remain where nothing cleared them. */
  frame: number;
  /**
   * The loops that were running, also in the functions that called this one, outermost first.
   * Each run of a loop, from its start to its end, has a number of its own.
   */
  loops: readonly number[];
  /**
   * Whether its position may have come from an array or list: an item was read since the
   * outermost running loop began or, outside loops, since this `draw()` or handler began.
   */
  fromCollection: boolean;
  /** Drawn during a Paint event or `OnPaint`, or in a sketch during `draw()`. */
  inPaint: boolean;
}

export interface Sound {
  /** Named as an image is. A sound of the system's is named like `SystemSounds.Beep`. */
  file: string;
  time: number;
  source: Place;
  /** The line that stopped it, or played another in its place, before it could be heard. It is added when that happens. */
  cutOffBy?: Place;
}
