// What is always on the page: the board, its fewest rolls and its mean.

import type { Mean, Overlay } from "./api.js";
import { byId, figure, html, percent, setText, showProblem } from "./dom.js";
import { Lane } from "./lane.js";
import type { Picture } from "./picture.js";
import type { Store } from "./store.js";

const KEYS: Record<Overlay, string> = {
  route: "Each blue die is where a roll lands.",
  fewest: "Each disc holds the fewest rolls that reach its square.",
  heat: "The deeper the orange, the more visits in an average game.",
  none: "",
};

/** Each answer ends with an `answered` event, by which `tools/measure.ts` times a drag. */
export function setUpAnswer(store: Store, picture: Picture): void {
  const solving = new Lane("Solving", "fewest");
  const averaging = new Lane("Working out the mean", "mean");
  const menu = byId<HTMLSelectElement>("overlay");
  menu.addEventListener("change", () => store.set({ overlay: menu.value as Overlay }));

  store.watch(["board", "overlay", "tab"], async ({ board, overlay, tab }) => {
    menu.value = overlay;
    byId("overlay-choice").hidden = tab === "steps";
    setText("overlay-key", KEYS[overlay]);
    const outcome = await solving.ask("view", board, tab === "steps" ? "none" : overlay);
    if (!outcome) return;
    const view = outcome.answer;
    picture.showBoard(view?.svg ?? null);
    if (store.now.tab !== "steps") picture.showRoutes(view?.svg ?? null);
    showProblem("board-problem", outcome.problem ?? view?.not_drawn);
    if (!view) showFigure("fewest", "?", "not solved");
    else if (view.rolls === null) showFigure("fewest", "No route", "reaches the goal");
    else showFigure("fewest", view.rolls, view.rolls === "1" ? "roll can win" : "rolls can win");
    const otherwise = view?.rolls ? "It is too long to list here." : "Steps shows what blocks it.";
    showWords(view ? (view.words ?? otherwise) : "");
    byId("fewest").dispatchEvent(new Event("answered", { bubbles: true }));
  });

  store.watch(["board"], async ({ board }) => {
    const outcome = await averaging.ask("mean", board);
    if (!outcome) return;
    showFigure("mean", ...(outcome.answer ? meanInWords(outcome.answer) : UNKNOWN_MEAN));
    byId("mean").dispatchEvent(new Event("answered", { bubbles: true }));
  });
}

const UNKNOWN_MEAN: [string, string] = ["?", "average not worked out"];

function meanInWords({ mean_rolls, never_ends }: Mean): [string, string] {
  if (mean_rolls === null) return [percent(never_ends), "of games never end"];
  return [figure(mean_rolls), "rolls on average"];
}

function showFigure(id: string, value: string, caption: string): void {
  setText(id, value);
  setText(`${id}-caption`, caption);
  byId(id).classList.toggle("long", value.length > 7);
}

/** The library indents a jump under the roll that led to it. */
function showWords(words: string): void {
  const item = (text: string) => {
    const [roll = "", ...jumps] = text.split("\n  ");
    return html("li", "", roll, ...jumps.map((jump) => html("div", "aside", jump)));
  };
  byId("words").replaceChildren(
    ...words
      .split(/\n(?! )/)
      .filter(Boolean)
      .map(item),
  );
}
