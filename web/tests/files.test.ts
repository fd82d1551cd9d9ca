import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { drag, openTab, paste } from "../tools/browser.js";
import { eventually, hasJump, shows, site } from "./setup.js";

const MATRIX = "[[-1,-1,-1], [-1,9,8], [-1,4,-1]]";

test("a pasted input is recognised, with its cases and flags", async () => {
  const page = await site.open();
  await paste(page, MATRIX);
  await shows(page, "#read-as", "Read as leetcode.");
  await shows(page, "#fewest", "1");
  await paste(page, "2\n10\n1\n2 10\n15\n2\n2 8\n6 9\n");
  await shows(page, "#cases", "of 2");
  await page.fill("#case", "2");
  await page.keyboard.press("Tab");
  await shows(page, "#fewest", "2");
  await paste(page, "4 -> 14", "--size 30 --die=d1 --chain");
  await shows(page, "#fewest", "20");
});

test("pasting anywhere on the page reads the board", async () => {
  const page = await site.open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate((text) => navigator.clipboard.writeText(text), MATRIX);
  await page.keyboard.press("ControlOrMeta+V");
  await shows(page, "#read-as", "Read as leetcode.");
});

test("a bad paste gets the command line's error as text, and the board stays", async () => {
  const page = await site.open();
  await paste(page, "size = 30\nladders = [[3, 31]]");
  await shows(page, "#paste-problem", /line 2: .*31/);
  await paste(page, 'size = 30\n"<b>bold</b>" = 1');
  await shows(page, "#paste-problem", /<b>bold<\/b>/);
  assert.equal(await page.locator("b").count(), 0);
  await paste(page, MATRIX, "--juge leetcode");
  await shows(page, "#paste-problem", /juge/);
  await shows(page, "#fewest", "7");
});

test("a board too large to draw is still answered, to the last digit", async () => {
  const page = await site.open();
  await paste(page, "size = 1000000000000000000");
  await shows(page, "#fewest", "166666666666666667");
  await shows(page, "#board-problem", /at most 10000/);
  await page.click("#undo");
  await hasJump(page, 1, 38);
  assert.ok(await page.isVisible("#board"));
});

test("downloads are real files, and the board file opens again", async () => {
  const page = await site.open();
  await paste(page, "@leela");
  await hasJump(page, 72, 51);
  const download = async (kind: string) => {
    const arrival = page.waitForEvent("download");
    await page.click(`[data-download=${kind}]`);
    return readFile(await (await arrival).path());
  };
  for (const [kind, opening] of Object.entries({ pdf: "%PDF", png: "\x89PNG", svg: "<svg" })) {
    assert.equal((await download(kind)).toString("latin1", 0, 4), opening);
  }
  const buffer = Buffer.from(`\ufeff${await download("toml")}`, "utf16le");
  await page.click("#undo");
  await hasJump(page, 72, 51, 0);
  await page.setInputFiles("#file", { name: "mine.toml", mimeType: "text/plain", buffer });
  await hasJump(page, 72, 51);
});

test("the odds tab has the lengths, the seats and the heat map", async () => {
  const page = await site.open();
  await openTab(page, "Odds");
  await shows(page, "#lengths", /likeliest length is 22 rolls.*within 32 rolls/);
  await shows(page, "#seats", /50\.8%[\s\S]*49\.2%/);
  // One bar for each length from the fewest rolls, 7, to the median.
  assert.equal((await page.getAttribute("#chart .early", "d"))?.match(/M/g)?.length, 26);
  assert.equal(await page.inputValue("#overlay"), "heat");
  await page.selectOption("#players", "4");
  await shows(page, "#seats", /Seat 4/);
});

test("a heat map that has followed a drag is the one that a fresh page draws", async () => {
  const page = await site.open();
  await openTab(page, "Odds");
  await drag(page, 84, 55);
  await eventually(async () => assert.match(page.url(), /\.28-55\..*tab=odds/));
  const fresh = await site.open(new URL(page.url()).hash);
  await hasJump(fresh, 28, 55);
  for (const name of ["squares", "jumps", "labels"]) {
    const layer = `[data-layer="${name}"]`;
    assert.equal(await page.innerHTML(layer), await fresh.innerHTML(layer));
  }
});

test("design meets a target, and a long search can be cancelled", async () => {
  const page = await site.open();
  await openTab(page, "Design");
  await page.fill("#design-mean", "500.000000000000");
  await page.click("#design button");
  await page.click("#cancel");
  await shows(page, "#design-problem", "cancelled");
  await shows(page, "#mean", "39.2");
  await page.fill("#design-mean", "25.0");
  await page.fill("#design-ladders", "3");
  await page.fill("#design-snakes", "2");
  await page.click("#design button");
  await shows(page, "#mean", "25.0");
  await shows(page, "#designed", /This board takes 2[45]\./);
});
