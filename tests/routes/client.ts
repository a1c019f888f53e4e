// @ts-nocheck: Tests have no type annotations.
export const ACCOUNT = { username: "CHum220", password: "CoolClass" };

/** The requests that the tests make, on top of one way of sending them. */
export function clientWith(send) {
  const post = (path, type, body, headers) =>
    send(path, {
      method: "POST",
      headers: { ...type && { "Content-Type": type }, ...headers },
      body,
    });
  return {
    send,
    post,
    postJson: (value, headers) =>
      post("/api/login", "application/json", JSON.stringify(value), headers),
    postForm: (fields, headers) =>
      post(
        "/login",
        "application/x-www-form-urlencoded",
        String(new URLSearchParams(fields)),
        headers,
      ),
  };
}
