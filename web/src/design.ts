// A board made to order.

import { byId, figure, onSubmit, setText, showProblem } from "./dom.js";
import { Lane } from "./lane.js";
import type { Store } from "./store.js";

export function setUpDesign(store: Store): void {
  const lane = new Lane("Designing");
  const field = (name: string) => byId<HTMLInputElement>(`design-${name}`);
  const count = (name: string) => (field(name).value === "" ? null : field(name).valueAsNumber);
  let seed = 0;

  store.watch(["board"], () => {
    setText("designed", "");
    showProblem("design-problem");
  });
  onSubmit("design", async () => {
    const mean = field("mean").value.trim();
    const [ladders, snakes, fewest_rolls] = [count("ladders"), count("snakes"), count("fewest")];
    const wishes = { mean, ladders, snakes, fewest_rolls, seed: seed++ };
    const { board: like, judge } = store.now;
    const outcome = await lane.ask("design", like, wishes);
    if (!outcome?.answer) return showProblem("design-problem", outcome?.problem);
    const { board, mean_rolls, faults } = outcome.answer;
    store.commit({ board, judge });
    const decimals = Math.min(12, (mean.split(".")[1]?.length ?? 0) + 2);
    const rolls = figure(mean_rolls, decimals);
    setText("designed", `This board takes ${rolls} rolls on average. Press again for another.`);
    if (faults.length === 0) return;
    showProblem("design-problem", { message: "It misses the target", help: faults.join("\n") });
  });
}
