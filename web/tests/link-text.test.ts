// The link's parser by itself, on seeded random moments and seeded damage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SETTINGS, type Settings } from "../src/api.js";
import { decode, encode } from "../src/link.js";
import { LAST_STEP, MOST_PLAYERS, type Moment, OVERLAYS, TABS } from "../src/store.js";

const ROUNDS = Number(process.env.LINK_ROUNDS ?? 5000);
const CHARACTERS = [..."0123456789dv-.,:=&%+#?/ <>\"'\n\0é🎲"];

let state = 1;
function below(bound: number): number {
  state = (state * 48271) % 0x7fffffff;
  return state % bound;
}

const pick = <T>(choices: readonly T[]) => choices[below(choices.length)] as T;
const noise = () => Array.from({ length: below(6) }, () => pick(CHARACTERS)).join("");

function anyMoment(): Moment {
  const settings = Object.fromEntries(SETTINGS.map((name) => [name, noise()])) as Settings;
  const pairs = Array.from({ length: below(5) }, () => `${below(100)}-${below(100)}`);
  return {
    board: { settings, pairs },
    judge: noise(),
    tab: pick(TABS),
    overlay: pick(OVERLAYS),
    solver: noise(),
    step: below(LAST_STEP + 1),
    players: 1 + below(MOST_PLAYERS),
  };
}

test("every moment comes back whole from its link", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const moment = anyMoment();
    assert.deepEqual(decode(encode(moment) ?? ""), moment);
  }
});

test("a damaged link is refused in our words, or still means the same", () => {
  for (let round = 0; round < ROUNDS; round++) {
    const moment = anyMoment();
    const link = encode(moment) ?? "";
    const at = below(link.length);
    const damaged = link.slice(0, at) + noise() + link.slice(at + pick([0, 1, 9, link.length]));
    let opened: Moment;
    try {
      opened = decode(damaged);
    } catch (cause) {
      assert.match(
        `${cause}`,
        /^Error: (part of it is missing|it is of version|it has no `)/,
        damaged,
      );
      continue;
    }
    assert.deepEqual(opened, moment, damaged);
  }
});
