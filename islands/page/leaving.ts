/** Has the browser ask before the page is left, whenever something would be lost. */
export function askBeforeLeaving(isUnsaved: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (!isUnsaved()) return;
    event.preventDefault();
    // Chrome before version 119 asks only if this is set.
    event.returnValue = true;
  });
}
