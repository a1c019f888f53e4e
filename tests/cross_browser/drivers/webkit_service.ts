import { startDisplay } from "../../support/display.ts";
import { findWebKit } from "../../../scripts/browsers.ts";
import { eventually } from "../eventually.ts";
import { BrowserCrash } from "./driver.ts";

/** Left to itself, GTK starts desktop daemons that outlive the browser. */
const NO_DESKTOP = {
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  GDK_BACKEND: "x11",
  GSETTINGS_BACKEND: "memory",
  NO_AT_BRIDGE: "1",
};

/** Starts WebKit's WebDriver server on a virtual display of its own. */
export async function startWebKitService() {
  const programs = findWebKit();
  if (!programs) {
    throw new Error("No WebKit found. `deno task test:engines` installs one.");
  }
  const display = await startDisplay(programs.display);
  const port = freePort();
  const driver = new Deno.Command(programs.driver, {
    args: ["--host=127.0.0.1", `--port=${port}`],
    env: { ...NO_DESKTOP, DISPLAY: display.name },
    stdout: "piped",
    stderr: "null",
  }).spawn();
  // The browser's processes inherit this pipe, so it closes when the last of them has gone.
  const allGone = driver.stdout.pipeTo(new WritableStream());

  async function call(method, path, body?) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (response.ok) return value;
    if (value.error === "invalid session id") {
      throw new BrowserCrash("WebKit's page process crashed or hung.");
    }
    throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
  }

  // The browser can't outlive its display, even if its session was never closed.
  async function stop() {
    await end(driver);
    await end(display.child);
    await allGone;
  }

  try {
    await eventually(() => call("GET", "/status"));
  } catch (error) {
    await stop();
    throw error;
  }
  return { call, stop };
}

/** The driver can't report a port of its own choosing. */
function freePort() {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  return listener.addr.port;
}

async function end(child) {
  try {
    child.kill();
  } catch { /* It has stopped already. */ }
  await child.status;
}
