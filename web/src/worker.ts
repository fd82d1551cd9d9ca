// Runs the library, off the page's thread.

import type { Reply, Request } from "./api.js";
import { instantiate, run } from "./library.js";

let ready: Promise<void> | undefined;

function reply(message: Reply): void {
  self.postMessage(message);
}

// The library calls this during a long search.
Object.assign(self, { reportProgress: (progress: number) => reply({ progress }) });

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  if ("module" in data) {
    ready = instantiate(data.module);
    return;
  }
  try {
    await ready;
    reply(run(data));
  } catch (cause) {
    reply({ crash: String(cause) });
  }
};
