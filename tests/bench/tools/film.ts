// Judges every contender by the screen alone. Chromium's trace holds a picture of each frame
// that its compositor drew, whichever thread painted it.

const CATEGORIES = [
  "blink.user_timing",
  "disabled-by-default-devtools.screenshot",
];
/** In CSS pixels: half of one tick's move, and more than the pictures' noise. */
const LEAST_MOVE = 2.5;

/**
 * Films `page` during `action`. Gives `moves`, the times of the frames that showed the circle
 * in a new place, and `timeOf`, which finds a performance mark; both in ms on the same clock.
 */
export async function film(page, action) {
  await page.tracing.start({ categories: CATEGORIES });
  await action();
  const { traceEvents } = JSON.parse(
    new TextDecoder().decode(await page.tracing.stop()),
  );
  const named = (name) =>
    traceEvents.filter((event) => event.name === name)
      .sort((a, b) => a.ts - b.ts);
  const frames = named("Screenshot");
  const places = await findCircles(
    page,
    frames.map(({ args }) => args.snapshot),
  );

  const moves = [];
  let last;
  for (const [index, place] of places.entries()) {
    if (!place) continue;
    last ??= place;
    if (Math.hypot(place.x - last.x, place.y - last.y) < LEAST_MOVE) continue;
    moves.push(frames[index].ts / 1000);
    last = place;
  }
  return { moves, timeOf: (mark) => named(mark)[0].ts / 1000 };
}

/** Leaves the page for a blank one, which decodes the pictures with no game running. */
async function findCircles(page, pictures) {
  const area = await page.evaluate(() => {
    const boxes = [...document.querySelectorAll("canvas")]
      .map((canvas) => canvas.getBoundingClientRect().toJSON());
    return { ...boxes.find(({ width }) => width > 0), pageWidth: innerWidth };
  });
  await page.goto("about:blank");
  return page.evaluate(findCirclesInPage, pictures, area);
}

/** The middle of the strongly blue pixels inside the canvas, if there is a circle's worth. */
async function findCirclesInPage(pictures, area) {
  const places = [];
  for (const picture of pictures) {
    const bytes = Uint8Array.from(atob(picture), (one) => one.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const scale = image.width / area.pageWidth;
    const [left, top, width, height] = [area.x, area.y, area.width, area.height]
      .map((length) => Math.round(length * scale));
    const graphics = new OffscreenCanvas(width, height).getContext("2d");
    graphics.drawImage(image, -left, -top);
    const { data } = graphics.getImageData(0, 0, width, height);
    let [count, x, y] = [0, 0, 0];
    for (let pixel = 0; pixel < width * height; pixel++) {
      if (data[4 * pixel + 2] - data[4 * pixel] < 110) continue;
      count++;
      x += pixel % width / scale;
      y += Math.floor(pixel / width) / scale;
    }
    const circleArea = Math.PI * (20 * scale) ** 2;
    const isCircle = Math.abs(count / circleArea - 1) < 0.3;
    places.push(isCircle ? { x: x / count, y: y / count } : null);
  }
  return places;
}
