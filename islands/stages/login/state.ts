import { LOG_LIMIT } from "../../../engine/journal.ts";
import type { Entry } from "../../../engine/run.ts";
import { Landmarks } from "../../page/landmarks.ts";
import type { PageData } from "../../page/page_data.ts";
import { Store } from "../../player/store.ts";
import type { Shown } from "../../player/view.ts";
import type { LoginAnswer } from "./request.ts";

/** It holds which rules applied, and never what was typed. */
interface LoginView {
  log: Entry[];
  hideCode: boolean;
  /** What the message box says, while it is open. */
  answer?: LoginAnswer;
  isChecking?: boolean;
  shown?: Shown;
}

/** Owns the state of the login page, as `Player` does for a game's. */
export class LoginState extends Store<LoginView> {
  readonly landmarks: Landmarks = new Landmarks();

  constructor(readonly page: PageData) {
    const answer = page.answer as LoginAnswer | undefined;
    super({ answer, hideCode: page.hideCode, log: withAnswer([], answer) });
  }

  /** Does nothing while an earlier login is still being checked. */
  async check(request: () => Promise<LoginAnswer>): Promise<void> {
    if (this.value.isChecking) return;
    this.update({ isChecking: true });
    const answer = await request();
    this.update({
      isChecking: false,
      answer,
      log: withAnswer(this.value.log, answer),
    });
  }

  setHideCode(hideCode: boolean): void {
    this.update({ hideCode });
  }

  dismissAnswer(): void {
    this.update({ answer: undefined });
  }

  show(shown?: Shown): void {
    this.update({ shown });
  }
}

function withAnswer(log: Entry[], answer?: LoginAnswer): Entry[] {
  if (!answer || "error" in answer) return log;
  const entry = {
    step: (log.at(-1)?.step ?? 0) + 1,
    event: { rule: answer.granted ? "L3" : "L4" },
  };
  return [...log, entry].slice(-LOG_LIMIT);
}
