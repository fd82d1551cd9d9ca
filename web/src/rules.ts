// The judge and the rules.

import { type Catalogue, SETTINGS, type Settings } from "./api.js";
import { byId, onSubmit, showProblem } from "./dom.js";
import { Lane } from "./lane.js";
import type { Store } from "./store.js";

export function setUpRules(store: Store, catalogue: Catalogue, printed: Settings): void {
  const lane = new Lane("Checking the rules");
  const menu = byId<HTMLSelectElement>("judge");
  const field = (name: keyof Settings) => byId<HTMLInputElement>(`rule-${name}`);
  const { size: _size, goal: _goal, ...printedRules } = printed;
  const presets = [
    { name: "", title: "The printed game", settings: printedRules },
    ...catalogue.judges,
  ];
  const custom = new Option("Your own rules", "custom");
  custom.disabled = true;
  menu.append(...presets.map(({ name, title }) => new Option(title, name)), custom);

  const fill = () => {
    const { board, judge } = store.now;
    for (const name of SETTINGS) field(name).value = board.settings[name];
    const isPrinted = Object.entries(printedRules).every(
      ([name, value]) => name === "start" || board.settings[name as keyof Settings] === value,
    );
    const isKnown = catalogue.judges.some(({ name }) => name === judge);
    menu.value = isKnown ? judge : isPrinted ? "" : custom.value;
    showProblem("rules-problem");
  };
  store.watch(["board", "judge"], fill);

  const apply = async (change: Partial<Settings>, judge: string) => {
    const { settings, pairs } = store.now.board;
    const checked = await lane.ask("check", { settings: { ...settings, ...change }, pairs });
    if (checked?.answer) store.commit({ board: checked.answer, judge });
    if (!checked?.problem) return;
    fill();
    showProblem("rules-problem", checked.problem);
  };
  menu.addEventListener("change", () => {
    void apply(presets.find(({ name }) => name === menu.value)?.settings ?? {}, menu.value);
  });
  for (const name of SETTINGS) {
    field(name).addEventListener("change", () => {
      const [{ size, goal }, value] = [store.now.board.settings, field(name).value];
      // A goal on the last square stays on the last square.
      const follows = name === "size" && goal === size ? { goal: value } : {};
      void apply({ [name]: value, ...follows }, "");
    });
  }
  onSubmit("rules", () => {});
}
