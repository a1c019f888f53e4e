// The checking page for a whole class. None of this folder is loaded until a teacher asks for it.
import type { JSX } from "preact";
import type { PaperPageData } from "../check/page_data.ts";
import { printOnRequest } from "./hand_back/print.tsx";
import { MarkingPage } from "./MarkingPage.tsx";
import { MarkingState } from "./state.ts";

/** It outlives its view, so a look at one program doesn't lose the table. */
export interface WholeClass {
  state: MarkingState;
  view(): JSX.Element;
}

export async function startClass(page: PaperPageData): Promise<WholeClass> {
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: page.classStyles,
      onload,
      onerror,
    }))
  );
  const state = new MarkingState(page);
  printOnRequest(state);
  return { state, view: () => <MarkingPage state={state} /> };
}
