import type { JSX } from "preact";
import type { Exercise } from "../../engine/exercise.ts";
import { EventLog } from "../inspector/EventLog.tsx";
import { Rulebook } from "../inspector/Rulebook.tsx";
import { Share } from "../inspector/Share.tsx";
import type { PageData } from "../page_data.ts";
import { useStore } from "../hooks.ts";
import type { Store } from "../store.ts";
import type { LoginView } from "./store.ts";

interface Props {
  page: PageData;
  store: Store<LoginView>;
  exercise: Exercise;
}

export function LoginSidebar({ page, store, exercise }: Props): JSX.Element {
  const { log, shown } = useStore(store);
  const last = log.at(-1);
  return (
    <>
      <EventLog exercise={exercise} log={log} position={last?.step ?? 0} />
      <Rulebook
        exercise={exercise}
        settings={page.setup.settings}
        codeUrl={page.files.code}
        lit={shown?.rule ?? last?.event.rule ?? ""}
        onShow={({ id, pointer }) =>
          store.update({
            shown: { rule: id, caption: pointer?.caption, at: pointer?.at },
          })}
      />
      <Share exercise={exercise} page={page} settings={page.setup.settings} />
    </>
  );
}
