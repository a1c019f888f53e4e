import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { submitting } from "./gestures/submit.ts";
import { TitleBar } from "./WindowFrame.tsx";

interface Props {
  title: string;
  /** Asks "Yes" or "No" instead of offering "OK". */
  question?: boolean;
  /** The button that was pressed; empty for Escape. */
  onClose(answer: string): void;
  children: ComponentChildren;
}

/** Modal while it is rendered. The browser handles Escape and returns the focus. */
export function MessageBox(
  { title, question, onClose, children }: Props,
): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    // Rendered open so that it shows without scripts; only a script can make it modal.
    dialog.current!.removeAttribute("open");
    dialog.current!.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      open
      class="window message-box"
      aria-labelledby="message-title"
      aria-describedby="message-text"
      onClose={(event) => onClose(event.currentTarget.returnValue)}
    >
      <TitleBar title={title} id="message-title" />
      <form
        method="dialog"
        {...submitting((_, button) => dialog.current!.close(button?.value))}
      >
        <div id="message-text">{children}</div>
        <div class="answers">
          {question && <button type="submit" value="Yes">Yes</button>}
          <button
            type="submit"
            class="primary"
            value={question ? "No" : "OK"}
            autofocus
          >
            {question ? "No" : "OK"}
          </button>
        </div>
      </form>
    </dialog>
  );
}
