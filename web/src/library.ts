// Calls the library on whichever thread this is.

import type { Call, Problem, Result } from "./api.js";
import * as bindings from "./wasm/ladders_web.js";

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  await bindings.default({ module_or_path: module });
}

/** Throws only if the library crashed. */
export function run({ name, parameters }: Call): Result {
  try {
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every export is used
    const call = bindings[name] as (...parameters: unknown[]) => string | Uint8Array;
    const answer = call(...parameters.map(encoded));
    return { answer: typeof answer === "string" ? JSON.parse(answer) : answer };
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    return { problem: JSON.parse(thrown) as Problem };
  }
}

function encoded(parameter: unknown): unknown {
  const isPlain = typeof parameter !== "object" || parameter instanceof Uint8Array;
  return isPlain ? parameter : JSON.stringify(parameter);
}
