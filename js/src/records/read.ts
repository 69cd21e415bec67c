/** Reading game records. */

import { BadRecord, FlipkoError } from "../errors.js";
import * as expect from "../expect.js";
import { sides } from "../grid.js";
import { checkedRules, type Rules, type RulesName } from "../rules.js";
import type { Size } from "../values.js";
import { RawReader } from "../wasm/records.js";
import { type Record, recordOf } from "./record.js";
import { type Context, DEFAULT_CONTEXT, RecordSlot } from "./slot.js";

/** The options of `read`. */
export interface ReadOptions {
  /**
   * What a game does that cannot be read, or holds an illegal move. By default it throws a `BadRecord`.
   * With "skip" it gives a warning instead, and a function is called with the error.
   */
  errors?: "raise" | "skip" | ((error: BadRecord) => void);
  /** Rules that replace those of Go records. Each keeps its own komi. */
  rules?: RulesName | Rules | null;
  /** With false, games are not replayed, so illegal ones come through. */
  check?: boolean;
  /** The board of the Go exercise's triples; by default 9. */
  size?: Size;
  /** The encoding of bytes that declare none and are not UTF-8. Without it that is guessed, with a warning. */
  encoding?: string | null;
  /** Gets each warning, of this call and of its records, in place of `console.warn`. */
  warn?: (message: string) => void;
}

const KEYS = ["errors", "rules", "check", "size", "encoding", "warn"];

function reporter(errors: unknown, context: Context): (error: BadRecord) => void {
  if (typeof errors === "function") return errors as (error: BadRecord) => void;
  if (errors === "skip") return (error) => context.warn(`skipped ${error.message}`);
  if (errors !== "raise") throw expect.wrong("errors", '"raise", "skip" or a function', errors);
  return (error) => {
    throw error;
  };
}

/**
 * The games in the content of a file, in any format: SGF, GIB, NGF, UGF, WTHOR, GGF, PGN and more. Give
 * it a file's bytes where you can, since old records are seldom UTF-8.
 */
export function read(
  source: string | Uint8Array | ArrayBuffer,
  options: ReadOptions = {},
): Record[] {
  const given = expect.options(options, "the options", KEYS);
  const { errors = "raise", check = true, size = 9, warn = DEFAULT_CONTEXT.warn } = given;
  if (typeof warn !== "function") throw expect.wrong("warn", "a function", warn);
  const context = { rules: expect.optional(checkedRules, given.rules, "rules"), warn };
  const report = reporter(errors, context);
  expect.flag(check, "check");

  const named = expect.optional(expect.text, given.encoding, "the encoding");
  // A string has been decoded already, whatever it declares.
  const [content, encoding] =
    typeof source === "string" ? [new TextEncoder().encode(source), "utf-8"] : [source, named];
  const bytes = expect.bytes(content, "the content of a file");
  const reader = new RawReader(bytes, ...sides(size), encoding, context.rules);
  const records: Record[] = [];
  try {
    for (let index; (index = reader.advance()) !== undefined;) {
      try {
        records.push(
          Object.assign(recordOf(new RecordSlot(reader.parse(check), context)), { index }),
        );
      } catch (error) {
        if (!(error instanceof FlipkoError)) throw error;
        const place = index < 0 ? "" : `game ${index}: `;
        report(
          Object.assign(new BadRecord(place + error.message, error.reason), {
            game: Math.max(index, 0),
          }),
        );
      }
    }
    for (const doubt of reader.doubts()) warn(doubt);
  } finally {
    reader.free();
  }
  return records;
}
