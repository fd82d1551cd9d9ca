// Runs the library, off the page's thread.

import type { Problem, Reply, Request } from "./api.js";
import * as library from "./wasm/ladders_web.js";

let ready: Promise<unknown> | undefined;

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    ready = library.default({ module_or_path: data.module });
    return;
  }
  let reply: Reply;
  try {
    await ready;
    // biome-ignore lint/performance/noDynamicNamespaceImportAccess: every export is used
    const call = library[data.name] as (...parameters: unknown[]) => string | Uint8Array;
    const answer = call(...data.parameters.map(encoded));
    reply = { answer: typeof answer === "string" ? JSON.parse(answer) : answer };
  } catch (thrown) {
    reply =
      typeof thrown === "string"
        ? { problem: JSON.parse(thrown) as Problem }
        : { crash: String(thrown) };
  }
  self.postMessage(reply);
};

function encoded(parameter: unknown): unknown {
  const isPlain = typeof parameter !== "object" || parameter instanceof Uint8Array;
  return isPlain ? parameter : JSON.stringify(parameter);
}
