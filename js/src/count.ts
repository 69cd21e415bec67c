/** The count of a game, and its result. */

import type { Color, Played } from "./values.js";

/** One player's points. An item that the rules do not count is 0. */
export interface Tally {
  /** Living stones under area scoring, or discs. */
  readonly stones: number;
  /** Surrounded points, or in Reversi the empty squares awarded. */
  readonly territory: number;
  /** The opponent's captured and dead stones under territory scoring. */
  readonly prisoners: number;
  /** White's komi. */
  readonly komi: number;
  /** White's points for a handicap. */
  readonly compensation: number;
  /** The sum of the items above. */
  readonly total: number;
  /** Surrounded points that territory scoring leaves out because they are in seki. */
  readonly eyesInSeki: number;
  /** Those that it leaves out because they will have to be filled. */
  readonly falseEyes: number;
}

/** Both players' points. */
export interface Score {
  /** Black's points. */
  readonly black: Tally;
  /** White's points. */
  readonly white: Tally;
  /** Black's total minus White's. In anti-Othello it is the lead in fewer discs. */
  readonly margin: number;
  /** Null in a draw. */
  readonly winner: Color | null;
  /** The stones that were taken off as dead. */
  readonly dead: string[];
  /** Where those come from. */
  readonly deadFrom: "marks" | "rules" | "estimate" | "pass_alive";
  /** The moves that played the ending out before the count. */
  readonly added: Played[];
  /** False if the estimate decided, and found stones in doubt or the board unfinished. */
  readonly isSure: boolean;
  /** "B+3.5", "W+12" or "Draw". */
  toString(): string;
}

/** A way to lose whatever the board says. */
export type Loss = "resignation" | "time" | "forfeit";

/** How a game ended, and who won. */
export interface Verdict {
  /** "margin" after a count, and "win" if a record says no more than who won. */
  readonly ending: Loss | "margin" | "win" | "draw" | "void";
  /** Null after a draw or a void game. */
  readonly winner: Color | null;
  /** Black's count minus White's, if the game was counted or drawn. */
  readonly margin: number | null;
  /** As SGF writes it: "B+3.5", "W+R", "0" or "Void". */
  toString(): string;
}

/** @internal A plain object that prints as the `text` which the WebAssembly gave it. */
export function printing(given: unknown): unknown {
  if (given === null) return null;
  const { text, ...fields } = given as { text: string };
  return Object.defineProperty(fields, "toString", { value: () => text });
}
