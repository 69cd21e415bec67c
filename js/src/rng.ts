/** Seeded random numbers. */

import { engine } from "./engine.js";
import * as expect from "./expect.js";

/** A generator for `randomMove`. A seed gives the same games on every machine, and in C and Python. */
export class Rng {
  /** @internal */
  readonly state: BigUint64Array;

  /** One of many unrelated generators for `seed`, which by default is a random one. */
  constructor(
    seed: number | bigint = Math.floor(Math.random() * 2 ** 53),
    stream: number | bigint = 0,
  ) {
    this.state = BigUint64Array.of(
      engine.rngState(word(seed, "the seed"), word(stream, "the stream")),
    );
  }
}

function word(value: unknown, name: string): bigint {
  if (typeof value === "bigint" && BigInt.asUintN(64, value) === value) return value;
  return BigInt(expect.integer(value, name, 0, Number.MAX_SAFE_INTEGER));
}
