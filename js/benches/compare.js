// flipko beside the JavaScript packages that do the same work. benches/README.md has the method.

import { existsSync } from "node:fs";
import { cpus } from "node:os";

import { DATA } from "./data.js";

// Each is loaded when its turn comes, so moves are timed before flipko/records takes over.
const WORKS = {
  moves: async () => (await import("./moves.js")).moves(),
  legal: async () => (await import("./moves.js")).legalPoints(),
  sgf: async () => (await import("./trees.js")).trees(),
  dead: async () => (await import("./endings.js")).deadStones(),
  sizes: async () => (await import("./sizes.js")).sizes(),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(WORKS, name));
if (unknown) {
  console.error(`${unknown} is no work: choose from ${Object.keys(WORKS).join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus()[0].model}\n`);
for (const [name, work] of Object.entries(WORKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  if (name === "sizes" || existsSync(DATA)) await work();
  else console.log(`Skipped ${name}: it needs the test data in ../shared\n`);
}
