import { addFamily, FORMS } from "./family.ts";
import type { Size } from "../../../engine/shapes.ts";
import { each, harmless, type Members } from "../../binder/library.ts";
import { addItem, readItem, spliceItems } from "../../common/lists.ts";
import { checked, clear } from "../../csharp/lists.ts";
import { library, thrown } from "../../csharp/objects.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import { Instance, Sequence, type Value } from "../../evaluator/values.ts";
import type { Point } from "../../screen.ts";
import type { Control } from "../control.ts";
import { setPicture } from "../control_members.ts";
import { desktop } from "../desktop.ts";
import { INTS } from "../geometry.ts";
import type { Graphics } from "../graphics.ts";
import { type Bitmap, loadBitmap, resized } from "../media.ts";
import { cosmetic } from "../properties.ts";

const LARGEST = 256;

interface Entry {
  key: string;
  image: Bitmap;
}

class ImageList extends Instance {
  readonly entries = new Sequence<Entry>();
  readonly settings = new Map<string, Value>();
  size: Size = { width: 16, height: 16 };
  /** The designer has packed its pictures into a resource, and names each in turn. */
  isPacked = false;

  indexOf(key: string): number {
    machine.spend(this.entries.items.length);
    return this.entries.items.findIndex((entry) =>
      key && entry.key.toLowerCase() === key.toLowerCase()
    );
  }

  imageAt(index: number): Bitmap {
    const { image } = readItem(
      this.entries,
      checked(this.entries, index),
    ) as Entry;
    return resized(image, this.size);
  }

  /** Takes an index or a key. */
  find(which: number | string): Bitmap | null {
    const index = typeof which === "string" ? this.indexOf(which) : which;
    return index in this.entries.items ? this.imageAt(index) : null;
  }
}

class Images extends Instance {
  constructor(readonly list: ImageList) {
    super();
  }
}

const IMAGES: Members = {
  "int Count": ({ list }: Images) => list.entries.items.length,
  "Image this[int]": ({ list }: Images, index: number) => list.imageAt(index),
  "Image this[string]": ({ list }: Images, key: string) => list.find(key),
  "void Add(Image)": ({ list }: Images, image: Bitmap) =>
    addItem(list.entries, { key: "", image: resized(image, image) }),
  "void Add(string, Image)": ({ list }: Images, key: string, image: Bitmap) =>
    addItem(list.entries, { key, image: resized(image, image) }),
  "void RemoveAt(int)": ({ list }: Images, index: number) =>
    spliceItems(list.entries, checked(list.entries, index), 1),
  "void Clear()": ({ list }: Images) => clear(list.entries),
  "int IndexOfKey(string)": ({ list }: Images, key: string) =>
    list.indexOf(key),
  "bool ContainsKey(string)": ({ list }: Images, key: string) =>
    list.indexOf(key) >= 0,
  "void SetKeyName(int, string)": (
    { list: { entries, isPacked } }: Images,
    index: number,
    key: string,
  ) => {
    if (isPacked && index === entries.items.length) {
      addItem(entries, { key, image: loadBitmap(key || `picture ${index}`) });
    }
    entries.items[checked(entries, index)].key = key;
  },
};

function draw(
  list: ImageList,
  g: Graphics,
  x: number,
  y: number,
  ...rest: number[]
): void {
  const index = rest.pop()!;
  const [width = list.size.width, height = list.size.height] = rest;
  g.drawImage(list.imageAt(index), { x, y, width, height });
}

/** A designer may pick a control's picture before the list has been filled. */
function* showPicked(control: Control): Task {
  const list = control.settings.get("ImageList") as ImageList | undefined;
  const picked = control.settings.get("picked") as number | string | undefined;
  if (picked !== undefined) {
    yield* setPicture(control, "image", list?.find(picked) ?? null);
  }
}

function picking(name: string, key: string, none: Value): Members {
  return {
    [name]: {
      get: ({ settings }: Control) =>
        typeof settings.get(key) === typeof none ? settings.get(key) : none,
      *set(control: Control, value: Value) {
        control.settings.set(key, value);
        yield* showPicked(control);
        if (!control.form?.isOpen) desktop().post(() => showPicked(control));
      },
    },
  };
}

addFamily(() => {
  library.defineEnum(
    `${FORMS}.ColorDepth`,
    "Depth4Bit=4 Depth8Bit=8 Depth16Bit=16 Depth24Bit=24 Depth32Bit=32",
  );
  library.define(`class ${FORMS}.ImageListStreamer`);
  library.define(`class ${FORMS}.ImageList`, {
    ...each("new() | new(IContainer)", () => new ImageList()),
    "ImageCollection Images": (list: ImageList) => new Images(list),
    "Size ImageSize": {
      get: ({ size }: ImageList) => INTS.size(size),
      set: (list: ImageList, size: Size) => {
        if (
          [size.width, size.height].some((length) =>
            length < 1 || length > LARGEST
          )
        ) {
          throw thrown(
            "ArgumentOutOfRangeException",
            "An image's width and height must be between 1 and 256.",
          );
        }
        list.size = size;
      },
    },
    "ImageListStreamer ImageStream": {
      set: (list: ImageList) => list.isPacked = true,
    },
    ...each(
      "void Draw(Graphics, int, int, int) | void Draw(Graphics, int, int, int, int, int)",
      draw,
    ),
    "void Draw(Graphics, Point, int)": (
      list: ImageList,
      g: Graphics,
      { x, y }: Point,
      index: number,
    ) => draw(list, g, x, y, index),
    ...cosmetic("ColorDepth", "ColorDepth", 8),
    ...cosmetic("Color", "TransparentColor"),
    "void Dispose()": harmless,
  });
  library.define(`class ${FORMS}.ImageList.ImageCollection`, IMAGES, {
    instances: Images,
  });
  for (const type of ["Label", "ButtonBase"]) {
    library.extend(library.type(type), {
      ...picking("ImageList? ImageList", "ImageList", null),
      ...picking("int ImageIndex", "picked", -1),
      ...picking("string ImageKey", "picked", ""),
    });
  }
});
