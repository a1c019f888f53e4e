import type { JSX, Ref } from "preact";
import { TitleBar } from "../../ui/WindowFrame.tsx";

interface Props {
  disabled: boolean;
  buttonRef: Ref<HTMLButtonElement>;
  onCreate(): void;
}

export function MainForm(
  { disabled, buttonRef, onCreate }: Props,
): JSX.Element {
  return (
    <div class="window main-form">
      <TitleBar title="Main form" />
      <button
        ref={buttonRef}
        type="button"
        class="primary"
        disabled={disabled}
        onClick={onCreate}
      >
        Create
      </button>
    </div>
  );
}
