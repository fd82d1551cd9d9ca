// Calls a JavaScript solution's function. The replies are described in `worker.rs`.
//
// It also tries candidates for a fix, as `candidates/mod.rs` describes. For a program's, the function's
// name is `-`.
//
// This part needs nothing of Node, so the page runs it too.
"use strict";

const NUMBER_NAMES = /^(n|k|m|length|size)$/i;

/** What a judge supplies unasked, by the package that it comes from. */
const SUPPLIED = {
  lodash: ["_"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/linked-list": ["LinkedList", "DoublyLinkedList"],
};

/**
 * @typedef {object} Host
 * @property {(body: string, parameters: string[]) => Function} compile
 * @property {(name: string) => any} require
 * @property {(words: string) => void} say
 * @property {() => number} seconds
 * @property {(value: unknown) => string} show
 */

/**
 * A package is loaded only once the solution uses it.
 * @param {Host} host
 */
function supply(host) {
  for (const [from, names] of Object.entries(SUPPLIED)) {
    for (const name of names) {
      /** @param {unknown} value */
      const set = (value) => {
        Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
      };
      const get = () => {
        const value = name === "_" ? host.require(from) : host.require(from)[name];
        set(value);
        return value;
      };
      Object.defineProperty(globalThis, name, { get, set, configurable: true });
    }
  }
}

/**
 * A module as a script, in which every outer name can be looked up, exported or not.
 * @param {string} source
 * @returns {string}
 */
function asScript(source) {
  const exported = /^[ \t]*export[ \t]*(default\b|\{[^}]*\}|(?=[ \t]))/gm;
  const imported = /^[ \t]*import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s*(["'][^"']+["'])/gm;
  return source
    .replace(/^\uFEFF?(#!.*)?/, "")
    .replace(exported, (words) => words.replace(/\S/g, " "))
    .replace(
      imported,
      (_, names, from) => `const ${names.replaceAll(" as ", ": ")} = require(${from})`,
    );
}

/**
 * Runs the source, and returns a way to get the function and its `this` for each call.
 * @param {string} source
 * @param {string} name
 * @param {Host} host
 * @returns {() => [Function | undefined, unknown]}
 */
function load(source, name, host) {
  const classes = [
    "Solution",
    ...Array.from(source.matchAll(/\bclass\s+(?!extends)([A-Za-z_]\w*)\s*\{/g), (it) => it[1]),
  ];
  const getters = [name, ...classes].map((it) => `() => ${it}`);
  /** @type {{ getters: (() => any)[] }} */
  const ladders = { getters: [] };
  /** @type {{ exports: any }} */
  const module = { exports: {} };
  const body = `ladders.getters = [${getters}]; ${asScript(source)}`;
  const run = host.compile(body, ["ladders", "require", "module", "exports"]);
  /** @returns {[Function | undefined, unknown]} */
  const find = () => {
    const [free, ...owners] = ladders.getters.map((get) => {
      try {
        return get();
      } catch {
        return undefined;
      }
    });
    // As on a judge, each call gets a new `Solution`.
    const owner = owners.find((it) => it?.prototype?.[name]);
    if (owner) return [owner.prototype[name], new owner()];
    const holder = [...owners, module.exports].find((it) => it?.[name]);
    return typeof free === "function" ? [free, undefined] : [holder?.[name], holder];
  };
  supply(host);
  try {
    run(ladders, host.require, module, module.exports);
  } catch (error) {
    // The author's own demonstration or tests may fail.
    if (!find()[0] || /** @type {any} */ (error)?.isFatal) throw error;
  }
  return find;
}

/**
 * Which argument each parameter takes. It may leave out the numbers, or move them.
 * @param {Function} solve
 * @param {number[]} depths
 * @returns {number[] | undefined}
 */
function order(solve, depths) {
  const given = depths.map((_, at) => at);
  const numbers = given.filter((at) => depths[at] === 0);
  const lists = given.filter((at) => depths[at] !== 0);
  if (solve.length === lists.length) return lists;
  if (solve.length !== given.length && solve.length > 0) return undefined;
  const names = /\(([^)]*)/.exec(String(solve))?.[1]?.split(",") ?? [];
  const isNumber = given.map((at) => NUMBER_NAMES.test(names[at]?.trim() ?? ""));
  if (isNumber.filter(Boolean).length !== numbers.length) return given;
  return isNumber.map((it) => (it ? numbers : lists).shift() ?? 0);
}

/**
 * Runs a whole program on stand-ins for Node's input and output, and gives what it prints.
 * @param {string} source
 * @param {string} input
 * @param {Host} host
 * @returns {string}
 */
function runProgram(source, input, host) {
  let [printed, written] = ["", ""];
  /** @type {Record<string, Function>} */
  const heard = {};
  const ignore = () => stream;
  /** @type {any} */
  const stream = {
    on: (/** @type {string} */ event, /** @type {Function} */ listener) => {
      heard[event] = listener;
      return stream;
    },
    write: (/** @type {unknown} */ text) => {
      printed += text;
    },
    ...{ resume: ignore, setEncoding: ignore, close: ignore, end: ignore },
  };
  const file = { ...stream, write: (/** @type {unknown} */ text) => (written += text) };
  const standIns = {
    fs: { readFileSync: () => input, createWriteStream: () => file },
    readline: { createInterface: ignore },
  };
  const exit = () => {
    throw stream;
  };
  const globals = {
    process: { stdin: stream, stdout: stream, exit, env: {}, platform: "linux" },
    console: {
      log: (/** @type {unknown[]} */ ...all) => stream.write(`${all.join(" ")}\n`),
      error: ignore,
    },
    require: (/** @type {string} */ name) =>
      Reflect.get(standIns, name.replace("node:", "")) ?? host.require(name),
    __dirname: "",
    // So `require.main === module` holds.
    module: undefined,
  };
  try {
    host.compile(`{${asScript(source)}\n}`, Object.keys(globals))(...Object.values(globals));
    heard.data?.(input);
    for (const line of input.trimEnd().split("\n")) heard.line?.(line);
    (heard.end ?? heard.close)?.();
  } catch (thrown) {
    if (thrown !== stream) throw thrown;
  }
  return written || printed;
}

/**
 * @param {string} request
 * @param {string} name
 * @param {string} depths
 * @param {Host} host
 * @returns {string}
 */
function tryCandidate(request, name, depths, host) {
  const [steps, quoted = "", ...runs] = request.split("\t");
  const [source, { log }] = [JSON.parse(quoted), console];
  let left = 0;
  const step = () => {
    if (--left < 0) throw new RangeError("out of steps");
  };
  /** @type {Function | undefined} */
  let compiled;
  /** @type {Host} */
  const once = { ...host, compile: (body, names) => (compiled ??= new Function(...names, body)) };
  /** @param {string} input */
  const calls = (input) => {
    const find = load(source, name, once);
    // The author's own demonstration has had steps of its own.
    left = Number(steps);
    return input.split("\n").map((line) => {
      const [[solve = Object, receiver], values] = [find(), JSON.parse(line)];
      const taken = order(solve, Array.from(depths, Number))?.map((at) => values[at]);
      const answer = Reflect.apply(solve, receiver, taken ?? []);
      return typeof answer === "number" ? answer : "text";
    });
  };
  Object.assign(globalThis, { ladders_step: step });
  console.log = () => {};
  const answers = runs.map((run) => {
    const input = run.replaceAll("|", "\n");
    left = Number(steps);
    try {
      const words =
        name === "-" ? runProgram(source, input, once).split(/[\s;]+/, 200) : calls(input);
      return left < 0 ? "?" : words.join();
    } catch {
      return left < 0 ? "?" : "!";
    }
  });
  console.log = log;
  return `answer 0 0 ${answers.join(";")}`;
}

/**
 * Throws whatever the solution does, and what `host.compile` does for a syntax error.
 * @param {string} source
 * @param {string} name
 * @param {string} depths
 * @param {Iterable<string>} lines
 * @param {Host} host
 */
function serve(source, name, depths, lines, host) {
  /** @type {ReturnType<typeof load>} */
  const find = name === "-" ? () => [() => {}, undefined] : load(source, name, host);
  const [first] = find();
  const taken = first && order(first, Array.from(depths, Number));
  if (!first || !taken) return host.say("missing");
  host.say("ready");
  for (const line of lines) {
    const values = line.startsWith("[") && JSON.parse(line);
    host.say("called");
    if (!values) {
      host.say(tryCandidate(line, name, depths, host));
      continue;
    }
    const [solve = first, receiver] = find();
    const began = host.seconds();
    const answer = solve.apply(
      receiver,
      taken.map((at) => values[at]),
    );
    const text = typeof answer === "number" ? String(answer) : host.show(answer);
    host.say(`answer ${host.seconds() - began} 0 ${text.replace(/\s+/g, " ").slice(0, 200)}`);
  }
}

module.exports = { runProgram, serve, SUPPLIED };
