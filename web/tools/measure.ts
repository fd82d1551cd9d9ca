// `node out/tools/measure.js`: what the page downloads, how fast it follows a drag, how soon it
// has a verdict, and how its other actions grow with the board.

import type { Page } from "playwright-core";
import { EXAMPLES } from "../src/check/examples.js";
import { centreOf, checkCode, openTab, paste, pull, Site } from "./browser.js";
import { compressedBytes } from "./size.js";

/** Squares on which no jump of the classic board starts. */
const STOPS = [85, 77, 66, 55, 45, 35, 46, 57, 68, 79, 89, 97];
const MOVES = 120;
const CHECKS = 7;

/** Milliseconds from the next pointer move until `answers` answers are in the page and laid out. */
function timeNextMove(answers: number): { done: Promise<number> } {
  const done = new Promise<number>((resolve) => {
    let [start, left] = [0, answers];
    const onAnswer = () => {
      if (--left > 0) return;
      document.removeEventListener("answered", onAnswer);
      document.body.getBoundingClientRect();
      resolve(performance.now() - start);
    };
    const onMove = () => {
      start = performance.now();
      document.addEventListener("answered", onAnswer);
    };
    document.addEventListener("pointermove", onMove, { once: true, capture: true });
  });
  return { done };
}

async function timeDrag(page: Page, answers: number): Promise<string> {
  const stops = await Promise.all(STOPS.map((square) => centreOf(page, square)));
  await pull(page, 84, 83);
  await page.waitForTimeout(500);
  const times: number[] = [];
  for (let move = 0; move < MOVES; move++) {
    const timer = await page.evaluateHandle(timeNextMove, answers);
    await page.mouse.move(...(stops[move % stops.length] ?? [0, 0]));
    times.push(await timer.evaluate(({ done }) => done));
    // Lets the frame be painted, as it is between the moves of a hand.
    await page.waitForTimeout(50);
  }
  times.sort((a, b) => a - b);
  const at = (share: number) => times[Math.floor(share * MOVES)]?.toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`;
}

/** Seconds from the press of the button until the verdict is in the page. */
async function timeCheck(page: Page, code: string): Promise<number> {
  const timer = await page.evaluateHandle(() => ({
    done: new Promise<number>((resolve) => {
      let start = 0;
      const onSubmit = () => {
        start = performance.now();
      };
      document.addEventListener("submit", onSubmit, { once: true, capture: true });
      document.addEventListener("checked", () => resolve(performance.now() - start), {
        once: true,
      });
    }),
  }));
  await checkCode(page, code);
  const seconds = (await timer.evaluate(({ done }) => done)) / 1000;
  await page.locator("#checking").waitFor({ state: "hidden", timeout: 0 });
  const ruling = await page.innerText("#ruling");
  if (ruling !== "Wrong answer") throw new Error(`the verdict is ${ruling}`);
  return seconds;
}

/** A board with a short jump on every tenth square. No two rounds give the same one. */
function boardOf(size: number, round: number): string {
  const starts = Array.from({ length: size / 10 - 2 }, (_, index) => 10 * index + 12);
  const jumps = starts.map((start, index) => [start, start + (index % 2 ? -7 : 3 + round)]);
  return JSON.stringify({ size, jumps });
}

/** Milliseconds for each action on one board, as the driver sees them. */
async function timeActions(page: Page, size: number, round: number): Promise<[string, number][]> {
  const show = async (tab: string, selector: string) => {
    await openTab(page, tab);
    await page.locator(selector).waitFor();
  };
  const save = async (kind: string) => {
    await openTab(page, "Save");
    await Promise.all([page.waitForEvent("download"), page.click(`[data-download=${kind}]`)]);
  };
  const answered = (id: string) =>
    page.evaluate(
      (id) =>
        new Promise((done) => document.getElementById(id)?.addEventListener("answered", done)).then(
          () => null,
        ),
      id,
    );
  const actions: Record<string, () => Promise<unknown>> = {
    "open and draw": () => Promise.all([answered("fewest"), paste(page, boardOf(size, round))]),
    Steps: () => show("Steps", "#lesson"),
    Odds: () => Promise.all([answered("odds"), openTab(page, "Odds")]),
    SVG: () => save("svg"),
    PDF: () => save("pdf"),
    PNG: () => save("png"),
  };
  const times: [string, number][] = [];
  for (const [name, act] of Object.entries(actions)) {
    const start = performance.now();
    await act();
    times.push([name, performance.now() - start]);
  }
  return times;
}

const site = await Site.start();
const downloaded = async () =>
  `${Math.round((await compressedBytes(site.served)) / 1000)} kB after gzip`;
for (const [language, code] of Object.entries(EXAMPLES)) {
  site.served.length = 0;
  const page = await site.open();
  console.log(`first load: ${await downloaded()}`);
  const first = await timeCheck(page, code);
  const times: number[] = [];
  while (times.length < CHECKS) times.push(await timeCheck(page, code));
  const [median, slowest] = [CHECKS >> 1, -1].map((at) =>
    times
      .sort((a, b) => a - b)
      .at(at)
      ?.toFixed(2),
  );
  console.log(
    `${language}: first verdict ${first.toFixed(2)} s, by which ${await downloaded()} in all`,
  );
  console.log(`${language}: later verdicts: median ${median} s, slowest ${slowest} s`);
  await site.closePages();
}
for (const [tab, answers] of [
  ["Route", 2],
  ["Odds", 3],
] as const) {
  const page = await site.open();
  await openTab(page, tab);
  console.log(`drag on the ${tab} tab: ${await timeDrag(page, answers)}`);
  await site.closePages();
}
for (const size of [100, 1000]) {
  const [page, least] = [await site.open(), new Map<string, number>()];
  // The first reading also loads the reader.
  await paste(page, boardOf(size, 4));
  await page.locator('#board [data-from="12"]').waitFor({ state: "attached" });
  for (let round = 0; round < 4; round++) {
    for (const [name, time] of await timeActions(page, size, round)) {
      least.set(name, Math.min(time, least.get(name) ?? time));
    }
  }
  const shown = [...least].map(([name, time]) => `${name} ${time.toFixed(0)} ms`);
  console.log(`${size} squares: ${shown.join(", ")}`);
  await site.closePages();
}
await site.stop();
