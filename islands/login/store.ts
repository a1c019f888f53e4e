import { LOG_LIMIT } from "../../engine/journal.ts";
import type { Entry } from "../../engine/run.ts";
import type { LoginAnswer, PageData } from "../page_data.ts";
import type { Shown } from "../player.ts";
import { Store } from "../store.ts";

/** It holds which rules applied, and never what was typed. */
export interface LoginView {
  log: Entry[];
  shown?: Shown;
}

export function createLoginStore(page: PageData): Store<LoginView> {
  return new Store({ log: withAnswer([], page.login) });
}

export function withAnswer(log: Entry[], answer?: LoginAnswer): Entry[] {
  if (!answer || "error" in answer) return log;
  const entry = {
    step: (log.at(-1)?.step ?? 0) + 1,
    event: { rule: answer.granted ? "L3" : "L4" },
  };
  return [...log, entry].slice(-LOG_LIMIT);
}
