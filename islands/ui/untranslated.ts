/**
 * Props that keep a browser from translating an element. The HTML attribute must be "no", but in
 * the browser Preact sets the property, which must be false.
 */
export const UNTRANSLATED = {
  translate: (typeof document === "undefined" ? "no" : false) as false,
};
