// What the library can be asked, and the shapes of its answers. `crates/ladders-web` is the other
// side. Squares and counts that can pass 2^53 are text.

export const SETTINGS = [
  "size",
  "start",
  "goal",
  "die",
  "jumps",
  "chain",
  "overshoot",
  "enter",
  "again",
] as const;

/** Spelled as the command line's flags are. */
export type Settings = Record<(typeof SETTINGS)[number], string>;

export interface Board {
  settings: Settings;
  /** The jumps, such as `"4-14"`. */
  pairs: string[];
}

export type Overlay = "route" | "fewest" | "heat" | "none";

export interface Problem {
  message: string;
  help: string | null;
}

export interface Catalogue {
  judges: { name: string; title: string; settings: Partial<Settings> }[];
  methods: { name: string; summary: string }[];
  mistakes: { name: string; summary: string }[];
}

export interface Reading {
  board: Board;
  format: string;
  judge: string;
  case: number;
  cases: number;
}

export interface View {
  rolls: string | null;
  words: string | null;
  svg: string | null;
  not_drawn: Problem | null;
}

export interface Frame {
  line: number;
  sentence: string;
  square: number | null;
  queue: number[];
  queue_is_cut: boolean;
  changed: [square: number, value: number][];
  jumps: [from: number, to: number][];
}

export interface Trace {
  rolls: number | null;
  wall: { sentence: string } | null;
  frames: Frame[];
  frames_are_cut: boolean;
  solver: {
    summary: string;
    pseudocode: string[];
    table_name: string;
    queue_name: string;
    gave_up: string | null;
    rolls: number | null;
    work: number | null;
  } & (
    | { kind: "method"; time: string; space: string; reason: string }
    | { kind: "mistake"; explanation: string; fix: string }
  );
}

export interface Lesson {
  trace: Trace;
  right_svg: string | null;
  wrong_svg: string | null;
}

export interface Mean {
  mean_rolls: number | null;
  never_ends: number;
}

export interface Bar {
  from: number;
  to: number;
  chance: number;
}

export interface Odds {
  lengths: {
    median_rolls: number | null;
    mode_rolls: number | null;
    percentiles_rolls: Record<string, number | null>;
    bars: Bar[];
  };
  seats: { seat_wins: number[]; mean_table_rolls: number | null };
}

export interface Wishes {
  mean: string;
  ladders: number | null;
  snakes: number | null;
  fewest_rolls: number | null;
  seed: number;
}

export interface Api {
  catalogue(): Catalogue;
  check(board: Board): Board;
  read(input: Uint8Array, flags: Record<string, string>): Reading;
  view(board: Board, overlay: Overlay): View;
  file(board: Board, overlay: Overlay, kind: string): Uint8Array<ArrayBuffer>;
  trace(board: Board, solver: string): Lesson;
  example(mistake: string): { board: Board; judge: string };
  mean(board: Board): Mean;
  odds(board: Board, players: number): Odds;
  design(like: Board, wishes: Wishes): { board: Board; mean_rolls: number; faults: string[] };
}

export interface Call {
  name: keyof Api;
  parameters: readonly unknown[];
}

export type Result = { answer: unknown } | { problem: Problem };

/** To a worker, and back. */
export type Request = { module: WebAssembly.Module } | Call;
export type Reply = Result | { crash: string } | { progress: number };
