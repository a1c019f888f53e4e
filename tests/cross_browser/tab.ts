import { expect } from "expect";
import type { Driver, Point } from "./drivers/driver.ts";
import { eventually } from "./eventually.ts";

/** What a person does to a page and sees on it, in any engine. */
export class Tab {
  #driver: Driver;
  #origin: string;

  constructor(driver: Driver, origin: string) {
    this.#driver = driver;
    this.#origin = origin;
  }

  /** Loads a page, and waits until it takes input and its panels have hydrated. */
  async open(path) {
    await this.#driver.goto(this.#origin + path);
    await this.until(
      true,
      () =>
        document.querySelector("[data-ready], .intake fieldset:enabled") !==
          null &&
        !document.querySelector(".bar:disabled, .show-me:disabled"),
    );
  }

  /** Gives texts, by name, to the page's file input. */
  give(files) {
    return this.evaluate((files) => {
      const given = new DataTransfer();
      for (const [name, text] of Object.entries(files)) {
        given.items.add(new File([text], name));
      }
      const input = document.querySelector("input[type=file]");
      input.files = given.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    }, files);
  }

  /** Calls `read` in the page. */
  evaluate(read, ...args) {
    return this.#driver.evaluate(`(${read})(...${JSON.stringify(args)})`);
  }

  /** Waits until `read`, called in the page, gives what is expected. */
  until(expected, read, ...args) {
    return eventually(async () => {
      const seen = await this.evaluate(read, ...args);
      expect(seen).toEqual(expected);
      return seen;
    });
  }

  /** Waits for the texts of these variables, and gives the texts of all. */
  untilVariables(expected) {
    const texts = Object.entries(expected).map(([name, value]) => [
      name,
      typeof value === "number" ? String(value) : value,
    ]);
    return this.until(
      expect.objectContaining(Object.fromEntries(texts)),
      () =>
        Object.fromEntries(
          [...document.querySelectorAll("[data-var]")]
            .map((one) => [one.dataset.var, one.textContent]),
        ),
    );
  }

  variables() {
    return this.untilVariables({});
  }

  untilText(selector, text) {
    return this.until(
      expect.stringContaining(text),
      (selector) => document.querySelector(selector)?.textContent,
      selector,
    );
  }

  untilCount(selector, count) {
    return this.until(
      count,
      (selector) => document.querySelectorAll(selector).length,
      selector,
    );
  }

  /** Waits for a colour at logical x, y of a canvas `height` logical pixels high. */
  untilPixel(place, colour) {
    return this.until(colour, readPixel, place);
  }

  /** The middle of the first match that holds `text`, once nothing covers it. */
  locate(selector, text = ""): Promise<Point> {
    return eventually(() => this.evaluate(findMiddle, selector, text));
  }

  async click(selector, text?) {
    const middle = await this.locate(selector, text);
    await this.#driver.drag(middle, middle);
  }

  async clickCanvas(place) {
    const point = await this.evaluate(findOnCanvas, place);
    await this.#driver.drag(point, point);
  }

  async drag(selector, by: Point) {
    const from = await this.locate(selector);
    await this.#driver.drag(from, { x: from.x + by.x, y: from.y + by.y });
  }

  async press(...keys) {
    for (const key of keys) await this.#driver.press(key);
  }
}

// These run in the page.

function findMiddle(selector, text) {
  const element = [...document.querySelectorAll(selector)]
    .find((one) => one.textContent.includes(text) && !one.disabled);
  if (!element) throw new Error(`There is no ${selector} with "${text}".`);
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2].map(Math.round);
  if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  throw new Error(`Something covers ${selector} with "${text}".`);
}

function findOnCanvas({ x, y, height }) {
  const box = document.querySelector("canvas").getBoundingClientRect();
  const scale = box.height / height;
  return {
    x: Math.round(box.left + x * scale),
    y: Math.round(box.top + y * scale),
  };
}

/** By way of a copy, as a transferred canvas can't be read directly. */
function readPixel({ x, y, height }) {
  const canvas = document.querySelector("canvas");
  const scale = canvas.height / height;
  const copy = document.createElement("canvas").getContext("2d", {
    willReadFrequently: true,
  });
  copy.drawImage(canvas, -Math.floor(x * scale), -Math.floor(y * scale));
  const [red, green, blue] = copy.getImageData(0, 0, 1, 1).data;
  return "#" +
    [red, green, blue].map((part) => part.toString(16).padStart(2, "0"))
      .join("");
}
