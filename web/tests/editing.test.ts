import assert from "node:assert/strict";
import { test } from "node:test";
import { centreOf, drag, openTab, pull } from "../tools/browser.js";
import { compressedBytes } from "../tools/size.js";
import { hasJump, shows, site } from "./setup.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

test("it opens on the classic board, solved", async () => {
  const page = await site.open();
  await shows(page, "#fewest", "7");
  await shows(page, "#mean", "39.2");
  await shows(page, "#words", /climb the ladder from 1 to 38/);
  assert.equal(await page.locator("[data-from]").count(), 19);
});

test("it is under 1 MB compressed", async () => {
  assert.ok((await compressedBytes()) < 1_000_000);
});

test("the answers follow a drag before it ends, and one undo takes it all back", async () => {
  const page = await site.open();
  await pull(page, 38, 99);
  await shows(page, "#fewest", "2");
  await shows(page, "#mean", /^(?!39\.2)/);
  await page.mouse.move(...(await centreOf(page, 100)));
  await shows(page, "#fewest", "1");
  await page.mouse.up();
  await shows(page, "#hint", /Now a ladder from 1 to 100/);
  await page.click("#undo");
  await shows(page, "#mean", "39.2");
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
  await page.keyboard.press("Control+Shift+Z");
  await hasJump(page, 1, 100);
});

test("a drag adds a jump, moves a whole one, and removes one", async () => {
  const page = await site.open();
  await drag(page, 99, 2);
  await shows(page, "#hint", /Now a snake from 99 to 2/);
  await drag(page, 90, 89);
  await shows(page, "#hint", /Now a ladder from 72 to 92/);
  await hasJump(page, 71, 91, 0);
  await pull(page, 47, 48);
  await hasJump(page, 48, 26);
  await page.mouse.move(2, 400);
  await page.mouse.up();
  await shows(page, "#hint", "Removed the snake from 47 to 26.");
  await hasJump(page, 48, 26, 0);
});

test("a drop that the rules forbid is explained and changes nothing", async () => {
  const page = await site.open();
  await drag(page, 4, 16);
  await shows(page, "#edit-problem", /square 16 has two forced jumps/);
  await hasJump(page, 4, 14);
  assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true");
});

test("the keyboard adds, cancels and removes", async () => {
  const page = await site.open();
  const press = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab Tab Tab Tab ArrowRight Enter ArrowUp ArrowUp Enter");
  await shows(page, "#hint", /Now a ladder from 2 to 22/);
  await press("Enter ArrowRight");
  await hasJump(page, 2, 23);
  await press("Escape");
  await hasJump(page, 2, 22);
  await press("ArrowLeft Delete");
  await hasJump(page, 2, 22, 0);
  await press("Tab Tab ArrowRight");
  await shows(page, "#position", /Step 1 of/);
});

test("on a phone, taps and a finger edit the board, and no tab scrolls sideways", async () => {
  const page = await site.open("", { ...PHONE, colorScheme: "dark" });
  await page.touchscreen.tap(...(await centreOf(page, 98)));
  await page.tap("#remove");
  await hasJump(page, 98, 78, 0);
  for (const square of [2, 99]) await page.touchscreen.tap(...(await centreOf(page, square)));
  await shows(page, "#hint", /Now a ladder from 2 to 99/);

  const input = await page.context().newCDPSession(page);
  for (const [type, square] of [
    ["touchStart", 99],
    ["touchMove", 83],
    ["touchMove", 40],
  ] as const) {
    const [x, y] = await centreOf(page, square);
    await input.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await shows(page, "#hint", /Now a ladder from 2 to 40/);

  for (const tab of ["Steps", "Odds", "Design", "Paste"]) {
    await openTab(page, tab);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
  }
});

test("a judge or a rule changes the answer, and a bad rule is refused", async () => {
  const page = await site.open();
  await page.selectOption("#judge", "leetcode");
  await shows(page, "#words", /^Start on 1/i);
  await page.selectOption("#judge", "");
  await shows(page, "#words", /^Start on 0/i);
  await page.click("summary");
  await page.fill("#rule-die", "2d6");
  await page.keyboard.press("Enter");
  await shows(page, "#mean-caption", "of games never end");
  await shows(page, "#mean", /^3[56]\.\d%/);
  assert.equal(await page.inputValue("#judge"), "custom");
  await page.fill("#rule-enter", "1");
  await page.keyboard.press("Enter");
  await shows(page, "#rules-problem", /which the die cannot roll/);
});
