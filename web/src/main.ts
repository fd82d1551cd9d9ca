// Loads the library, opens the link or the classic board, and sets up each part of the page.

import { momentInAddress, setUpAddress } from "./address.js";
import { setUpAnswer } from "./answer.js";
import { setUpDesign } from "./design.js";
import { byId, setText, showProblem } from "./dom.js";
import { Editor } from "./editor.js";
import { setUpFiles } from "./files.js";
import { cancelSlowWork, Lane, loadLibrary, type Outcome } from "./lane.js";
import { setUpOdds } from "./odds.js";
import { Picture } from "./picture.js";
import { setUpRules } from "./rules.js";
import { Steps } from "./steps.js";
import { type Moment, OPENING, Store, TABS } from "./store.js";

async function main(): Promise<void> {
  await loadLibrary(showSlowWork);
  byId("cancel").addEventListener("click", cancelSlowWork);
  const lane = new Lane("Loading");
  const catalogue = needed(await lane.ask("catalogue"));
  const classic = needed(await lane.ask("read", new TextEncoder().encode("@classic"), {})).board;
  lane.abandon(undefined);
  const linked = await momentInAddress(catalogue);
  const store = new Store(linked ?? { ...OPENING, board: classic, judge: "" });
  const picture = new Picture();

  setUpTabs(store);
  setUpUndo(store);
  setUpAnswer(store, picture);
  new Editor(store, picture);
  setUpRules(store, catalogue, classic.settings);
  new Steps(store, picture, catalogue);
  setUpOdds(store);
  setUpDesign(store);
  setUpFiles(store);
  setUpAddress(store, catalogue);
  byId("loading").hidden = true;
  byId("playground").hidden = false;
}

function needed<T>(outcome: Outcome<T>): T {
  if (!outcome?.answer) throw new Error(outcome?.problem?.message);
  return outcome.answer;
}

function showSlowWork(lane: Lane | undefined): void {
  byId("busy").hidden = !lane;
  setText("busy-task", lane?.task ?? "");
  // A bar without a value only shows that something is going on.
  if (lane?.progress === undefined) byId("progress").removeAttribute("value");
  else byId("progress").setAttribute("value", `${lane.progress}`);
}

function setUpTabs(store: Store): void {
  const open = (tab: Moment["tab"]) => {
    // The odds bring their heat map with them, unless another overlay was chosen.
    const usualOverlay = (tab: Moment["tab"]) => (tab === "odds" ? "heat" : "route");
    store.set({
      tab,
      overlay:
        store.now.overlay === usualOverlay(store.now.tab) ? usualOverlay(tab) : store.now.overlay,
    });
    byId(`tab-${tab}`).focus();
  };
  for (const [index, tab] of TABS.entries()) {
    byId(`tab-${tab}`).addEventListener("click", () => open(tab));
    byId(`tab-${tab}`).addEventListener("keydown", (event) => {
      const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      open(TABS.at(next % TABS.length) ?? tab);
    });
  }
  store.watch(["tab"], (now) => {
    for (const tab of TABS) {
      byId(`tab-${tab}`).setAttribute("aria-selected", `${tab === now.tab}`);
      byId(`tab-${tab}`).tabIndex = tab === now.tab ? 0 : -1;
      byId(`panel-${tab}`).hidden = tab !== now.tab;
    }
    document.body.dataset.tab = now.tab;
  });
}

function setUpUndo(store: Store): void {
  byId("undo").addEventListener("click", () => store.undo());
  byId("redo").addEventListener("click", () => store.redo());
  document.addEventListener("keydown", (event) => {
    const isTyping = (event.target as Element).matches("textarea, input[type=text]");
    const key = event.key.toLowerCase();
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  });
  // A button that is disabled outright would lose the keyboard's focus.
  store.watch(["board"], () => {
    byId("undo").setAttribute("aria-disabled", `${!store.canUndo}`);
    byId("redo").setAttribute("aria-disabled", `${!store.canRedo}`);
  });
}

main().catch((cause: unknown) => {
  byId("loading").hidden = true;
  showProblem("link-problem", {
    message: `The playground could not start: ${cause instanceof Error ? cause.message : cause}`,
    help: "It needs a browser with WebAssembly and module workers. Try loading the page again.",
  });
});
