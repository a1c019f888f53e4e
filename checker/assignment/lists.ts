// Joins words as a sentence does: “a, b and c”, and “a, b or c”.
export const AND: Intl.ListFormat = new Intl.ListFormat("en-GB");
export const OR: Intl.ListFormat = new Intl.ListFormat("en-GB", {
  type: "disjunction",
});
