// The distribution of a game's length, and each seat's chance.

import type { Bar, Odds } from "./api.js";
import { byId, counted, figure, html, percent, setText, showProblem, svg } from "./dom.js";
import { Lane } from "./lane.js";
import { MOST_PLAYERS, type Store } from "./store.js";

const PLOT = { width: 400, height: 130, above: 32 };

export function setUpOdds(store: Store): void {
  const lane = new Lane("Working out the odds", "odds");
  const menu = byId<HTMLSelectElement>("players");
  for (let players = 1; players <= MOST_PLAYERS; players++) {
    menu.append(new Option(counted(players, "player"), `${players}`));
  }
  menu.addEventListener("change", () => store.set({ players: Number(menu.value) }));

  store.watch(["board", "players", "tab"], async ({ board, players, tab }) => {
    menu.value = `${players}`;
    const outcome = tab === "odds" ? await lane.ask("odds", board, players) : undefined;
    if (!outcome) return;
    showProblem("odds-problem", outcome.problem);
    byId("odds").hidden = !outcome.answer;
    if (outcome.answer) {
      showLengths(outcome.answer.lengths);
      showSeats(outcome.answer.seats);
    }
    byId("odds").dispatchEvent(new Event("answered", { bubbles: true }));
  });
}

function showLengths({ bars, median_rolls, mode_rolls, percentiles_rolls }: Odds["lengths"]): void {
  const facts: [string, number | null | undefined][] = [
    ["The likeliest length is", mode_rolls],
    ["Half of all games end within", median_rolls],
    ["Nine in ten end within", percentiles_rolls["90"]],
  ];
  const known = facts.flatMap(([words, rolls]) =>
    typeof rolls === "number" ? `${words} ${counted(figure(rolls, 0), "roll")}.` : [],
  );
  setText("lengths", known.join(" ") || "No game ends.");
  byId("chart").replaceChildren(...chart(bars, median_rolls));
}

function chart(bars: Bar[], median: number | null): SVGElement[] {
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return [];
  const span = last.to + 1 - first.from;
  const x = (rolls: number) => ((rolls - first.from) / span) * PLOT.width;
  const floor = PLOT.above + PLOT.height;
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const outline = ({ from, to, chance }: Bar) => {
    const [width, height] = [(x(to + 1) - x(from)) * 0.86, (chance / tallest) * PLOT.height];
    return `M${x(from)} ${floor}v${-height}h${width}v${height}z`;
  };
  const isEarly = ({ from }: Bar) => median !== null && from <= median;
  const columns = [
    svg("path", {
      class: "bar",
      d: bars
        .filter((bar) => !isEarly(bar))
        .map(outline)
        .join(""),
    }),
    svg("path", { class: "bar early", d: bars.filter(isEarly).map(outline).join("") }),
  ];
  const step = roundStep(span / 8);
  const firstTick = Math.ceil(first.from / step) * step;
  const ticks = Array.from({ length: 9 }, (_, index) => firstTick + index * step)
    .filter((rolls) => rolls <= last.to)
    .map((rolls) => svg("text", { x: x(rolls + 0.5), y: floor + 16 }, figure(rolls, 0)));
  const notes = [`the tallest bar is ${percent(tallest)} of games`];
  if (median !== null) notes.push("the bold bars are the quicker half");
  return [
    ...columns,
    svg("line", { x1: 0, x2: PLOT.width, y1: floor, y2: floor }),
    ...ticks,
    ...notes.map((note, line) =>
      svg("text", { x: PLOT.width, y: 10 + 15 * line, class: "note" }, note),
    ),
  ];
}

/** The first of 1, 2, 5, 10, 20 and so on that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}

function showSeats({ seat_wins, mean_table_rolls }: Odds["seats"]): void {
  const rows = seat_wins.map((chance, seat) => {
    const bar = html("span", "share");
    bar.style.width = `${chance * 100}%`;
    return html("li", "", `Seat ${seat + 1}`, html("span", "track", bar), percent(chance));
  });
  byId("seats").replaceChildren(...rows);
  const table = mean_table_rolls === null ? undefined : figure(mean_table_rolls);
  setText("table", table ? `Together they make ${table} rolls on average.` : "");
}
