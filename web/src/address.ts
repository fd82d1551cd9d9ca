// Keeps the address and the page in step, and shares the link.

import type { Catalogue } from "./api.js";
import { byId, setText, showProblem } from "./dom.js";
import { Lane } from "./lane.js";
import { decode, encode } from "./link.js";
import type { Moment, Store } from "./store.js";

/** Browsers refuse to change the address as often as a drag changes the board. */
const QUIET_MS = 200;

const lane = new Lane("Opening the link");

/** The moment that the address holds. If its link is damaged, says so and gives nothing. */
export async function momentInAddress(catalogue: Catalogue): Promise<Moment | undefined> {
  showProblem("link-problem");
  if (location.hash.length <= 1) return undefined;
  try {
    const moment = decode(location.hash.slice(1));
    const solvers = [...catalogue.methods, ...catalogue.mistakes];
    if (!solvers.some(({ name }) => name === moment.solver)) {
      throw new Error("its `solver` is not one that this page knows");
    }
    const checked = await lane.ask("check", moment.board);
    if (checked?.problem) throw new Error(checked.problem.message);
    return checked && { ...moment, board: checked.answer };
  } catch (cause) {
    showProblem("link-problem", {
      message: `This link is damaged: ${cause instanceof Error ? cause.message : cause}.`,
      help: "The board below is not the one it meant. Ask for the link again, and copy all of it.",
    });
    return undefined;
  }
}

export function setUpAddress(store: Store, catalogue: Catalogue): void {
  const opening = store.now;
  let timer: number | undefined;
  const write = (): boolean => {
    const link = encode(store.now);
    history.replaceState(null, "", link ? `#${link}` : location.pathname + location.search);
    return link !== undefined;
  };
  store.watch(["board", "judge", "tab", "overlay", "solver", "step", "players"], (now) => {
    if (now === opening) return;
    showProblem("link-problem");
    setText("shared", "");
    window.clearTimeout(timer);
    timer = window.setTimeout(write, QUIET_MS);
  });
  window.addEventListener("hashchange", async () => {
    window.clearTimeout(timer);
    const moment = await momentInAddress(catalogue);
    if (moment) store.commit(moment);
  });
  byId("share").addEventListener("click", async () => {
    if (!write()) return setText("shared", "Too large for a link. Save a board file instead.");
    try {
      await navigator.clipboard.writeText(location.href);
      setText("shared", "Link copied");
    } catch {
      setText("shared", "The link is in the address bar");
    }
  });
}
