import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Known } from "../../workers/check/protocol.ts";
import type { CheckPageData } from "./page_data.ts";
import { CheckState } from "./state.ts";

/** Opens a program whose result is known, for as long as the component lasts. `rule` is the replay to open on. */
export function useKnown(
  page: CheckPageData,
  read: () => Known | Promise<Known>,
  rule?: string,
): CheckState {
  const state = useMemo(() => new CheckState(page), []);
  useLayoutEffect(() => {
    state.check({
      read: async () => ({ known: await read() }),
      isKnown: true,
      rule,
    });
    return () => state.clear();
  }, []);
  return state;
}
