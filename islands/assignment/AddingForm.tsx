import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { AssignmentFile } from "../../checker/assignment/file.ts";
import { readAssignment } from "../../checker/assignment/read.ts";
import { submitting } from "../ui/gestures/submit.ts";
import { Live } from "../ui/Live.tsx";
import type { AuthorState } from "./state.ts";

export interface Addition {
  /** The whole file, with the addition in it. */
  text: string;
  /** What to tell the teacher once it is in. */
  said: string;
  onAdded(): void;
}

interface Props extends Record<`data-${string}`, unknown> {
  state: AuthorState;
  label: string;
  /** Its button's caption. */
  action: string;
  /** A string says why nothing can be added. */
  additionTo(file: AssignmentFile): Addition | string;
  children: ComponentChildren;
}

/** A form that adds to the file, but only if that is valid both before and after. */
export function AddingForm(
  { state, label, action, additionTo, children, ...data }: Props,
): JSX.Element {
  const [said, setSaid] = useState<{ text: string; isError?: boolean }>();
  function add(): void {
    const refuse = (text: string): void => setSaid({ text, isError: true });
    const { file } = readAssignment(state.text);
    if (!file) return refuse("The file has an error, so mend that first.");
    const addition = additionTo(file);
    if (typeof addition === "string") return refuse(addition);
    const { errors } = readAssignment(addition.text);
    if (errors) return refuse(errors[0].message);
    state.edit(addition.text);
    setSaid({ text: addition.said });
    addition.onAdded();
  }
  return (
    <form class="adding" aria-label={label} {...data} {...submitting(add)}>
      {children}
      <div class="adding-end">
        <button type="submit" class="primary">{action}</button>
        <p role="status" class={said?.isError ? "error" : "empty"}>
          <Live text={said?.text ?? ""} />
        </p>
      </div>
    </form>
  );
}
