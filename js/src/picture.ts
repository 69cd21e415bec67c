/** What a diagram shows. */

import * as expect from "./expect.js";

/** The options of `svg`. */
export interface PictureOptions {
  /** Makes it a figure of all the moves, numbered as in books. */
  numbers?: boolean;
  /** Makes it a figure of these moves, counted from 1. With no `last`, it runs to the end. */
  moves?: readonly [first: number, last?: number | null];
  /** The part of the board to show: two corners as in "A1:H8", "stones" or "none". */
  crop?: string;
  /** The player of Black. */
  blackName?: string | null;
  /** The player of White. */
  whiteName?: string | null;
  /** The result. */
  result?: string | null;
}

const KEYS = ["numbers", "moves", "crop", "blackName", "whiteName", "result"];

/** @internal As the WebAssembly reads them. */
export function pictureOptions(given: PictureOptions): object {
  const options = expect.options(given, "the options", KEYS);
  const moves = options.moves ?? undefined;
  if (moves !== undefined && !(Array.isArray(moves) && moves.length <= 2)) {
    throw expect.wrong("moves", "[first, last]", moves);
  }
  const counted = (value: unknown, name: string): number => expect.integer(value, name, 1);
  return {
    numbers: expect.flag(options.numbers ?? false, "numbers"),
    first: moves && counted(moves[0], "the first move"),
    last: expect.optional(counted, moves?.[1], "the last move"),
    crop: expect.optional(expect.text, options.crop, "crop"),
    blackName: expect.optional(expect.text, options.blackName, "blackName"),
    whiteName: expect.optional(expect.text, options.whiteName, "whiteName"),
    result: expect.optional(expect.text, options.result, "result"),
  };
}
