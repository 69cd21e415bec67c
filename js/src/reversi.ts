/** Reversi. */

import { printing, type Score } from "./count.js";
import { engine } from "./engine.js";
import { FlipkoError } from "./errors.js";
import * as expect from "./expect.js";
import { classes, Game, GameSlot, ofKind } from "./game.js";
import { BLACK, type Color } from "./values.js";

/** How a game of Reversi starts. */
export interface ReversiOptions {
  /** 4, 6 or 8; by default that of `board`, or else 8. */
  size?: number;
  /** The squares in reading order, in place of the usual start: 1 black, -1 white, 0 empty. */
  board?: Iterable<number>;
  /** The player to move; by default Black. */
  turn?: Color;
}

/** A game of Reversi. A player with no move must play "pass", and the game is over when neither has one. */
export class Reversi extends Game {
  constructor(options: ReversiOptions = {}) {
    const {
      size,
      board,
      turn = BLACK,
    } = expect.options(options, "the options", ["size", "board", "turn"]);
    const square = (value: unknown): number => expect.integer(value, "a square", -1, 1);
    const squares = board === undefined ? undefined : expect.list(board, "the board", square);
    const side = expect.integer(
      size === undefined ? Math.round(Math.sqrt(squares?.length ?? 64)) : size,
      "the size",
    );
    if (squares && squares.length !== side * side) {
      throw new FlipkoError(
        `a board of size ${side} has ${side * side} squares, not ${squares.length}`,
      );
    }
    const start = squares && Int8Array.from(squares);
    super(new GameSlot(engine.RawGame.reversi(side, start, expect.color(turn, "the turn"))));
  }

  /** The game of Reversi that `save` wrote, in any language. */
  static override load(saved: Uint8Array | ArrayBuffer): Reversi {
    return ofKind(Game.load(saved), Reversi);
  }

  /**
   * The count. Once the game is over the empty squares go to the winner, as in tournaments.
   * `withEmpties` counts the bare discs with or without them, whether it is over or not.
   */
  override score(options: { withEmpties?: boolean } = {}): Score {
    const { withEmpties } = expect.options(options, "the options", ["withEmpties"]);
    if (withEmpties === undefined) return super.score();
    return printing(this.raw.discs(expect.flag(withEmpties, "withEmpties"))) as Score;
  }
}

classes.reversi = Reversi;
