import assert from "node:assert/strict";
import { test } from "node:test";
import { drag, openTab, paste, press, setRule } from "../tools/browser.js";
import { CLIPBOARD, hasJump, holds, isGone, pasteByKey, shows, site } from "./setup.js";

const MATRIX = "[[-1,-1,-1], [-1,9,8], [-1,4,-1]]";

function file(name: string, text: string) {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

test("main path: a pasted input is recognised, with its cases", async () => {
  const page = await site.open();
  await paste(page, MATRIX);
  await shows(page, "#read-as", /^Read the text as leetcode: 9 squares, /);
  await shows(page, "#fewest", "1");
  await paste(page, "2\n10\n1\n2 10\n15\n2\n2 8\n6 9\n");
  await shows(page, "#cases", "of 2");
  // In Firefox the driver's `fill` sends no `change`, as a user's keys do.
  await page.press("#case", "ArrowUp");
  await shows(page, "#fewest", "2");
});

test("a board found in other text comes with what was assumed, for as long as it stays", async () => {
  const page = await site.open();
  await paste(page, "ladders = {4: 14, 9: 31}\nsnakes = {17: 7, 54: 34}");
  await shows(page, "#read-as", /100 squares, 2 ladders and 2 snakes, from lines 1-2/);
  await shows(page, "#read-notes", /^Assumed: 100 squares/);
  await page.fill("#read-size", "60");
  await press(page, "Read it");
  await shows(page, "#read-as", /60 squares/);
  await drag(page, 2, 22);
  await isGone(page, "#reading");
});

test("pasting anywhere reads a board, but stray text leaves the board alone", async () => {
  const page = await site.open("", CLIPBOARD);
  for (const stray of ["12:30", "{}", "[]", "1 2 3", "see you soon"]) {
    await pasteByKey(page, stray);
    await shows(page, "#notice", /board/);
    await page.keyboard.press("Escape");
    assert.equal(await page.getAttribute("#undo", "aria-disabled"), "true", stray);
  }
  await pasteByKey(page, "12 30");
  await press(page, "Use it");
  await hasJump(page, 12, 30);
  await pasteByKey(page, MATRIX);
  await shows(page, "#read-as", /^Read the pasted text as leetcode/);

  await page.focus("#text");
  await pasteByKey(page, "12 30");
  await shows(page, "#notice", /may not be a board/);
  await shows(page, "#fewest", "1");
});

test("a second paste takes the place of the first, and of its number of squares", async () => {
  const page = await site.open("", CLIPBOARD);
  await openTab(page, "Open");
  await page.fill("#read-size", "60");
  await paste(page, "ladders = {4: 14, 9: 31}");
  await shows(page, "#read-as", /60 squares, 2 ladders/);
  await page.focus("#text");
  const sentence = "There is a ladder from 5 to 25 and a snake from 77 to 8.";
  await pasteByKey(page, sentence);
  await shows(page, "#read-as", /100 squares, 1 ladder and 1 snake/);
  await holds(page, "#text", sentence);
  await holds(page, "#read-size", "");
});

test("a paste, Read it and a file all get the same guard and the same choices", async () => {
  const page = await site.open("", CLIPBOARD);
  const ways = [
    (text: string) => pasteByKey(page, text),
    (text: string) => paste(page, text),
    (text: string) => page.setInputFiles("#file", file("mine.txt", text)),
  ];
  for (const [index, give] of ways.entries()) {
    for (const stray of ["1 2 3 4 5 6", "08:20\n13:35\n18:50", "Name,Age,Score\nAl,9,40", "7 30"]) {
      await give(stray);
      await shows(page, "#notice", /board|reading|line/i);
      await page.keyboard.press("Escape");
      await (index === 0 ? hasJump(page, 1, 38) : hasJump(page, 5, 14 + index));
    }
    await give(`easy_ladders = {4: 14, 9: 31}\nhard_ladders = {5: ${15 + index}}`);
    await shows(page, "#notice", /more than one board/);
    await press(page, /1 ladder and 0 snakes, from line 2/);
    await hasJump(page, 5, 15 + index);
  }
});

test("a list of jumps keeps the rules and the title, and a program brings its own", async () => {
  const page = await site.open();
  await paste(page, 'title = "Pond"\nsize = 100\nmiss = [3]\n[words]\ngoal = "Ziel"');
  await shows(page, "#read-as", /as toml/);
  await setRule(page, "die", "d4");
  await paste(page, "4 14\n9 31\n16 6");
  await shows(page, "#read-notes", /its rules, its title, its wording\..*lost turns stay with/s);
  await openTab(page, "Save");
  await holds(page, "#word-goal", "Ziel");
  await holds(page, "#rule-title", "Pond");
  await holds(page, "#rule-die", "d4");
  await paste(page, "ladders = {4: 14}\nroll = randint(1, 8)");
  await shows(page, "#read-notes", /Stated: the die is d8/);
  await holds(page, "#rule-die", "d8");
});

test("rules that do not fit a list of jumps are left aloud, and the title stays", async () => {
  const page = await site.open();
  await paste(page, 'title = "Pond"\nsize = 100\n[rules]\nchain = true');
  await shows(page, "#read-as", /as toml/);
  await paste(page, "4 14\n14 4\n16 6");
  await shows(page, "#read-notes", /do not fit these jumps/);
  await holds(page, "#rule-title", "Pond");
});

test("the text and its choices neither bear on another board nor are lost to it", async () => {
  const page = await site.open();
  await openTab(page, "Open");
  await page.fill("#text", "my notes");
  await page.selectOption("#read-format", "hackerrank");
  await page.fill("#read-size", "50");
  await press(page, "Leela");
  await hasJump(page, 72, 51);
  await page.setInputFiles("#file", file("mine.toml", "size = 30\nladders = [[3, 22]]"));
  await shows(page, "#read-as", /^Read mine.toml as toml: 30 squares/);
  await press(page, "Classic");
  await shows(page, "#mean", "39.2");
  await page.reload();
  await holds(page, "#text", "my notes");
});

test("a bad paste gets its error as text, in the page's words, and the board stays", async () => {
  const page = await site.open();
  for (const [text, message] of [
    ["size = 30\nladders = [[3, 31]]", /Line 2: .*31/],
    ['size = 30\n"<b>bold</b>" = 1', /<b>bold<\/b>/],
    ["", /empty|no board/i],
    ["size = 30\nladders = [[3, 9], [3, 12]]", /two forced jumps/],
  ] as const) {
    await paste(page, text);
    await shows(page, "#notice", message);
    assert.doesNotMatch(await page.innerText("#notice"), /--/);
  }
  assert.equal(await page.locator("b").count(), 0);
  await shows(page, "#fewest", "7");
  await press(page, /Jumps.*optional/);
  await hasJump(page, 3, 12);
});

test("a part that fails to load says so, and is fetched again", async () => {
  const page = await site.open();
  await page.route("**/later_bg.wasm", (route) => route.fulfill({ body: "" }), { times: 1 });
  await paste(page, MATRIX);
  await shows(page, "#notice", /could not load/);
  await press(page, "Read it");
  await shows(page, "#fewest", "1");
});

test("a board too large to draw is still answered, to the last digit", async () => {
  const page = await site.open();
  await paste(page, "size = 1000000000000000000");
  await shows(page, "#fewest", "166666666666666667");
  await shows(page, "#board-problem", /at most 10,?000/);
  assert.doesNotMatch(await page.innerText("#board-problem"), /--|ladders /);
  await page.click("#undo");
  await hasJump(page, 1, 38);
  assert.ok(await page.isVisible("#board"));
});

test("the page links to the licences of all that it ships", async () => {
  const page = await site.open();
  const address = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  const text = await (await fetch(site.address + address)).text();
  for (const words of ["Pyodide", "PYTHON SOFTWARE", "OPEN FONT", "tiny-skia", "lodash", "acorn"]) {
    assert.ok(text.includes(words), words);
  }
});
