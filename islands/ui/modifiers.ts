/** Keys pressed with Ctrl, Alt or Cmd belong to the browser. */
export function hasModifier(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.altKey || event.metaKey;
}
