// The objects that come with events, and the members that each event adds to its class.
import type { Box } from "../../engine/shapes.ts";
import { forNames, harmless, type Members, stored } from "../binder/library.ts";
import { defineDelegate, library } from "../csharp/objects.ts";
import { invoke } from "../evaluator/delegates.ts";
import type { Task } from "../evaluator/thread.ts";
import { type Delegate, Instance } from "../evaluator/values.ts";
import { INTS } from "./geometry.ts";
import type { Graphics } from "./graphics.ts";
import { KEY_CODE, KEY_NAMES, MODIFIERS } from "./keys.ts";

export const MOUSE_BUTTONS = {
  left: 0x100000,
  right: 0x200000,
  middle: 0x400000,
};

/** Anything that has events. */
export class Component extends Instance {
  readonly handlers = new Map<string, Delegate | null>();

  /** Runs the handlers, as the base class's `On…` method does. */
  *notify(event: string, args: EventArgs): Task {
    const handler = this.handlers.get(event);
    if (handler) yield* invoke(handler, this, args);
  }

  /** Calls the event's `On…` method, which the student may have overridden. */
  *raise(event: string, args = new EventArgs()): Task {
    const target = this.type.overrides.get(METHOD_KEYS.get(event)!);
    if (target) yield { target, args: [this, args] };
    else yield* this.notify(event, args);
  }
}

/** The key of each event's `On…` method, by the event's name. */
const METHOD_KEYS = new Map<string, string>();

export class EventArgs extends Instance {}

export class MouseEventArgs extends EventArgs {
  constructor(
    readonly button: number,
    readonly clicks: number,
    readonly x: number,
    readonly y: number,
  ) {
    super();
  }
}

export class KeyEventArgs extends EventArgs {
  isHandled = false;
  suppressesPress = false;
  /** Only in `PreviewKeyDown`. */
  isInputKey = false;

  constructor(readonly keyData: number) {
    super();
  }
}

export class KeyPressEventArgs extends EventArgs {
  isHandled = false;

  constructor(public character: number) {
    super();
  }
}

export class PaintEventArgs extends EventArgs {
  constructor(readonly graphics: Graphics, readonly area: Box) {
    super();
  }
}

export class CancelEventArgs extends EventArgs {
  isCancelled = false;
}

export class FormClosingEventArgs extends CancelEventArgs {
  constructor(readonly reason: number) {
    super();
  }
}

export class FormClosedEventArgs extends EventArgs {
  constructor(readonly reason: number) {
    super();
  }
}

/** `kind` is the start of its types' names: "Mouse" for `MouseEventHandler` and `MouseEventArgs`. */
export function events(kind: string, names: string): Members {
  for (const name of names.trim().split(/\s+/)) {
    METHOD_KEYS.set(name, `On${name}(${kind}EventArgs)`);
  }
  return forNames(names, (name) => ({
    [`${kind}EventHandler? ${name}`]: {
      get: ({ handlers }: Component) => handlers.get(name) ?? null,
      set: ({ handlers }: Component, handler: Delegate | null) =>
        handlers.set(name, handler),
    },
    *[`virtual void On${name}(${kind}EventArgs?)`](
      component: Component,
      args: EventArgs,
    ) {
      yield* component.notify(name, args);
    },
  }));
}

export function defineEventKind(
  fullName: string,
  members: Members,
  instances?: { prototype: Instance },
  base = "EventArgs",
): void {
  library.define(`class ${fullName}EventArgs : ${base}`, members, {
    instances,
  });
  defineDelegate(
    `${fullName}EventHandler`,
    `void Invoke(object, ${fullName}EventArgs?)`,
  );
}

export function defineEvents(): void {
  const forms = "System.Windows.Forms";
  library.define("class System.EventArgs", {
    "new()": harmless,
    "static EventArgs Empty": () => new EventArgs(),
  }, {
    instances: EventArgs,
    allocate: () => new EventArgs(),
  });
  defineDelegate("System.EventHandler", "void Invoke(object, EventArgs?)");
  defineDelegate("System.EventHandler<T>", "void Invoke(object, T)");
  defineDelegate(`${forms}.MethodInvoker`, "void Invoke()");
  library.defineEnum(`${forms}.Keys`, KEY_NAMES);
  library.defineEnum(
    `${forms}.MouseButtons`,
    "None Left=0x100000 Right=0x200000 Middle=0x400000",
  );
  library.defineEnum(
    `${forms}.CloseReason`,
    "None WindowsShutDown MdiFormClosing UserClosing TaskManagerClosing FormOwnerClosing ApplicationExitCall",
  );
  defineEventKind(`${forms}.Mouse`, {
    "new(MouseButtons, int, int, int, int)": (
      ...args: ConstructorParameters<typeof MouseEventArgs>
    ) => new MouseEventArgs(...args),
    "MouseButtons Button": ({ button }: MouseEventArgs) => button,
    "int Clicks": ({ clicks }: MouseEventArgs) => clicks,
    "int X": ({ x }: MouseEventArgs) => x,
    "int Y": ({ y }: MouseEventArgs) => y,
    "int Delta": () => 0,
    "Point Location": INTS.point,
  }, MouseEventArgs);
  defineEventKind(`${forms}.Key`, {
    "new(Keys)": (keyData: number) => new KeyEventArgs(keyData),
    "Keys KeyData": ({ keyData }: KeyEventArgs) => keyData,
    "Keys KeyCode": ({ keyData }: KeyEventArgs) => keyData & KEY_CODE,
    "int KeyValue": ({ keyData }: KeyEventArgs) => keyData & KEY_CODE,
    "Keys Modifiers": ({ keyData }: KeyEventArgs) => keyData & ~KEY_CODE,
    ...forNames("Shift Control Alt", (name) => ({
      [`bool ${name}`]: ({ keyData }: KeyEventArgs) =>
        (keyData & MODIFIERS.get(name)!) !== 0,
    })),
    "bool Handled": stored<KeyEventArgs>("isHandled"),
    "bool SuppressKeyPress": stored<KeyEventArgs>("suppressesPress"),
  }, KeyEventArgs);
  defineEventKind(`${forms}.PreviewKeyDown`, {
    "Keys KeyData": ({ keyData }: KeyEventArgs) => keyData,
    "Keys KeyCode": ({ keyData }: KeyEventArgs) => keyData & KEY_CODE,
    "bool IsInputKey": stored<KeyEventArgs>("isInputKey"),
  });
  defineEventKind(`${forms}.LinkLabelLinkClicked`, {});
  defineEventKind(`${forms}.KeyPress`, {
    "new(char)": (character: number) => new KeyPressEventArgs(character),
    "char KeyChar": stored<KeyPressEventArgs>("character"),
    "bool Handled": stored<KeyPressEventArgs>("isHandled"),
  }, KeyPressEventArgs);
  defineEventKind(`${forms}.Paint`, {
    "new(Graphics, Rectangle)": (graphics: Graphics, area: Box) =>
      new PaintEventArgs(graphics, area),
    "Graphics Graphics": ({ graphics }: PaintEventArgs) => graphics,
    "Rectangle ClipRectangle": ({ area }: PaintEventArgs) =>
      INTS.rectangle(area),
    "void Dispose()": harmless,
  }, PaintEventArgs);
  defineEventKind("System.ComponentModel.Cancel", {
    "bool Cancel": stored<CancelEventArgs>("isCancelled"),
  }, CancelEventArgs);
  const reason = {
    "CloseReason CloseReason": ({ reason }: FormClosedEventArgs) => reason,
  };
  defineEventKind(
    `${forms}.FormClosing`,
    reason,
    FormClosingEventArgs,
    "CancelEventArgs",
  );
  defineEventKind(`${forms}.FormClosed`, reason, FormClosedEventArgs);
}
