// Calls a JavaScript solution's function for `ladders check`. Arguments: FILE JUDGE FUNCTION.
"use strict";

const fs = require("node:fs");
const util = require("node:util");
const vm = require("node:vm");
const [file, judge, name] = process.argv.slice(2);

// Node's own streams would queue what a full pipe refuses, and never send it while we compute.
function write(descriptor, text) {
  const bytes = Buffer.from(text);
  for (let sent = 0; sent < bytes.length; ) {
    try {
      sent += fs.writeSync(descriptor, bytes, sent);
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
  return true;
}

function reply(words) {
  write(1, `\x01ladders:${words.replace(/\s+/g, " ").slice(0, 200)}\n`);
}

const buffer = Buffer.alloc(1 << 16);
let next = 0;
let filled = 0;

// Each number is followed by one space or newline.
function number() {
  for (let value = 0, sign = 1; ; ) {
    if (next === filled) {
      next = 0;
      filled = fs.readSync(0, buffer);
      if (filled === 0) process.exit(0);
    }
    const byte = buffer[next++];
    if (byte <= 32) return sign * value;
    if (byte === 45) sign = -1;
    else value = 10 * value + (byte - 48);
  }
}

// LeetCode supplies these queues unasked.
class Queue {
  #items;
  #head = 0;
  constructor(items = []) {
    this.#items = [...items];
  }
  static fromArray(items) {
    return new Queue(items);
  }
  enqueue(item) {
    this.#items.push(item);
    return this;
  }
  dequeue() {
    return this.isEmpty() ? null : this.#items[this.#head++];
  }
  push(item) {
    return this.enqueue(item);
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.isEmpty() ? null : this.#items[this.#head];
  }
  back() {
    return this.isEmpty() ? null : this.#items.at(-1);
  }
  size() {
    return this.#items.length - this.#head;
  }
  isEmpty() {
    return this.size() === 0;
  }
  toArray() {
    return this.#items.slice(this.#head);
  }
  clear() {
    this.#head = this.#items.length;
  }
}

class PriorityQueue {
  #heap = [];
  #compare;
  constructor(compare) {
    this.#compare = compare.compare ?? compare;
  }
  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }
  dequeue() {
    const heap = this.#heap;
    const [first, last] = [this.front(), heap.pop()];
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
    }
    if (heap.length > 0) heap[at] = last;
    return first;
  }
  push(item) {
    return this.enqueue(item);
  }
  pop() {
    return this.dequeue();
  }
  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }
  size() {
    return this.#heap.length;
  }
  isEmpty() {
    return this.size() === 0;
  }
  toArray() {
    return [...this.#heap].sort(this.#compare);
  }
  clear() {
    this.#heap = [];
  }
}

const ordered = (sign) =>
  class extends PriorityQueue {
    constructor(key = (item) => item) {
      super(key.compare ?? ((a, b) => sign * ((key(a) > key(b)) - (key(a) < key(b)))));
    }
  };

function load() {
  const module = { exports: {} };
  Object.assign(globalThis, { Queue, PriorityQueue, module, exports: module.exports });
  Object.assign(globalThis, { MinPriorityQueue: ordered(1), MaxPriorityQueue: ordered(-1) });
  globalThis.require = require("node:module").createRequire(file);
  try {
    globalThis._ = globalThis.require("lodash");
  } catch {
    // It is there only if the user has installed it.
  }
  process.stdout.write = (text) => write(1, text);
  process.stderr.write = (text) => write(2, text);
  // It runs as a script, in which every outer name can be looked up, exported or not.
  const exported = /^[ \t]*export[ \t]*(default\b|\{[^}]*\}|(?=[ \t]))/gm;
  const blank = (words) => words.replace(/\S/g, " ");
  vm.runInThisContext(fs.readFileSync(file, "utf8").replace(exported, blank), { filename: file });
  const lookUp = (name) => vm.runInThisContext(`typeof ${name} === "function" ? ${name} : null`);
  const Solution = lookUp("Solution");
  const method = Solution?.prototype[name];
  // As on the judge, each board gets a new `Solution`.
  if (method) return [method, () => new Solution()];
  return [lookUp(name) ?? Solution?.[name] ?? module.exports[name], () => Solution ?? undefined];
}

function serve() {
  const [solve, receiver] = load();
  reply(solve ? "ready" : "missing");
  // LintCode's order of arguments is the reverse of Code360's.
  const takesLengthFirst = /^[^(]*\(\s*(n|length|size)\s*,/i.test(String(solve));
  while (solve) {
    const [size, height, width] = [number(), number(), number()];
    const rows = Array.from({ length: height }, () => []);
    for (const row of rows) while (row.length < width) row.push(number());
    const values = judge === "leetcode" ? [rows] : takesLengthFirst ? [size, rows] : [rows, size];
    reply("called");
    const answer = solve.apply(receiver(), values);
    reply(typeof answer === "number" ? String(answer) : util.inspect(answer));
  }
}

try {
  serve();
} catch (error) {
  const isOurs = (line) => line.includes(__filename) || /^\s+at .*node:/.test(line);
  const lines = String(error?.stack ?? error).split("\n");
  write(2, `${lines.filter((line) => !isOurs(line)).join("\n")}\n`);
  process.exit(1);
}
