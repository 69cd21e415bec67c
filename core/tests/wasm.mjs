// Runs a test program that was built for wasm32-unknown-unknown: `node wasm.mjs PROGRAM`.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exit(instance.exports.main(0, 0));
