import type { JSX } from "preact";
import { exercise } from "../../../exercises/login/mod.ts";
import { EventLog } from "../../inspector/panels/EventLog.tsx";
import { Rulebook } from "../../inspector/panels/Rulebook.tsx";
import { Share } from "../../inspector/share/Share.tsx";
import { useStore } from "../../player/hooks.ts";
import type { LoginState } from "./state.ts";

export function LoginSidebar({ state }: { state: LoginState }): JSX.Element {
  const { page } = state;
  const { log, shown, hideCode } = useStore(state);
  const last = log.at(-1);
  return (
    <>
      <EventLog exercise={exercise} log={log} position={last?.step ?? 0} />
      <Rulebook
        exercise={exercise}
        settings={page.setup.settings}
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
      <Share
        exercise={exercise}
        page={page}
        variant={{ settings: page.setup.settings, hideCode }}
        onHideCode={(on) => state.setHideCode(on)}
      />
    </>
  );
}
