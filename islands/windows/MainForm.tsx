import type { JSX } from "preact";
import { TitleBar } from "../ui/WindowFrame.tsx";

interface Props {
  disabled: boolean;
  onCreate(): void;
}

export function MainForm({ disabled, onCreate }: Props): JSX.Element {
  return (
    <div class="window main-form">
      <TitleBar title="Main form" />
      <button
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
