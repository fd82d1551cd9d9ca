// `node out/tools/serve.js PORT`

import { startServer } from "./server.js";

try {
  const { address } = await startServer(Number(process.argv[2]));
  console.log(`The playground is at ${address} until you press Ctrl-C.`);
} catch (cause) {
  console.error(`error: cannot serve the page: ${cause instanceof Error ? cause.message : cause}`);
  console.error(" help: choose another port, as in web/serve 8001");
  process.exitCode = 2;
}
