import type { JSX } from "preact";

/** Stops the browser from changing what is typed. */
const AS_TYPED = {
  autocapitalize: "none",
  autocorrect: "off",
  autocomplete: "off",
  spellcheck: false,
} as const;

export function LoginBoxes(): JSX.Element {
  return (
    <>
      <label for="username">Username:</label>
      <input id="username" name="username" type="text" {...AS_TYPED} />

      <label for="password">Password:</label>
      {/* Browsers fill in a saved password despite "off", but not a "new-password". */}
      <input
        id="password"
        name="password"
        type="password"
        {...AS_TYPED}
        autocomplete="new-password"
      />

      <button type="submit" class="primary">Login</button>
    </>
  );
}
