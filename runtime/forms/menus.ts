// Menus. Their items aren't controls in .NET, but are shown and clicked just like them.
import { each, harmless, type Members, stored } from "../binder/library.ts";
import { library, thrown } from "../csharp/objects.ts";
import { textWidth } from "../drawing/text.ts";
import type { Task } from "../evaluator/thread.ts";
import { type Delegate, Sequence, type Value } from "../evaluator/values.ts";
import type { ControlKind, ControlView } from "../screen.ts";
import { childrenMembers, moveInOrder } from "./children.ts";
import { type Children, Control } from "./control.ts";
import { desktop } from "./desktop.ts";
import { APPEARANCE } from "./control_members.ts";
import { defineEventKind, EventArgs, events } from "./events.ts";
import type { Form } from "./form.ts";
import { shortcutName } from "./keys.ts";
import { DOCK } from "./layout.ts";
import { cosmetic, shown } from "./properties.ts";
import { defineWidget } from "./widgets.ts";

const BAR_HEIGHT = 24;
const TOOL_STRIP_HEIGHT = 25;
const BAR_INDENT = 4;
const ITEM = { height: 22, padding: 16, dropDownWidth: 180 };

class ItemClickedEventArgs extends EventArgs {
  constructor(readonly item: MenuItem) {
    super();
  }
}

/** A bar, or an item with items of its own. */
export class Menu extends Control {
  isBar = true;

  override *add(child: Control): Task {
    yield* super.add(child);
    this.arrange();
  }

  /** A bar's items stand in a row, and an item's in a column that drops from it. */
  arrange(): void {
    const { isBar, parent } = this;
    const isTop = parent instanceof Menu && parent.isBar;
    let [x, y] = !(this instanceof MenuItem)
      ? [isBar && this.kind === "menu-bar" ? BAR_INDENT : 0, 0]
      : isTop
      ? [0, this.height]
      : [this.width, 0];
    for (const item of this.children.items) {
      const width = !(item instanceof Menu)
        ? item.width
        : isBar
        ? Math.ceil(textWidth(item.text, item.font.pixels)) + ITEM.padding
        : ITEM.dropDownWidth;
      Object.assign(item, { x, y, width, height: ITEM.height });
      if (isBar) x += width;
      else y += ITEM.height;
      if (item instanceof Menu) item.arrange();
    }
  }
}

export class MenuItem extends Menu {
  override kind: ControlKind = "menu-item";
  override hasDoubleClick = false;
  override isBar = false;
  isOpen = false;
  isChecked = false;
  checksItself = false;
  shortcut = 0;

  /** Whether opening its menus would show it. */
  get isAvailable(): boolean {
    const { parent } = this;
    return this.isShown &&
      (parent instanceof MenuItem
        ? parent.isAvailable
        : parent?.isVisible ?? false);
  }

  override get isVisible(): boolean {
    return super.isVisible &&
      !(this.parent instanceof MenuItem && !this.parent.isOpen);
  }

  override details(): Partial<ControlView> {
    return {
      checked: this.isChecked,
      isOpen: this.children.items.length > 0 ? this.isOpen : undefined,
      shortcut: this.shortcut ? shortcutName(this.shortcut) : undefined,
      verticalAlign: "middle",
    };
  }

  override *setText(text: string): Task {
    yield* super.setText(text);
    (this.parent as Menu | undefined)?.arrange();
  }

  *setChecked(isChecked: boolean): Task {
    if (isChecked === this.isChecked) return;
    this.isChecked = isChecked;
    this.touch();
    yield* this.raise("CheckedChanged");
    yield* this.raise("CheckStateChanged");
  }

  override *click(args?: EventArgs): Task {
    const opens = this.children.items.length > 0 && !this.isOpen;
    if (this.form) closeMenus(this.form, opens);
    for (
      let item: Control | undefined = this as Control;
      opens && item instanceof MenuItem;
      item = item.parent
    ) {
      item.isOpen = true;
    }
    if (this.checksItself) yield* this.setChecked(!this.isChecked);
    this.touch();
    if (opens) yield* this.raise("DropDownOpening");
    yield* this.parent?.raise(
      this.parent instanceof MenuItem ? "DropDownItemClicked" : "ItemClicked",
      new ItemClickedEventArgs(this),
    ) ?? [];
    yield* super.click(args);
  }
}

/** A context menu stays while one of its items opens another menu. */
export function closeMenus(form: Form, keepsContextMenu = false): void {
  if (form.menuCursor) form.touch();
  form.menuCursor = undefined;
  for (const item of form.descendants()) {
    if (!(item instanceof MenuItem) || !item.isOpen) continue;
    item.isOpen = false;
    item.touch();
  }
  if (keepsContextMenu || form.parts.length === 0) return;
  for (const part of form.parts) desktop().post(() => part.raise("Closed"));
  form.parts = [];
  form.touch();
}

export function* caption(
  item: MenuItem,
  text: string | null,
  _image?: Value,
  onClick: Delegate | null = null,
): Task {
  item.handlers.set("Click", onClick);
  yield* item.setText(text ?? "");
}

function* addAll(menu: Menu, { items }: Sequence<Control>): Task {
  for (const item of items) yield* menu.add(item);
}

function* insert(
  { owner, items }: Children,
  index: number,
  item: Control,
): Task {
  if (index < 0 || index > items.length) {
    throw thrown(
      "ArgumentOutOfRangeException",
      `A menu of ${items.length} items has no place ${index}.`,
    );
  }
  yield* owner.add(item);
  moveInOrder(item, index);
  (owner as Menu).arrange();
}

const ITEM_MEMBERS: Members = {
  ...APPEARANCE,
  ...cosmetic("Size", "Size"),
  ...cosmetic("Image?", "Image"),
  ...cosmetic("Color", "ImageTransparentColor"),
  ...cosmetic("string?", "ToolTipText"),
  ...cosmetic("ContentAlignment", "TextAlign"),
  *"void PerformClick()"(item: MenuItem) {
    if (item.isEnabled) yield* item.click();
  },
  ...events(
    "",
    "Click MouseEnter MouseLeave MouseHover TextChanged EnabledChanged",
  ),
  ...events("Mouse", "MouseDown MouseUp MouseMove"),
};

export const CHECKED_ITEM: Members = {
  "bool Checked": {
    get: ({ isChecked }: MenuItem) => isChecked,
    *set(item: MenuItem, isChecked: boolean) {
      yield* item.setChecked(isChecked);
    },
  },
  ...events("", "CheckedChanged CheckStateChanged"),
  "bool CheckOnClick": stored<MenuItem>("checksItself"),
  "CheckState CheckState": {
    get: ({ isChecked }: MenuItem) => Number(isChecked),
    *set(item: MenuItem, state: number) {
      yield* item.setChecked(state !== 0);
    },
  },
};

const STRIP: Members = {
  "ToolStripItemCollection Items": ({ children }: Menu) => children,
  ...cosmetic("Size", "ImageScalingSize"),
  ...cosmetic("Padding", "GripMargin"),
  ...events("ToolStripItemClicked", "ItemClicked"),
};

export function defineMenus(): void {
  const forms = "System.Windows.Forms";
  defineEventKind(`${forms}.ToolStripItemClicked`, {
    "ToolStripItem ClickedItem": ({ item }: ItemClickedEventArgs) => item,
  }, ItemClickedEventArgs);
  // The collections are those of controls, seen as another type.
  library.define(
    `class ${forms}.ToolStripItemCollection : IEnumerable<ToolStripItem>`,
    {
      ...childrenMembers("ToolStripItem", "int"),
      "void Insert(int, ToolStripItem)": insert,
      ...each(
        "ToolStripItem Add(string) | ToolStripItem Add(string, Image?) | ToolStripItem Add(string, Image?, EventHandler?)",
        function* (
          { owner }: Children,
          text: string,
          image?: Value,
          onClick?: Delegate,
        ) {
          const item = new MenuItem();
          if (owner.kind === "panel") item.kind = "label";
          yield* caption(item, text, image, onClick);
          yield* owner.add(item);
          return item;
        },
      ),
    },
  );
  library.define(`class ${forms}.ToolStripItem`, ITEM_MEMBERS);
  defineWidget(
    "ToolStripSeparator : ToolStripItem",
    {},
    () => Object.assign(new MenuItem(), { isSwitchedOn: false }),
  );
  defineWidget(
    "ToolStripMenuItem : ToolStripItem",
    {
      ...each(
        "new(string?) | new(string?, Image?) | new(string?, Image?, EventHandler?)",
        caption,
      ),
      *"new(string?, Image?, params ToolStripItem[])"(
        item: MenuItem,
        text: string,
        _: Value,
        inner: Sequence<Control>,
      ) {
        yield* caption(item, text);
        yield* addAll(item, inner);
      },
      *"new(string?, Image?, EventHandler?, Keys)"(
        item: MenuItem,
        text: string,
        image: Value,
        onClick: Delegate,
        shortcut: number,
      ) {
        item.shortcut = shortcut;
        yield* caption(item, text, image, onClick);
      },
      "ToolStripItemCollection DropDownItems": ({ children }: MenuItem) =>
        children,
      ...CHECKED_ITEM,
      ...events("", "DropDownOpening"),
      ...events("ToolStripItemClicked", "DropDownItemClicked"),
      "Keys ShortcutKeys": stored<MenuItem>("shortcut"),
      ...cosmetic("bool", "ShowShortcutKeys"),
      ...cosmetic("string?", "ShortcutKeyDisplayString"),
    },
    () => new MenuItem(),
    MenuItem,
  );
  defineWidget(
    "ToolStrip : Control",
    STRIP,
    () => Object.assign(createBar(), { height: TOOL_STRIP_HEIGHT }),
  );
  defineWidget("MenuStrip : ToolStrip", {}, createBar);
  defineWidget(
    "StatusStrip : ToolStrip",
    cosmetic("bool", "SizingGrip"),
    () => Object.assign(new Menu(0, ITEM.height), { dock: DOCK.bottom }),
  );
  const createLabel = () => Object.assign(new MenuItem(), { kind: "label" });
  defineWidget(
    "ToolStripLabel : ToolStripItem",
    { "new(string?)": caption },
    createLabel,
  );
  defineWidget(
    "ToolStripStatusLabel : ToolStripLabel",
    { "new(string?)": caption, ...cosmetic("bool", "Spring") },
    createLabel,
  );
  defineOlderMenus();
}

function createBar(): Menu {
  return Object.assign(new Menu(0, BAR_HEIGHT), {
    kind: "menu-bar",
    dock: DOCK.top,
  });
}

/** `MainMenu` came before `MenuStrip`, and older courses still teach it. */
function defineOlderMenus(): void {
  /** After its text comes its handler, or its own items. */
  function* fill(
    item: MenuItem,
    text: string,
    more?: Delegate | Sequence<Control>,
  ): Task {
    if (!(more instanceof Sequence)) {
      return yield* caption(item, text, null, more);
    }
    yield* caption(item, text);
    yield* addAll(item, more);
  }
  function* addItem(
    { owner }: Children,
    text: string,
    more?: Delegate | Sequence<Control>,
  ): Task<MenuItem> {
    const item = Object.assign(new MenuItem(), {
      type: library.type("MenuItem"),
    });
    yield* fill(item, text, more);
    yield* owner.add(item);
    return item;
  }
  library.define(
    "class System.Windows.Forms.MenuItemCollection : IEnumerable<MenuItem>",
    {
      ...childrenMembers("MenuItem"),
      ...each(
        "MenuItem Add(string) | MenuItem Add(string, EventHandler?) | MenuItem Add(string, MenuItem[])",
        addItem,
      ),
      "void Add(int, MenuItem)": insert,
    },
  );
  const parent = {
    "MenuItemCollection MenuItems": ({ children }: Menu) => children,
  };
  defineWidget(
    "MainMenu",
    { ...parent, "new(IContainer?)": harmless, "new(MenuItem[])": addAll },
    createBar,
  );
  defineWidget("MenuItem", {
    ...ITEM_MEMBERS,
    ...parent,
    ...cosmetic("int", "Index"),
    "bool Checked": shown<MenuItem>("isChecked"),
    ...cosmetic("bool", "RadioCheck"),
    ...each(
      "new(string?) | new(string?, EventHandler?) | new(string?, MenuItem[])",
      fill,
    ),
  }, () => new MenuItem());
}
