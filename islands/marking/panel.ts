import type { PaperPageData } from "../check/page_data.ts";
import type { Stop } from "./place.ts";
import type { ClassView, SavedClass } from "./saved/saved_class.ts";

/** `from` gets the focus back when the student is closed. */
export type OnOpen = (from: HTMLElement, stop: Stop, tour?: Stop[]) => void;

/** What each of a class's tabs is given. */
export interface PanelProps {
  marking: ClassView;
  saved: SavedClass;
  page: PaperPageData;
  onOpen: OnOpen;
}
