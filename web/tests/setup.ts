// One browser for a file of tests. Every test also checks that nothing threw or left the site.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { Site } from "../tools/browser.js";

const DEADLINE_MS = 30_000;

export const site = await Site.start();

afterEach(async () => {
  await site.closePages();
  assert.deepEqual(site.faults.splice(0), []);
});
after(() => site.stop());

/** Tries `check` until it passes, since answers come from workers. */
export async function eventually(check: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + DEADLINE_MS;
  for (;;) {
    try {
      return await check();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
      await sleep(25);
    }
  }
}

/** Waits for an element to be visible with this text. */
export function shows(page: Page, selector: string, expected: string | RegExp): Promise<void> {
  return eventually(async () => {
    assert.ok(await page.isVisible(selector), `${selector} is not visible`);
    const text = await page.innerText(selector);
    if (typeof expected === "string") assert.equal(text, expected);
    else assert.match(text, expected);
  });
}

/** Waits for a jump to be drawn, or with `count` 0 to be gone. */
export function hasJump(page: Page, from: number, to: number, count = 1): Promise<void> {
  const jump = page.locator(`[data-from="${from}"][data-to="${to}"]`);
  return eventually(async () => assert.equal(await jump.count(), count, `${from} to ${to}`));
}
