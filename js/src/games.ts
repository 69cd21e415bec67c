/** What both entries of the package export. */

export type { Loss, Score, Tally, Verdict } from "./count.js";
export { FlipkoError, IllegalMove } from "./errors.js";
export { Game } from "./game.js";
export { type Chain, type Estimate, Go, type GoOptions, type PassAlive, type Setup } from "./go.js";
export type { PictureOptions } from "./picture.js";
export { Reversi, type ReversiOptions } from "./reversi.js";
export { Rng } from "./rng.js";
export { Rules, type RulesName } from "./rules.js";
export { BLACK, type Color, type Move, type Played, type Size, Symmetry, WHITE } from "./values.js";

import { VERSION } from "./wasm/version.js";

/** The version of flipko. */
export const version: string = VERSION;
