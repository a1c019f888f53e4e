/** A date and a time, as the reader's own computer writes them. */
export const WHEN = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});
