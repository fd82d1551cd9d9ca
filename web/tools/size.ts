// How much a visitor downloads.

import { readdir, readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.js";

export async function compressedBytes(): Promise<number> {
  const names = (await readdir(DIST, { recursive: true })).filter((name) => name.includes("."));
  const files = await Promise.all(names.map((name) => readFile(new URL(name, DIST))));
  return files.reduce((total, file) => total + gzipSync(file).length, 0);
}
