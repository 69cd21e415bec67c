/** What the package throws. */

/** flipko refused something, and nothing has changed. */
export class FlipkoError extends Error {
  override name = "FlipkoError";
  /** A word that a program can switch on, such as "invalid_argument" or "unreadable". */
  readonly reason: string;

  constructor(message: string, reason = "invalid_argument") {
    super(message);
    this.reason = reason;
  }
}

/** The rules refuse a move. `reason` is "occupied", "ko", "no_flips" and so on. */
export class IllegalMove extends FlipkoError {
  override name = "IllegalMove";
  /** Which move of a `replay` it was, from 0. */
  index: number | null = null;
}

/** A game is "unreadable", or holds an illegal move and has that move's `reason`. */
export class BadRecord extends FlipkoError {
  override name = "BadRecord";
  /** The game's place in the input, from 0. */
  game = 0;
}

/** @internal The WebAssembly makes its errors with this and the next. */
export function failure(message: string, reason: string): FlipkoError {
  return new FlipkoError(message, reason);
}

/** @internal */
export function illegalMove(message: string, reason: string, index?: number): IllegalMove {
  return Object.assign(new IllegalMove(message, reason), { index: index ?? null });
}
