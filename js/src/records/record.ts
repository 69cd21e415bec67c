/** One recorded game. */

import { type Loss, printing, type Score, type Verdict } from "../count.js";
import * as expect from "../expect.js";
import { adopt, Game } from "../game.js";
import type { Go } from "../go.js";
import type { Reversi } from "../reversi.js";
import type { Color, Move, Played } from "../values.js";
import { type RawGame, RawRecord } from "../wasm/records.js";
import { type Node, nodeOf } from "./node.js";
import { DEFAULT_CONTEXT, RecordSlot } from "./slot.js";

const TEXTS = [
  "blackName",
  "whiteName",
  "blackRank",
  "whiteRank",
  "result",
  "date",
  "event",
  "place",
  "rules",
  "overtime",
] as const;

/** The texts that a new record may be given. */
export type RecordTexts = { [name in (typeof TEXTS)[number]]?: string | null };

/** A format that can be written. */
export type RecordFormat = "sgf" | "ggf" | "pgn" | "obf" | "transcript" | "triples";

/** A day, or only a month or a year. */
export interface RecordDate {
  /** The year. */
  readonly year: number;
  /** From 1. */
  readonly month: number | null;
  /** From 1. */
  readonly day: number | null;
}

type Facts = Pick<
  Record,
  | "format"
  | "komi"
  | "time"
  | "handicap"
  | "verdict"
  | "outcome"
  | "parsedDate"
  | "hasUnknownRules"
  | "isAntiOthello"
>;

/** @internal The record in `slot`. */
export function recordOf(slot: RecordSlot): Record {
  return new Record(slot as unknown as Game);
}

/**
 * A recorded game, from `read` or made from a game. Its texts, `komi` and `time` can be set, and null
 * removes one. `root` leads to all the rest.
 */
export class Record {
  /** The player of Black. */
  declare blackName: string | null;
  /** The player of White. */
  declare whiteName: string | null;
  /** Black's rank or rating. */
  declare blackRank: string | null;
  /** White's rank or rating. */
  declare whiteRank: string | null;
  /** The result as it is written, such as "B+3.5". */
  declare result: string | null;
  /** The date as it is written. */
  declare date: string | null;
  /** The tournament or match. */
  declare event: string | null;
  /** The place or server. */
  declare place: string | null;
  /** The name of the rules. */
  declare rules: string | null;
  /** What follows the main time. */
  declare overtime: string | null;
  /** Its place in the input of `read`, from 0. */
  index: number | null = null;
  readonly #slot: RecordSlot;

  static {
    for (const name of TEXTS) {
      Object.defineProperty(this.prototype, name, {
        get(this: Record) {
          return this.#slot.raw.text(name) || null;
        },
        set(this: Record, text: unknown) {
          this.#slot.toChange.setText(name, expect.optional(expect.keptText, text, name));
        },
      });
    }
  }

  /** A record of `game`, with its marks, and its result unless another is given. */
  constructor(game: Game, texts: RecordTexts = {}) {
    if (game instanceof RecordSlot) {
      this.#slot = game;
      return;
    }
    const entries = Object.entries(expect.options(texts, "the texts", [...TEXTS]));
    const given = entries.filter(
      ([, text]: [string, unknown]) => text !== null && text !== undefined,
    );
    const names = given.map(([name]) => name);
    const values = given.map(([name, text]) => expect.keptText(text, name));
    const raw = Game.expect(game, "the game of a record").raw as RawGame;
    this.#slot = new RecordSlot(new RawRecord(raw, names, values), DEFAULT_CONTEXT);
  }

  /** The record that `save` wrote, in any language. */
  static load(saved: Uint8Array | ArrayBuffer): Record {
    const raw = RawRecord.load(expect.bytes(saved, "a saved record"), undefined, false);
    return recordOf(new RecordSlot(raw, DEFAULT_CONTEXT));
  }

  get #facts(): Facts {
    return this.#slot.raw.facts() as Facts;
  }

  /** Which game it is. */
  get kind(): "go" | "reversi" {
    return this.#slot.grid.kind;
  }

  /** The number of columns. */
  get width(): number {
    return this.#slot.grid.width;
  }

  /** The number of rows. */
  get height(): number {
    return this.#slot.grid.height;
  }

  /** The format that it was read from, such as "sgf". */
  get format(): string | null {
    return this.#facts.format;
  }

  /** The komi in points, if the record gives one. */
  get komi(): number | null {
    return this.#facts.komi;
  }

  set komi(points: number | null) {
    this.#slot.toChange.setNumbers(expect.optional(expect.number, points, "the komi"), this.time);
  }

  /** Each player's main time in seconds, if the record gives it. */
  get time(): number | null {
    return this.#facts.time;
  }

  set time(seconds: number | null) {
    this.#slot.toChange.setNumbers(this.komi, expect.optional(expect.number, seconds, "the time"));
  }

  /** The number of handicap stones, set up or played as Black's first moves. */
  get handicap(): number {
    return this.#facts.handicap;
  }

  /** What `result` means; null if there is none, or it cannot be understood. */
  get verdict(): Verdict | null {
    return printing(this.#facts.verdict) as Verdict | null;
  }

  /** Who won by the recorded result, or 0 for a draw; null if it does not say. */
  get outcome(): Color | 0 | null {
    return this.#facts.outcome;
  }

  /** The first day of play, as far as `date` tells it. */
  get parsedDate(): RecordDate | null {
    return this.#facts.parsedDate;
  }

  /** Whether `rules` names rules of Go that flipko does not know, or cannot count by. */
  get hasUnknownRules(): boolean {
    return this.#facts.hasUnknownRules;
  }

  /** Whether this is a game of Reversi that fewer discs win. */
  get isAntiOthello(): boolean {
    return this.#facts.isAntiOthello;
  }

  /** A 64-bit fingerprint of the main line: the same for its eight images, in any format and release. */
  get id(): bigint {
    return this.#slot.raw.id();
  }

  /** The main line, with the forced passes that Reversi records leave out. A point off the board is "?". */
  get moves(): Played[] {
    return this.#slot.grid.played(this.#slot.raw.moves());
  }

  /** The first node of its tree. */
  get root(): Node {
    return nodeOf(this.#slot, 0);
  }

  /** The root, and from there each first child. */
  mainLine(): Node[] {
    const nodes: Node[] = [];
    for (let node: Node | undefined = this.root; node; node = node.children.at(0)) nodes.push(node);
    return nodes;
  }

  /** Replays every variation beside the main line, and gives the first node at fault in each. Its `game()` throws what is wrong. */
  badNodes(): Node[] {
    return Array.from(this.#slot.raw.badNodes(), (number) => nodeOf(this.#slot, number));
  }

  /**
   * The game after the first `move` of `moves`: 0 is the start, and the default the end. At the end it
   * has the record's marks and result; `resume` lets it be played on.
   */
  game(move?: number | null): Go | Reversi {
    const count = expect.optional(expect.integer, move, "the move");
    this.#slot.warnOfUnknownRules();
    return adopt(this.#slot.raw.game(count));
  }

  /**
   * The count of the last board, as `flipko score` prints it. The dead stones are those under the
   * territory marks, or else the estimate's.
   */
  score(): Score {
    this.#slot.warnOfUnknownRules();
    return printing(this.#slot.raw.score()) as Score;
  }

  /**
   * Sets the result to that of `score`, or to the count with exactly these stones `dead`. In Go the last
   * node also gets the territory marks, which cover the dead stones.
   */
  endByCount(dead?: Iterable<Move> | null): void {
    const actions = this.#slot.grid.dead(dead);
    this.#slot.warnOfUnknownRules();
    this.#slot.toChange.endByCount(actions);
  }

  /** Sets the result to a loss for a colour. */
  endByLoss(loser: Color, ending: Loss = "resignation"): void {
    this.#slot.toChange.endByLoss(expect.color(loser), expect.text(ending, "the ending"));
  }

  /** The record as text. Games are joined by putting their texts end to end, except for triples. */
  write(format: RecordFormat = "sgf"): string {
    return this.#slot.raw.write(expect.text(format, "the format"));
  }

  /** What `write` cannot keep in that format. */
  lost(format: RecordFormat): string[] {
    return this.#slot.raw.lost(expect.text(format, "the format"));
  }

  /** The whole record, as bytes that every later release loads. They can go to a worker. */
  save(): Uint8Array {
    return this.#slot.raw.save();
  }

  /** An independent copy. */
  copy(): Record {
    const twin = recordOf(this.#slot.copy());
    twin.index = this.index;
    return twin;
  }
}
