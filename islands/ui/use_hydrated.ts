import { useLayoutEffect, useState } from "preact/hooks";

/** False on the server and while hydrating, when a control should look disabled because it is. */
export function useHydrated(): boolean {
  const [hydrated, setHydrated] = useState(false);
  useLayoutEffect(() => setHydrated(true), []);
  return hydrated;
}
