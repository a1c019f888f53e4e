// `DataBindings`, which keep a control's property in step with one of another object.
import { addFamily, FORMS } from "./family.ts";
import { membersNamed } from "../../binder/hierarchy.ts";
import { each, type Members, stored } from "../../binder/library.ts";
import { perRun } from "../../common/per_run.ts";
import { box, isPlain, library, thrown } from "../../csharp/objects.ts";
import { combine } from "../../evaluator/delegates.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { Property } from "../../evaluator/types.ts";
import {
  type Boxed,
  Delegate,
  Instance,
  Sequence,
  Thrown,
  type Value,
} from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import { Control } from "../control.ts";
import { dialect } from "../dialect.ts";
import { type CancelEventArgs, defineEventKind, EventArgs } from "../events.ts";
import { asType } from "./cell_values.ts";

const MODEL = "System.ComponentModel";
const [ON_VALIDATION, ON_CHANGE] = [0, 1];

class PropertyChangedEventArgs extends EventArgs {
  constructor(readonly name: string | null) {
    super();
  }
}

/** One property of one object. Its values are objects. */
class End {
  readonly #property: Property;

  constructor(readonly owner: Instance, readonly name: string) {
    const member = owner instanceof Instance && !(owner instanceof Sequence) &&
      membersNamed(dialect, owner.type, name)[0]?.member;
    if (!member || member.kind !== "property" || !member.getter) {
      throw unsupported(`a binding to "${name.slice(0, 40)}" of this object`);
    }
    this.#property = member;
  }

  *get(): Task<Value> {
    const { getter, type } = this.#property;
    return box(yield { target: getter!.code!, args: [this.owner] }, type);
  }

  *set(value: Value): Task {
    const { setter, type } = this.#property;
    if (!setter) return;
    const fitted = asType(value, type);
    const raw = isPlain(type) ? (fitted as Boxed).value : fitted;
    yield { target: setter.code!, args: [this.owner, raw] };
  }

  /** An object that doesn't announce its changes is never heard. */
  onChange(react: () => Task): void {
    const { owner, name } = this;
    if (owner instanceof Control) return listen(owner, `${name}Changed`, react);
    const field = membersNamed(dialect, owner.type, "PropertyChanged")[0]
      ?.member;
    if (field?.kind !== "field") return;
    owner.fields[field.index] = combine(
      owner.fields[field.index] as Delegate | null,
      delegateOf(function* (_: Value, args: PropertyChangedEventArgs) {
        if (!args.name || args.name === name) yield* react();
      }),
    );
  }
}

function delegateOf(react: (...args: never[]) => Task): Delegate {
  function* target(...args: never[]): Task {
    yield* react(...args);
  }
  return new Delegate([{ target, bound: [] }]);
}

function listen(
  { handlers }: Control,
  event: string,
  react: (...args: never[]) => Task,
): void {
  handlers.set(event, combine(handlers.get(event) ?? null, delegateOf(react)));
}

const active = perRun(() => new Set<Binding>());

class Binding extends Instance {
  target: End | undefined;
  readonly source: End;
  #isBusy = false;
  #isEdited = false;

  constructor(
    readonly name: string,
    source: Instance,
    member: string | null,
    public formats = false,
    public mode = ON_VALIDATION,
  ) {
    super();
    this.source = new End(source, member ?? "");
  }

  /** It takes effect only once its control is on an open form. */
  *attach(control: Control): Task<Binding> {
    if (bindingsOf(control).some(({ name }) => name === this.name)) {
      throw thrown(
        "ArgumentException",
        "This causes two bindings in the collection to bind to the same property.",
      );
    }
    this.target = new End(control, this.name);
    active().add(this);
    this.source.onChange(() => this.show());
    this.target.onChange(() => this.#noteEdit());
    listen(
      control,
      "Validating",
      (_: Value, args: CancelEventArgs) => this.#validate(args),
    );
    listen(control, "HandleCreated", () => this.show());
    yield* this.show();
    return this;
  }

  *show(): Task {
    if (!this.#isLive) return;
    this.#isBusy = true;
    try {
      yield* this.target!.set(yield* this.source.get());
    } finally {
      this.#isBusy = this.#isEdited = false;
    }
  }

  get #isLive(): boolean {
    const { form } = this.target!.owner as Control;
    return active().has(this) && !this.#isBusy && !!form?.isOpen;
  }

  *#noteEdit(): Task {
    if (!this.#isLive) return;
    this.#isEdited = true;
    if (this.mode === ON_CHANGE) yield* this.#store();
  }

  /** Without formatting, a value that doesn't fit is taken back. With it, the control keeps the focus. */
  *#validate(args: CancelEventArgs): Task {
    if (!this.#isLive || !this.#isEdited || this.mode > ON_CHANGE) return;
    const fits = yield* this.#store();
    if (fits || !this.formats) yield* this.show();
    else args.isCancelled = true;
  }

  /** Returns whether the value fits. The source's other bindings then show it too. */
  *#store(): Task<boolean> {
    this.#isBusy = true;
    try {
      yield* this.source.set(yield* this.target!.get());
      machine.spend(active().size);
      for (const other of [...active()]) {
        if (other.source.owner === this.source.owner) yield* other.show();
      }
      return true;
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      return false;
    } finally {
      this.#isBusy = false;
    }
  }
}

function bindingsOf(control: Control): Binding[] {
  machine.spend(active().size);
  return [...active()].filter(({ target }) => target!.owner === control);
}

type Settings = ConstructorParameters<typeof Binding>;

function takingSettings(start: string, code: Members[string]): Members {
  const lists = ["", ", bool", ", bool, DataSourceUpdateMode"];
  return each(
    lists.map((more) => `${start}(string, object, string?${more})`).join("|"),
    code,
  );
}

addFamily(() => {
  defineEventKind(`${MODEL}.PropertyChanged`, {
    "new(string?)": (name: string | null) => new PropertyChangedEventArgs(name),
    "string PropertyName": ({ name }: PropertyChangedEventArgs) => name,
  }, PropertyChangedEventArgs);
  library.define(`interface ${MODEL}.INotifyPropertyChanged`);
  library.defineEnum(
    `${FORMS}.DataSourceUpdateMode`,
    "OnValidation OnPropertyChanged Never",
  );
  library.define(`class ${FORMS}.Binding`, {
    ...takingSettings(
      "new",
      (...settings: Settings) => new Binding(...settings),
    ),
    "bool FormattingEnabled": stored<Binding>("formats"),
    "DataSourceUpdateMode DataSourceUpdateMode": stored<Binding>("mode"),
    *"void ReadValue()"(binding: Binding): Task {
      if (binding.target) yield* binding.show();
    },
  }, { instances: Binding });
  library.define(`class ${FORMS}.ControlBindingsCollection`, {
    *"void Add(Binding)"(control: Control, binding: Binding): Task {
      yield* binding.attach(control);
    },
    ...takingSettings(
      "Binding Add",
      function* (control: Control, ...settings: Settings) {
        return yield* new Binding(...settings).attach(control);
      },
    ),
    "int Count": (control: Control) => bindingsOf(control).length,
    "void Clear()": (control: Control) =>
      bindingsOf(control).forEach((binding) => active().delete(binding)),
  });
  // The collection is the control itself, seen as another type.
  library.extend(library.type("Control"), {
    "ControlBindingsCollection DataBindings": (control: Control) => control,
  });
});
