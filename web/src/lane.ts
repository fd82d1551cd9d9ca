// A worker that does one thing at a time, for a caller who only cares about the latest.

import type { Api, Board, Call, Problem, Reply, Request } from "./api.js";
import { byId } from "./dom.js";
import { instantiate, run } from "./library.js";

/** Work that takes longer is offered for cancelling, and is not waited for once it is stale. */
const PATIENCE_MS = 300;

/** `undefined` when a later call took its place. */
export type Outcome<T> =
  { answer: T; problem?: never } | { problem: Problem; answer?: never } | undefined;

interface Job {
  request: Call;
  settle(outcome: Outcome<unknown>): void;
}

const lanes: Lane[] = [];
let compiled: WebAssembly.Module;
let onSlowWork: (lane: Lane | undefined) => void = () => {};

export async function loadLibrary(slowWorkListener: typeof onSlowWork): Promise<void> {
  const response = await fetch(new URL("./wasm/ladders_web_bg.wasm", import.meta.url));
  // Compiling as it streams would need every host to know WebAssembly's media type.
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await instantiate(compiled);
  onSlowWork = slowWorkListener;
}

/**
 * Whether a call is sure to take only milliseconds. Those are made on the page's own thread,
 * since a worker's answer would miss the frame in which the pointer moved.
 */
function isQuick({ name, parameters }: Call): boolean {
  if (name !== "check" && name !== "view" && name !== "mean") return false;
  const { settings, pairs } = parameters[0] as Board;
  return Number(settings.size) <= 150 && pairs.length <= 60 && /^[12]?d1?\d$/.test(settings.die);
}

export function cancelSlowWork(): void {
  for (const lane of lanes.filter((lane) => lane.isSlow)) {
    lane.abandon({ problem: { message: "cancelled", help: null } });
  }
}

export class Lane {
  isSlow = false;
  /** From 0 to 1, if the work says how far it has come. */
  progress: number | undefined;
  private worker: Worker | undefined;
  private running: Job | undefined;
  private waiting: Job | undefined;
  private timer: number | undefined;

  /**
   * `task` says what it is busy with, such as "Solving". While that is slow, the element with the
   * id `result` is marked as out of date.
   */
  constructor(
    readonly task: string,
    private readonly result?: string,
  ) {
    lanes.push(this);
  }

  ask<Name extends keyof Api>(
    name: Name,
    ...parameters: Parameters<Api[Name]>
  ): Promise<Outcome<ReturnType<Api[Name]>>> {
    return new Promise((settle) => {
      this.waiting?.settle(undefined);
      this.waiting = { request: { name, parameters }, settle: settle as Job["settle"] };
      if (this.isSlow) this.abandon(undefined);
      else if (!this.running) this.startNext();
    });
  }

  /** WebAssembly cannot be interrupted, so the worker is ended and a new one made when needed. */
  abandon(outcome: Outcome<unknown>): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(outcome);
  }

  private startNext(): void {
    [this.running, this.waiting] = [this.waiting, undefined];
    if (!this.running) return;
    if (isQuick(this.running.request)) {
      this.finish(run(this.running.request));
      return;
    }
    this.worker ??= this.spawn();
    this.worker.postMessage(this.running.request);
    this.timer = window.setTimeout(() => {
      if (this.waiting) this.abandon(undefined);
      else this.setSlow(true);
    }, PATIENCE_MS);
  }

  private finish(outcome: Outcome<unknown>): void {
    window.clearTimeout(this.timer);
    this.progress = undefined;
    this.setSlow(false);
    this.running?.settle(outcome);
    this.startNext();
  }

  private setSlow(isSlow: boolean): void {
    if (isSlow === this.isSlow) return;
    this.isSlow = isSlow;
    if (this.result) byId(this.result).setAttribute("aria-busy", `${isSlow}`);
    onSlowWork(lanes.find((lane) => lane.isSlow));
  }

  private setProgress(progress: number): void {
    this.progress = progress;
    if (this.isSlow) onSlowWork(this);
  }

  private spawn(): Worker {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const crashed = (cause: string) => {
      const help = "it may have run out of memory; the command line takes larger boards";
      this.abandon({ problem: { message: `the work stopped: ${cause}`, help } });
    };
    worker.onerror = (event) => {
      if (worker === this.worker) crashed(event.message ?? "its script did not load");
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.worker) return;
      if ("crash" in data) crashed(data.crash);
      else if ("progress" in data) this.setProgress(data.progress);
      else this.finish(data);
    };
    worker.postMessage({ module: compiled } satisfies Request);
    return worker;
  }
}
