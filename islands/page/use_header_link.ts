import { useLayoutEffect } from "preact/hooks";

/** The server points the header's link to this exercise at the variant, which can then change on the page. */
export function useHeaderLink(path: string): void {
  useLayoutEffect(() => {
    document.querySelector(".site-header a[aria-current]")
      ?.setAttribute("href", path);
  }, [path]);
}
