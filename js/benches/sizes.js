// What a page has to download.

import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

import { printTable } from "./timing.js";

/** A WebAssembly module in base64, which starts with the bytes "\0asm". */
const INLINED = /AGFzbQ[A-Za-z0-9+/]+=*/g;

const gzipped = (data) => (gzipSync(data, { level: 9 }).length / 1000).toFixed(1);

/** Bundles each entry whole, and weighs the bundle and the WebAssembly in it. */
export function sizes() {
  const rows = ["flipko", "flipko/records"].map((entry) => {
    const resolveDir = fileURLToPath(new URL(".", import.meta.url));
    const stdin = { contents: `export * from "${entry}";`, resolveDir };
    const options = { stdin, bundle: true, minify: true, format: "esm", write: false };
    const [{ text }] = buildSync(options).outputFiles;
    const modules = text.match(INLINED).map((base64) => Buffer.from(base64, "base64"));
    return [entry, modules.map(gzipped).join(" + "), gzipped(text)];
  });
  const header = ["Entry", "Its WebAssembly, kB", "All its JavaScript, with that inside, kB"];
  printTable("Sizes, gzipped", header, rows);
}
