import { type Driver, keysIn, VIEWPORT } from "./driver.ts";
import { startWebKitService } from "./webkit_service.ts";

/** WebDriver's codes for the keys that aren't characters. */
const KEY_CODES = {
  Tab: "\uE004",
  Enter: "\uE006",
  Shift: "\uE008",
  Control: "\uE009",
  Alt: "\uE00A",
  Escape: "\uE00C",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** Through plain WebDriver calls, since Playwright drives only its own patched WebKit. */
export async function startWebKit(): Promise<Driver> {
  const service = await startWebKitService();
  try {
    return await openSession(service);
  } catch (error) {
    await service.stop();
    throw error;
  }
}

async function openSession(service): Promise<Driver> {
  const { sessionId, capabilities } = await service.call("POST", "/session", {
    capabilities: { alwaysMatch: { proxy: { proxyType: "direct" } } },
  });
  const session = `/session/${sessionId}`;
  const post = (path, body) => service.call("POST", session + path, body);
  const perform = (type, actions) =>
    post("/actions", { actions: [{ type, id: type, actions }] });
  const evaluate = (expression) =>
    post("/execute/sync", { script: `return ${expression}`, args: [] });

  const toolbarHeight = await evaluate("outerHeight - innerHeight");
  await post("/window/rect", {
    width: VIEWPORT.width,
    height: VIEWPORT.height + toolbarHeight,
  });
  return {
    version: capabilities.browserVersion,
    goto: (url) => post("/url", { url }),
    evaluate,
    drag: (from, to) =>
      perform("pointer", [
        { type: "pointerMove", ...from },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", ...to },
        { type: "pointerUp", button: 0 },
      ]),
    press(chord) {
      const values = keysIn(chord).map((key) => KEY_CODES[key] ?? key);
      return perform("key", [
        ...values.map((value) => ({ type: "keyDown", value })),
        ...values.toReversed().map((value) => ({ type: "keyUp", value })),
      ]);
    },
    async close() {
      // After a crash there is no session to end.
      await service.call("DELETE", session).catch(() => {});
      await service.stop();
    },
  };
}
