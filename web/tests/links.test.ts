import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { drag, openTab } from "../tools/browser.js";
import { eventually, hasJump, shows, site } from "./setup.js";

/** Links that people may have saved. Never change these; add a file for a new version. */
const SAVED: Record<"least" | "step" | "everyRule" | "offTheBoard" | "unknownSolver", string> =
  JSON.parse(await readFile(new URL("../../tests/links-v1.json", import.meta.url), "utf8"));

test("a shared link opens on the same board and step", async () => {
  const page = await site.open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await drag(page, 2, 59);
  await shows(page, "#hint", /Now a ladder/);
  await openTab(page, "Steps");
  await page.locator("#lesson").waitFor();
  await page.fill("#step", "5");
  await page.click("#share");
  await shows(page, "#shared", "Link copied");
  const link = new URL(await page.evaluate(() => navigator.clipboard.readText()));

  const other = await site.open(link.hash);
  await hasJump(other, 2, 59);
  await shows(other, "#position", /^Step 6 of/);
  await shows(other, "#sentence", await page.innerText("#sentence"));
});

test("the address follows the page, so a reload loses nothing", async () => {
  const page = await site.open();
  await drag(page, 2, 59);
  await eventually(async () => assert.match(page.url(), /\.2-59\./));
  await page.reload();
  await hasJump(page, 2, 59);
});

test("links of version 1 still open, and are still what is written", async () => {
  const page = await site.open(SAVED.least);
  await shows(page, "#fewest", "3");
  await page.goto(site.address + SAVED.step);
  await shows(page, "#position", /^Step 4 of/);
  assert.equal(await page.inputValue("#solver"), "dijkstra");
  assert.equal(await page.inputValue("#judge"), "gfg");

  const other = await site.open(SAVED.everyRule);
  await shows(other, "#fewest", "2");
  await shows(other, "#seats", /Seat 3/);
  await other.evaluate(() => history.replaceState(null, "", "#"));
  await other.click("#share");
  await eventually(async () => assert.equal(other.url(), site.address + SAVED.everyRule));
});

test("a damaged link gets a message and a page that works", async () => {
  for (const [link, message] of [
    [SAVED.step.slice(0, SAVED.step.indexOf(".20-29")), /missing or changed/],
    [SAVED.step.replace("3-22", "3-23"), /missing or changed/],
    ["#%E0%A4%A", /missing or changed/],
    [SAVED.step.replace("v=1", "v=2"), /version 2/],
    [SAVED.offTheBoard, /off the board/],
    [SAVED.unknownSolver, /`solver`/],
  ] as const) {
    const page = await site.open(link);
    await shows(page, "#link-problem", message);
    await shows(page, "#fewest", "7");
    await site.closePages();
  }
});
