/** Checks of arguments. WebAssembly would wrap a number that is too large, and take `{}` for 0. */

import { FlipkoError } from "./errors.js";

export function wrong(name: string, expected: string, value: unknown): FlipkoError {
  const isPlain = value === null || ["number", "boolean", "undefined"].includes(typeof value);
  const kind = Array.isArray(value) ? "this array" : `this ${typeof value}`;
  const other = isPlain ? String(value) : kind;
  const shown = typeof value === "string" ? JSON.stringify(value.slice(0, 40)) : other;
  return new FlipkoError(`${name} must be ${expected}, not ${shown}`);
}

export function integer(value: unknown, name: string, least = 0, most = 2 ** 31 - 1): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) {
    return value;
  }
  throw wrong(name, `a whole number from ${least} to ${most}`, value);
}

export function number(value: unknown, name: string): number {
  if (typeof value === "number") return value;
  throw wrong(name, "a number", value);
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value === "boolean") return value;
  throw wrong(name, "true or false", value);
}

export function text(value: unknown, name: string): string {
  if (typeof value === "string") return value;
  throw wrong(name, "a string", value);
}

/** A text that is to be kept, and so must arrive as it is. */
export function keptText(value: unknown, name: string): string {
  if (/[\0\p{Surrogate}]/u.test(text(value, name))) {
    throw new FlipkoError(`${name} has a NUL or half of a character, which a record cannot keep`);
  }
  return value as string;
}

export function color(value: unknown, name = "the colour"): 1 | -1 {
  if (value === 1 || value === -1) return value;
  throw wrong(name, "BLACK (1) or WHITE (-1)", value);
}

/** What `check` makes of each item. It sees them as they come, so a wrong one ends the list. */
export function list<T>(value: unknown, name: string, check: (item: unknown) => T): T[] {
  if (typeof value !== "object" || value === null || !(Symbol.iterator in value)) {
    throw wrong(name, "a list", value);
  }
  // An array whose buffer has been transferred has no items, and no iterator.
  if (ArrayBuffer.isView(value) && value.byteLength === 0) return [];
  return Array.from(value as Iterable<unknown>, (item) => check(item));
}

/** The most bytes that are taken at once. The module's memory ends at 4 GiB, and never shrinks. */
const MOST_BYTES = 256 * 2 ** 20;

export function bytes(value: unknown, name: string): Uint8Array {
  // Not `instanceof`, which fails for a buffer from another frame or from a test runner's sandbox.
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  if (!isBuffer && !ArrayBuffer.isView(value)) throw wrong(name, "bytes", value);
  const given = value as ArrayBuffer | ArrayBufferView;
  if (given.byteLength > MOST_BYTES) {
    throw new FlipkoError(`${name} has ${given.byteLength} bytes, and the limit is 256 MiB`);
  }
  // A buffer that has been transferred has no bytes, and can have no view.
  if (given.byteLength === 0) return new Uint8Array();
  if (!ArrayBuffer.isView(given)) return new Uint8Array(given);
  return new Uint8Array(given.buffer, given.byteOffset, given.byteLength);
}

/** An object that is no array, map or the like. `example` shows one. */
export function plain<T extends object>(value: T, name: string, example: string): T {
  if (Object.prototype.toString.call(value) === "[object Object]") return value;
  throw wrong(name, `an object such as ${example}`, value);
}

/** Refuses a key that is not among the `known`, since a misspelt option would change the game. */
export function options<T extends object>(value: T, name: string, known: string[]): T {
  plain(value, name, `{ ${known.join(", ")} }`);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown !== undefined) {
    throw new FlipkoError(`${name} have no "${unknown}": choose from ${known.join(", ")}`);
  }
  return value;
}

/** `check(value, name)`, unless the value is null or undefined. */
export function optional<T>(
  check: (value: unknown, name: string) => T,
  value: unknown,
  name: string,
): T | undefined {
  return value === undefined || value === null ? undefined : check(value, name);
}
