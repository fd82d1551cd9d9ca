// What the page is showing, who wants to know when that changes, and the way back.

import type { Board, Overlay } from "./api.js";

export const TABS = ["route", "steps", "odds", "design", "files"] as const;
export const OVERLAYS: readonly Overlay[] = ["route", "fewest", "heat", "none"];
export const MOST_PLAYERS = 8;
/** Later than any trace's last step. */
export const LAST_STEP = 9999;
const MOST_UNDOS = 200;

/** The part that can be undone. Its board has always passed the library's check. */
export interface Game {
  board: Board;
  /** Whose rules these are, or "". */
  judge: string;
}

/** Everything that a link holds. */
export interface Moment extends Game {
  tab: (typeof TABS)[number];
  overlay: Overlay;
  solver: string;
  step: number;
  players: number;
}

export const OPENING: Omit<Moment, keyof Game> = {
  tab: "route",
  overlay: "route",
  solver: "bfs",
  step: 0,
  players: 2,
};

export class Store {
  private past: Game[] = [];
  private future: Game[] = [];
  /** The last game that was committed. During a drag, `now` runs ahead of it. */
  private settled: Game;
  private readonly watchers: { keys: (keyof Moment)[]; react: (now: Moment) => void }[] = [];

  constructor(public now: Moment) {
    this.settled = { board: now.board, judge: now.judge };
  }

  /** Calls `react` now, and whenever one of `keys` is set. */
  watch(keys: (keyof Moment)[], react: (now: Moment) => void): void {
    this.watchers.push({ keys, react });
    react(this.now);
  }

  /** A change that leaves nothing to undo. */
  set(change: Partial<Moment>): void {
    this.now = { ...this.now, ...change };
    for (const { keys, react } of this.watchers) {
      if (keys.some((key) => key in change)) react(this.now);
    }
  }

  commit(change: Partial<Moment>): void {
    const { board, judge } = { ...this.now, ...change };
    if (JSON.stringify({ board, judge }) !== JSON.stringify(this.settled)) {
      this.past = [...this.past.slice(1 - MOST_UNDOS), this.settled];
      this.future = [];
    }
    this.settled = { board, judge };
    this.set({ ...change, board, judge });
  }

  /** Drops whatever has not been committed. */
  revert(): void {
    this.set(this.settled);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Game[], to: Game[]): void {
    const game = from.pop();
    if (!game) return;
    to.push(this.settled);
    this.settled = game;
    this.revert();
  }
}
