export interface Verdict {
  granted: boolean;
  message: string;
}

/** A denial doesn't say which box was wrong, as that would help someone guess. */
export function checkLogin(username: string, password: string): Verdict {
  if (username === "CHum220" && password === "CoolClass") {
    return { granted: true, message: "Access Granted!" };
  } else {
    return { granted: false, message: "Access Denied!" };
  }
}
