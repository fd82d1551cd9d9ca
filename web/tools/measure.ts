// `node out/tools/measure.js`: the page's compressed size, and how fast it follows a drag.

import type { Page } from "playwright-core";
import { centreOf, openTab, pull, Site } from "./browser.js";
import { compressedBytes } from "./size.js";

/** Squares on which no jump of the classic board starts. */
const STOPS = [85, 77, 66, 55, 45, 35, 46, 57, 68, 79, 89, 97];
const MOVES = 120;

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

console.log(`gzip: ${await compressedBytes()} bytes`);
const site = await Site.start();
for (const [tab, answers] of [
  ["Route", 2],
  ["Odds", 3],
] as const) {
  const page = await site.open();
  await openTab(page, tab);
  console.log(`drag on the ${tab} tab: ${await timeDrag(page, answers)}`);
  await site.closePages();
}
await site.stop();
