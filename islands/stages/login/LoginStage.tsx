import type { JSX } from "preact";
import { ShownBanner } from "../../inspector/playback/ShownBanner.tsx";
import { useStore } from "../../player/hooks.ts";
import { MessageBox } from "../../ui/MessageBox.tsx";
import { useHydrated } from "../../ui/use_hydrated.ts";
import { WindowFrame } from "../../ui/WindowFrame.tsx";
import { LoginBoxes } from "./LoginBoxes.tsx";
import { requestLogin } from "./request.ts";
import type { LoginState } from "./state.ts";

/** It works as a plain form too. The browser owns the boxes, so hydrating keeps what is in them. */
export function LoginStage({ state }: { state: LoginState }): JSX.Element {
  const { page, landmarks } = state;
  const { answer, isChecking, shown } = useStore(state);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    state.check(() => requestLogin(event.target as HTMLFormElement));
  }

  return (
    <>
      <WindowFrame
        frameRef={landmarks.window}
        title={page.title}
        class="login"
        ready={useHydrated()}
        status={isChecking ? "Checking…" : undefined}
      >
        {/* With no action, it is sent to this page's own address and keeps its query. */}
        <form
          class="login-form"
          method="post"
          autocomplete="off"
          onSubmit={onSubmit}
        >
          <LoginBoxes />
        </form>
        <p class="fine-print">
          Case and spaces count. Don't type a real password here.
        </p>
        {answer && (
          <MessageBox
            title={"error" in answer ? "Not checked" : "Login"}
            onClose={() => state.dismissAnswer()}
          >
            {"error" in answer ? answer.error : answer.message}
          </MessageBox>
        )}
      </WindowFrame>
      {shown && (
        <ShownBanner
          shown={shown}
          landmarks={landmarks}
          onClose={() => state.show(undefined)}
        />
      )}
    </>
  );
}
