/** Moves to actions and back, for one kind and size of board. */

import { engine } from "./engine.js";
import { IllegalMove } from "./errors.js";
import * as expect from "./expect.js";
import type { Color, Played } from "./values.js";

const grids = new Map<number, Grid>();

export class Grid {
  readonly kind: "go" | "reversi";
  readonly width: number;
  readonly height: number;
  /** By action. */
  readonly names: string[];
  /** Each action. */
  readonly numbers: number[];
  readonly #actions: Map<string, number>;

  /** The grid of a game's or a record's `gridKey`. */
  static of(key: number): Grid {
    const grid = grids.get(key) ?? new Grid(key);
    grids.set(key, grid);
    return grid;
  }

  private constructor(key: number) {
    this.kind = key >> 16 ? "go" : "reversi";
    this.width = (key >> 8) & 255;
    this.height = key & 255;
    this.names = engine.moveNames(this.kind === "go", this.width, this.height) as string[];
    this.numbers = [...this.names.keys()];
    this.#actions = new Map(this.names.map((name, action) => [name, action]));
  }

  action(move: unknown): number {
    const { width, height } = this;
    if (typeof move === "string") {
      return this.#actions.get(move) ?? engine.parseMove(this.kind === "go", width, height, move);
    }
    if (isInteger(move)) {
      if (move >= 0 && move <= width * height) return move;
      throw offBoard(`action ${move}`);
    }
    const [row, col] = Array.isArray(move) && move.length === 2 ? (move as unknown[]) : [];
    if (!isInteger(row) || !isInteger(col)) {
      throw expect.wrong("a move", 'text such as "D4", [row, col] or an action', move);
    }
    if (row >= 0 && row < height && col >= 0 && col < width) return row * width + col;
    throw offBoard(`[${row}, ${col}]`);
  }

  /** The actions of a list of moves, or of one text with spaces or commas between them. */
  actions(moves: unknown, name: string): Uint32Array {
    const listed = typeof moves === "string" ? (moves.match(/[^\s,]+/g) ?? []) : moves;
    return Uint32Array.from(expect.list(listed, name, (move) => this.action(move)));
  }

  /** Dead stones. Null says nothing of them, and an empty list that there are none. */
  dead(stones: unknown): Uint32Array | undefined {
    return expect.optional((list, name) => this.actions(list, name), stones, "the dead stones");
  }

  /** "?" for a point off the board. */
  name(action: number): string {
    return this.names[action] ?? "?";
  }

  /** The moves of a list with two numbers for each. */
  played(pairs: Int32Array): Played[] {
    const moves: Played[] = [];
    for (let at = 0; at < pairs.length; at += 2) {
      moves.push([pairs[at] as Color, this.name(pairs[at + 1])]);
    }
    return moves;
  }
}

function isInteger(value: unknown): value is number {
  return Number.isInteger(value);
}

function offBoard(move: string): IllegalMove {
  return new IllegalMove(`${move} is off the board`, "off_board");
}

/** The width and the height. */
export function sides(size: unknown): [number, number] {
  const [width, height] =
    Array.isArray(size) && size.length === 2 ? (size as unknown[]) : [size, size];
  return [expect.integer(width, "the size", 1), expect.integer(height, "the size", 1)];
}
