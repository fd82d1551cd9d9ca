// Picking up, moving and putting down a jump, whatever the device.

import type { Board, Problem } from "./api.js";
import { byId, setText, showProblem } from "./dom.js";
import { Lane } from "./lane.js";
import type { Store } from "./store.js";

export type Ends = [from: number, to: number];

export function endsOf(pair: string): Ends {
  return pair.split("-").map(Number) as Ends;
}

export function inWords([from, to]: Ends): string {
  return `${to > from ? "ladder" : "snake"} from ${from} to ${to}`;
}

/** What is held: one end of a jump, or the whole of it. */
export interface Grip {
  ends: Ends;
  part: "from" | "to" | "both";
  isNew: boolean;
}

export class Hand {
  grip: Grip | undefined;
  /** The board without the jump that is held. */
  private rest: Board;
  private place = "";
  private problem: Problem | undefined;
  private checking: Promise<void> = Promise.resolve();
  /** Counts the times that the hand has let go, so that late answers can be ignored. */
  private turn = 0;
  private preview: Board | undefined;
  private readonly lane = new Lane("Checking the board");
  private readonly hint = byId("hint").textContent ?? "";

  constructor(
    private readonly store: Store,
    private readonly onChange: () => void,
  ) {
    this.rest = store.now.board;
    store.watch(["board"], ({ board }) => {
      if (board === this.preview) return;
      // Something else changed the board, such as undo.
      this.turn += 1;
      if (this.grip) this.release();
      setText("hint", this.hint);
      showProblem("edit-problem");
    });
  }

  /** The end of a jump on `square`, starts first. Failing that, or if `fresh`, a new jump. */
  gripOn(square: number, fresh: boolean): Grip {
    const jumps = fresh ? [] : this.store.now.board.pairs.map(endsOf);
    const starting = jumps.find(([from]) => from === square);
    const ending = jumps.find(([, to]) => to === square);
    if (starting) return { ends: starting, part: "from", isNew: false };
    return { ends: ending ?? [square, square], part: "to", isNew: !ending };
  }

  take(grip: Grip): void {
    const { settings, pairs } = this.store.now.board;
    this.place = grip.ends.join("-");
    this.rest = { settings, pairs: pairs.filter((pair) => pair !== this.place) };
    [this.grip, this.problem] = [grip, undefined];
    showProblem("edit-problem");
    byId("holding").hidden = false;
    byId("remove").hidden = grip.isNew;
    const what = grip.isNew ? `New jump from ${grip.ends[0]}` : `The ${inWords(grip.ends)}`;
    setText("hint", `${what}. Choose a square.`);
    this.onChange();
  }

  /** Puts the held end on a square, or off the board. */
  moveEnd(square: number | undefined): void {
    if (!this.grip) return;
    const [from, to] = this.grip.ends;
    if (square === undefined) this.move(undefined);
    else this.move(this.grip.part === "from" ? [square, to] : [from, square]);
  }

  /** Shows the board with the held jump at `ends`, or without it. */
  move(ends: Ends | undefined): void {
    const jump = ends && ends[0] !== ends[1] ? ends : undefined;
    const place = jump?.join("-") ?? "";
    if (!this.grip || place === this.place) return;
    this.place = place;
    if (jump) setText("hint", `A ${inWords(jump)}.`);
    else setText("hint", this.grip.isNew ? "Choose another square." : "Let go to remove it.");
    const pairs = jump ? [...this.rest.pairs, place] : this.rest.pairs;
    this.checking = this.show({ ...this.rest, pairs });
  }

  /** Keeps the jump where it is, unless the library refused that. */
  async drop(): Promise<void> {
    if (!this.grip) return;
    const [{ ends, isNew }, place, turn] = [this.grip, this.place, this.turn];
    this.release();
    await this.checking;
    if (turn !== this.turn) return;
    const problem = this.problem;
    this.preview = undefined;
    if (problem) {
      this.store.revert();
      showProblem("edit-problem", problem);
      return;
    }
    this.store.commit({});
    if (place === ends.join("-") || (isNew && !place)) return;
    const done = place ? `Now a ${inWords(endsOf(place))}` : `Removed the ${inWords(ends)}`;
    setText("hint", `${done}.${place ? " Drag it off the board to remove it." : ""}`);
  }

  remove(): Promise<void> {
    this.move(undefined);
    return this.drop();
  }

  cancel(): void {
    if (!this.grip) return;
    this.preview = undefined;
    this.store.revert();
  }

  private async show(board: Board): Promise<void> {
    const turn = this.turn;
    const checked = await this.lane.ask("check", board);
    if (!checked || turn !== this.turn) return;
    this.problem = checked.problem;
    if (checked.problem) return setText("hint", `Not here: ${checked.problem.message}.`);
    this.preview = checked.answer;
    this.store.set({ board: checked.answer });
  }

  private release(): void {
    this.grip = undefined;
    byId("holding").hidden = true;
    this.onChange();
  }
}
