// The benchmark's inputs, from the test data beside the checkout.

import { readFileSync } from "node:fs";

export const DATA = new URL("../../../shared/data/", import.meta.url);

/** The bytes of a file of the test data. */
export const bytesOf = (path) => readFileSync(new URL(path, DATA));

/** The rows of a table of the test data, as objects. */
export function rowsOf(path) {
  const [header, ...rows] = String(bytesOf(path))
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}
