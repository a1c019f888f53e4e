import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ShownBanner } from "../inspector/ShownBanner.tsx";
import type { PageData } from "../page_data.ts";
import { useHydrated, useSelection } from "../hooks.ts";
import type { Store } from "../store.ts";
import { MessageBox } from "../ui/MessageBox.tsx";
import { WindowFrame } from "../ui/WindowFrame.tsx";
import { LoginBoxes } from "./LoginBoxes.tsx";
import { requestLogin } from "./request.ts";
import { type LoginView, withAnswer } from "./store.ts";

/** A plain form first. The boxes are left to the browser, so hydrating keeps what is in them. */
export function LoginStage(
  { page, store }: { page: PageData; store: Store<LoginView> },
): JSX.Element {
  const shown = useSelection(store, (view) => view.shown);
  const [answer, setAnswer] = useState(page.login);
  const [isChecking, setChecking] = useState(false);
  const isBusy = useRef(false);

  async function onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy.current) return;
    setChecking(isBusy.current = true);
    const answer = await requestLogin(event.target as HTMLFormElement);
    setChecking(isBusy.current = false);
    store.update({ log: withAnswer(store.value.log, answer) });
    setAnswer(answer);
  }

  return (
    <>
      <WindowFrame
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
            onClose={() => setAnswer(undefined)}
          >
            {"error" in answer ? answer.error : answer.message}
          </MessageBox>
        )}
      </WindowFrame>
      {shown && (
        <ShownBanner
          {...shown}
          onClose={() => store.update({ shown: undefined })}
        />
      )}
    </>
  );
}
