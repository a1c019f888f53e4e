/** Scrolls to the exercise's window, unless it is in view already. */
export function revealGame(): void {
  document.querySelector("[data-stage]")!.scrollIntoView({ block: "nearest" });
}
