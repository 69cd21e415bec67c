/** Colours, moves and other small values. */

/** Black, as a player and on a board. */
export const BLACK = 1;
/** White, as a player and on a board. */
export const WHITE = -1;
/** `BLACK` or `WHITE`. */
export type Color = typeof BLACK | typeof WHITE;

/**
 * Text such as "D4", "f5" or "pass"; `[row, col]` from 0 at the top left; or an action, which is
 * `row * width + col`, and `width * height` for a pass.
 */
export type Move = string | readonly [row: number, col: number] | number;
/** A move that was played, as text, and by whom. */
export type Played = [color: Color, move: string];
/** A side, or `[width, height]`. */
export type Size = number | readonly [width: number, height: number];

/** The eight ways to turn or mirror a board. Turns are clockwise. */
export const Symmetry = Object.freeze({
  IDENTITY: 0,
  ROTATE_90: 1,
  ROTATE_180: 2,
  ROTATE_270: 3,
  FLIP_LEFT_RIGHT: 4,
  FLIP_TOP_BOTTOM: 5,
  TRANSPOSE: 6,
  ANTI_TRANSPOSE: 7,
});
export type Symmetry = (typeof Symmetry)[keyof typeof Symmetry];
