import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exercise } from "../../../exercises/login/mod.ts";
import { EventLog } from "../../inspector/panels/EventLog.tsx";
import { Keys } from "../../inspector/panels/Keys.tsx";
import { Panels } from "../../inspector/panels/Panels.tsx";
import { SettingsForm } from "../../inspector/panels/SettingsForm.tsx";
import { Rulebook } from "../../inspector/panels/Rulebook.tsx";
import { Share } from "../../inspector/share/Share.tsx";
import { useStore } from "../../player/hooks.ts";
import type { LoginState } from "./state.ts";

export function LoginSidebar({ state }: { state: LoginState }): JSX.Element {
  const { page } = state;
  const { log, shown, hideCode } = useStore(state);
  const [drafts, setDrafts] = useState({});
  const variant = { settings: {}, skip: page.skip, hideCode };
  const last = log.at(-1);
  return (
    <Panels
      log={
        <EventLog exercise={exercise} log={log} position={last?.step ?? 0} />
      }
      rules={
        <Rulebook
          mistakes={page.mistakes}
          exercise={exercise}
          variant={variant}
          codeUrl={hideCode ? undefined : page.files.code}
          lit={shown?.rule ?? last?.event.rule ?? ""}
          onShow={({ id, pointer }, origin) =>
            state.show({
              rule: id,
              origin,
              caption: pointer?.caption,
              at: pointer?.at,
            })}
        />
      }
      settings={
        <>
          <SettingsForm
            exercise={exercise}
            variant={variant}
            drafts={drafts}
            onDrafts={setDrafts}
          />
          <Keys exercise={exercise} />
        </>
      }
      share={
        <Share
          exercise={exercise}
          page={page}
          variant={variant}
          hasDrafts={"skip" in drafts}
          onHideCode={(on) => state.setHideCode(on)}
        />
      }
    />
  );
}
