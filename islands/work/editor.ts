// CodeMirror, as we use it. This is loaded only when code is shown.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { csharp, java } from "@codemirror/legacy-modes/mode/clike";
import { yaml } from "@codemirror/legacy-modes/mode/yaml";
import { Compartment, EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { Source } from "../../runtime/mod.ts";
import { lineMarks, setMarks } from "./line_marks.ts";
import type { Mark } from "./marks.ts";

export interface EditorOptions {
  /** Absent if the code can only be read. `index` is the file's. */
  onEdit?(index: number, text: string): void;
  onRun?(): void;
}

const LANGUAGES = {
  csharp: [StreamLanguage.define(csharp), indentUnit.of("    ")],
  java: [StreamLanguage.define(java), indentUnit.of("  ")],
  yaml: [StreamLanguage.define(yaml), indentUnit.of("  ")],
};

/** Shows one program's files, one at a time. Each keeps its own caret, scrolling and undo. */
export class Editor {
  readonly #view: EditorView;
  readonly #options: EditorOptions;
  readonly #byPath = new Compartment();
  /** How each file stood when it was last on show. */
  #left = new Map<
    number,
    { state: EditorState; scroll: ReturnType<EditorView["scrollSnapshot"]> }
  >();
  readonly #marked = new Map<number, Mark[]>();
  #index?: number;
  #path?: string;

  constructor(parent: HTMLElement, options: EditorOptions) {
    this.#options = options;
    this.#view = new EditorView({ parent, extensions: cspNonce() });
  }

  /** `marks` are for all files, and are drawn afresh only when the list is another one. */
  show(index: number, source: Source, marks: Mark[]): void {
    const view = this.#view;
    if (index !== this.#index) this.#turnTo(index, source);
    if (source.path !== this.#path) {
      view.dispatch({
        effects: this.#byPath.reconfigure(extensionsFor(source)),
      });
    }
    if (marks !== this.#marked.get(index)) {
      view.dispatch({
        effects: setMarks.of(marks.filter(({ file }) => file === source.path)),
      });
    }
    this.#marked.set(index, marks);
    this.#path = source.path;
  }

  /** Takes in a change that was made outside it, as one step to undo, and scrolls to where that ends. */
  catchUp(text: string): void {
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    let same = 0;
    while (
      same < Math.min(old.length, text.length) &&
      old.at(-1 - same) === text.at(-1 - same)
    ) same++;
    this.#view.dispatch({
      changes: {
        from: 0,
        to: old.length - same,
        insert: text.slice(0, text.length - same),
      },
      effects: EditorView.scrollIntoView(text.length - same, { y: "center" }),
    });
  }

  goToLine(line: number): void {
    const { doc } = this.#view.state;
    const { from, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.#view.dispatch({
      selection: { anchor: from + Math.max(0, text.search(/\S/)) },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
  }

  /** Call it when the file on show is removed. The others keep their undo. */
  forgetFile(): void {
    const removed = this.#index!;
    const kept = [...this.#left].filter(([index]) => index !== removed);
    this.#left = new Map(
      kept.map(([index, left]) => [index - Number(index > removed), left]),
    );
    this.#marked.clear();
    this.#index = undefined;
  }

  get hasFocus(): boolean {
    return this.#view.hasFocus;
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #turnTo(index: number, source: Source): void {
    const view = this.#view;
    if (this.#index !== undefined) {
      this.#left.set(this.#index, {
        state: view.state,
        scroll: view.scrollSnapshot(),
      });
    }
    const left = this.#left.get(index);
    view.setState(left?.state ?? this.#stateOf(source));
    view.dispatch({ effects: left?.scroll ?? EditorView.scrollIntoView(0) });
    [this.#index, this.#path] = [index, undefined];
  }

  #stateOf({ text }: Source): EditorState {
    const { onEdit, onRun } = this.#options;
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    return EditorState.create({
      doc: text,
      extensions: [
        cspNonce(),
        this.#byPath.of([]),
        [lineNumbers(), highlightActiveLine(), bracketMatching(), lineMarks],
        [history(), indentOnInput(), EditorView.lineWrapping],
        syntaxHighlighting(classHighlighter),
        // Tab is left to the browser, so that the keyboard can always leave.
        keymap.of([
          ...["Mod-Enter", "Ctrl-Enter"].map((key) => ({
            key,
            run: () => (onRun?.(), true),
          })),
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        // Dropped files are the page's to take, and mustn't be typed into this one.
        EditorView.domEventHandlers({
          drop: ({ dataTransfer }) => dataTransfer?.types.includes("Files"),
        }),
        EditorState.readOnly.of(!onEdit),
        EditorView.updateListener.of(({ docChanged, state: { doc } }) => {
          if (docChanged) {
            onEdit?.(this.#index!, doc.sliceString(0, doc.length, lineEnd));
          }
        }),
      ],
    });
  }
}

function extensionsFor({ path }: Source): Extension {
  return [
    LANGUAGES[
      /\.cs$/i.test(path) ? "csharp" : /\.yaml$/.test(path) ? "yaml" : "java"
    ],
    EditorView.contentAttributes.of({
      "aria-label": `The code of ${path}`,
      "tabindex": "0",
    }),
  ];
}

/** CodeMirror adds a style sheet, which the page's policy allows only with its nonce. */
function cspNonce(): Extension {
  const script = document.querySelector<HTMLElement>("script[nonce]");
  return EditorView.cspNonce.of(script?.nonce ?? "");
}
