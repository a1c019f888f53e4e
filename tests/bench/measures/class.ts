import { temporaryFolder } from "../../support/folder.ts";
import { join } from "node:path";
import { launchChromium } from "../../support/browser.ts";
import { ROOT, startServer } from "../../support/server.ts";
import { writeDownload } from "../tools/big_class.ts";
import { printTable, printVerdict, times } from "../tools/report.ts";
import { median, sum } from "../tools/statistics.ts";

const SLUG = "apples";
const SAMPLE_MS = 200;
const CLASSES = [
  { students: 12 },
  { students: 120 },
  { students: 120, megabytes: 500 },
];

export async function measureClasses() {
  console.log(
    `A Moodle download of zipped ${SLUG} programs, checked once on every core. Memory is ` +
      "the median resident size during each third of the class",
  );
  using folder = temporaryFolder();
  const downloads = CLASSES.map((size, index) => {
    const path = join(folder.path, `${index}.zip`);
    writeDownload(path, { slug: SLUG, ...size });
    return { path, ...size };
  });
  await compare("command", downloads, runCommand);
  await compare("page", downloads, runPage);
}

async function compare(host, downloads, run) {
  const runs = [];
  for (const { path, students } of downloads) {
    const { checked, seconds, megabytes } = await run(path, students);
    const thirds = [0, 1, 2].map((third) =>
      median(megabytes.slice(third * students / 3, (third + 1) * students / 3))
    );
    const size = Deno.statSync(path).size / 1e6;
    runs.push({
      students,
      size,
      checked,
      seconds,
      thirds,
      most: Math.max(...megabytes),
    });
  }
  printTable(runs.map(({ students, size, seconds, thirds, most }) => ({
    [host]: `${students} students`,
    "download, MB": size.toFixed(1),
    "s": seconds.toFixed(1),
    "memory by thirds, MB": thirds.map((third) => third.toFixed(0)).join(", "),
    "most, MB": most.toFixed(0),
  })));
  const [few, many, bulky] = runs;
  const slowing = many.seconds / few.seconds;
  // In the first third, the workers' heaps are still growing to their working size.
  const growth = many.thirds[2] / many.thirds[1];
  printVerdict(
    slowing <= 11,
    `${host}: 120 take at most 11× as long as 12`,
    times(slowing),
  );
  printVerdict(
    growth <= 1.1,
    `${host}: the last third's memory is within 10% of the second's`,
    times(growth),
  );
  printVerdict(
    bulky.checked === bulky.students && bulky.most - many.most < bulky.size / 2,
    `${host}: 500 MB is checked whole, and isn't held in memory`,
    `${bulky.checked} checked, with ${
      (bulky.most - many.most).toFixed(0)
    } MB more`,
  );
}

/** The command doesn't say how far it has got, so its thirds are of its time. */
async function runCommand(path, students) {
  const began = performance.now();
  const child = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "--allow-read",
      "--unstable-lazy-dynamic-imports",
      "--v8-flags=--liftoff-only,--no-lazy",
      join(ROOT, "dist/cli/main.js"),
      "mark",
      SLUG,
      path,
      "--class",
      "--json",
    ],
    stdout: "piped",
  }).spawn();
  const samples = [];
  const sampling = setInterval(
    () => samples.push(residentMegabytes(child.pid)),
    SAMPLE_MS,
  );
  const { programs } = await new Response(child.stdout).json();
  clearInterval(sampling);
  return {
    seconds: (performance.now() - began) / 1000,
    checked: programs.filter(({ status }) => status === "checked").length,
    megabytes: Array.from(
      { length: students },
      (_, index) => samples[Math.floor(index * samples.length / students)],
    ),
  };
}

async function runPage(path, students) {
  await using server = await startServer();
  await using browser = await launchChromium();
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage();
  await page.goto(`${server.origin}/${SLUG}/check#class`);
  await page.getByText("Choose the download").waitFor();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");

  const megabytes = [];
  const began = performance.now();
  await page.locator("input[type=file]").setInputFiles(path);
  for (let done = 1; done <= students; done++) {
    await page.waitForFunction(
      (done) => document.querySelectorAll("tr[data-status]").length >= done,
      done,
      { timeout: 0, polling: 50 },
    );
    megabytes.push(sum(renderers.map(({ id }) => residentMegabytes(id))));
  }
  const seconds = (performance.now() - began) / 1000;
  const checked = await page.locator("tr[data-status=checked]").count();
  return { seconds, checked, megabytes };
}

function residentMegabytes(pid) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "rss=", "-p", pid] })
    .outputSync();
  return Number(new TextDecoder().decode(stdout)) * 1024 / 1e6;
}
