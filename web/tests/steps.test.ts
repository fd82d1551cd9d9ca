import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { openTab, paste } from "../tools/browser.js";
import { eventually, shows, site } from "./setup.js";

function names(page: Page, group: string): Promise<string[]> {
  const options = page.locator(`#${group} option`);
  return options.evaluateAll((all) => all.map((option) => (option as HTMLOptionElement).value));
}

test("a step shows the frontier, the queue, a sentence and a line, forwards and back", async () => {
  const page = await site.open();
  await openTab(page, "Steps");
  await page.click("#forward");
  await shows(page, "#sentence", /From 0.*38/);
  await shows(page, "#pseudocode [aria-current=true]", /\S/);
  const frontier = ["14", "2", "3", "38", "5", "6"];
  assert.deepEqual((await page.locator("#queue li").allInnerTexts()).sort(), frontier);
  const tiles = page.locator("[data-layer=squares] .queued");
  await eventually(async () => {
    const lit = await tiles.evaluateAll((all) => all.map((tile) => tile.dataset.square));
    assert.deepEqual(lit.sort(), frontier);
  });
  await page.click("#back");
  await shows(page, "#position", /^Step 1 of/);
  assert.equal(await page.locator(".notes circle").count(), 1);
  await page.click("#play");
  await shows(page, "#position", /^Step ([3-9]|\d\d) of/);
});

test("every method ends on the true answer", async () => {
  const page = await site.open();
  await openTab(page, "Steps");
  for (const method of await names(page, "methods")) {
    await page.selectOption("#solver", method);
    await page.locator(`#lesson[data-solver=${method}]`).waitFor();
    await page.press("#step", "End");
    await shows(page, "#verdict", /^(Only.*\s+)?The true answer is 7 rolls\.$/);
  }
});

test("every mistake can be seen to fail", async () => {
  const page = await site.open();
  await openTab(page, "Steps");
  const mistakes = await names(page, "mistakes");
  assert.ok(mistakes.length > 10);
  for (const mistake of mistakes) {
    await page.selectOption("#solver", mistake);
    await page.locator(`#lesson[data-solver=${mistake}]`).waitFor({ state: "attached" });
    if (await page.isVisible("#example")) await page.click("#example");
    await shows(page, "#verdict", /It answers .*\s+The true answer is/);
  }
});

test("a mistake's route is drawn beside the true one, and only on its tab", async () => {
  const page = await site.open();
  await openTab(page, "Steps");
  await page.selectOption("#solver", "greedy");
  await page.click("#example");
  await page.locator("[data-layer=wrong-rolls] path").waitFor({ state: "attached" });
  assert.equal(await page.locator("[data-layer=rolls] path").count(), 1);
  await openTab(page, "Route");
  await page.locator("[data-layer=wrong-rolls] path").waitFor({ state: "detached" });
  assert.equal(await page.locator("#board :is(.reached, .queued, .idle)").count(), 0);
});

test("a board that cannot be won says what blocks it", async () => {
  const page = await site.open();
  await paste(page, "size = 9\nsnakes = [[4, 1], [5, 1]]", "--die d2");
  await shows(page, "#fewest", "No route");
  await openTab(page, "Odds");
  await shows(page, "#lengths", "No game ends.");
  await openTab(page, "Steps");
  await page.locator("#lesson").waitFor();
  await page.press("#step", "End");
  await shows(page, "#verdict", /no route\.\s+.*\b3\b/);
});
