/** What Go and Reversi have in common. */

import { type Loss, printing, type Score, type Verdict } from "./count.js";
import { engine, fullEngine, games, type RawGame } from "./engine.js";
import { FlipkoError } from "./errors.js";
import * as expect from "./expect.js";
import type { Go } from "./go.js";
import { Grid } from "./grid.js";
import { type PictureOptions, pictureOptions } from "./picture.js";
import { Slot } from "./pool.js";
import type { Reversi } from "./reversi.js";
import { Rng } from "./rng.js";
import type { Color, Move, Played, Symmetry } from "./values.js";
import type { RawGame as FullGame } from "./wasm/records.js";

/** @internal */
export class GameSlot extends Slot<RawGame> {
  #saved = new Uint8Array();

  constructor(raw: RawGame) {
    super(games, raw);
  }

  protected save(raw: RawGame): void {
    this.#saved = raw.save() as Uint8Array<ArrayBuffer>;
  }

  protected load(): RawGame {
    return engine.RawGame.load(this.#saved);
  }
}

/** @internal The classes by their `kind`. Their own modules fill it in. */
export const classes = {} as { go: typeof Go; reversi: typeof Reversi };

/** @internal The `Go` or `Reversi` that takes `raw` over. */
export function adopt(raw: RawGame): Go | Reversi {
  const { kind } = Grid.of(raw.gridKey());
  // Not their constructors, which start a new game.
  return Reflect.construct(Game, [new GameSlot(raw)], classes[kind]) as Go | Reversi;
}

/** A game with its history: a `Go` or a `Reversi`. A refused call throws, and changes nothing. */
export abstract class Game {
  readonly #slot: GameSlot;
  readonly #grid: Grid;

  /** @internal */
  constructor(slot: GameSlot) {
    if (!(slot instanceof GameSlot)) throw new FlipkoError("a game is a new Go or a new Reversi");
    this.#slot = slot;
    this.#grid = Grid.of(slot.raw.gridKey());
  }

  /** The game that `save` wrote, in any language. `Game.load` takes either kind. */
  static load(saved: Uint8Array | ArrayBuffer): Game {
    return adopt(engine.RawGame.load(expect.bytes(saved, "a saved game")));
  }

  /** @internal */
  static expect(value: unknown, name: string): Game {
    if (typeof value === "object" && value !== null && #slot in value) return value;
    throw expect.wrong(name, "a Go or a Reversi", value);
  }

  /** @internal Take it after the arguments are read, which can run any code of the user's. */
  get raw(): RawGame {
    return this.#slot.raw;
  }

  /** @internal */
  get grid(): Grid {
    return this.#grid;
  }

  /** Which game it is. */
  get kind(): "go" | "reversi" {
    return this.#grid.kind;
  }

  /** The number of columns. */
  get width(): number {
    return this.#grid.width;
  }

  /** The number of rows. */
  get height(): number {
    return this.#grid.height;
  }

  /** The player to move. */
  get turn(): Color {
    return this.raw.turn() as Color;
  }

  /** Whether the game has ended, by its moves or otherwise. */
  get isOver(): boolean {
    return this.raw.isOver();
  }

  /** The result; null until the game is over. A game that was played out has that of `score`. */
  get verdict(): Verdict | null {
    return printing(this.raw.verdict()) as Verdict | null;
  }

  /** A 64-bit hash of the position, the same on every machine and in every release. */
  get hash(): bigint {
    return this.raw.hash();
  }

  /** A new array of the points in reading order: 1 black, -1 white, 0 empty. */
  get board(): Int8Array {
    return this.raw.board();
  }

  /** The number of moves so far, passes included. */
  get moveCount(): number {
    return this.raw.moveCount();
  }

  /** The moves so far. */
  get moves(): Played[] {
    return this.#grid.played(this.raw.moves());
  }

  /** The last move. */
  get lastMove(): Played | null {
    return this.#grid.played(this.raw.lastMove()).at(0) ?? null;
  }

  /** The stones that the last move took off the board, or the discs that it turned over. */
  get lastTaken(): string[] {
    return this.raw.lastTaken() as string[];
  }

  /**
   * Plays a move, or throws an `IllegalMove` with its `reason`.
   *
   * With `color`, that player moves: in Go whoever was to move, and in Reversi also when the opponent
   * must pass, which is then played first.
   */
  play(move: Move, color?: Color): void {
    const action = this.#grid.action(move);
    this.raw.play(action, color === undefined ? 0 : expect.color(color));
  }

  /** Plays moves in turn, from a list or from text such as "D4 Q16". If one is illegal, those before it stand. */
  replay(moves: Iterable<Move>): void {
    const actions = this.#grid.actions(moves, "the moves");
    this.raw.replay(actions);
  }

  /** Takes back the last move, with any marks or end since, and returns it. With none, it throws. */
  undo(): string {
    return this.#grid.name(this.raw.undo());
  }

  /** The legal moves from the top left, with any "pass" last; none once the game is over. */
  legalMoves(): string[] {
    return selected(this.#grid.names, this.raw.legalMask());
  }

  /** The actions of `legalMoves`, in rising order. */
  legalActions(): number[] {
    return selected(this.#grid.numbers, this.raw.legalMask());
  }

  /** For each action, 1 if it is legal and otherwise 0. */
  legalMask(): Uint8Array {
    return this.raw.legalMask();
  }

  /** A random legal move. Go spares the mover's own eyes, and passes only as a last resort. */
  randomMove(rng: Rng = new Rng()): string {
    if (!(rng instanceof Rng)) throw expect.wrong("the generator", "an Rng", rng);
    return this.#grid.name(this.raw.randomMove(rng.state));
  }

  /** The count of the board. */
  score(): Score {
    return printing(this.raw.score()) as Score;
  }

  /** Ends the game with a loss for a colour. A game that has ended refuses, unless two passes in Go ended it. */
  endByLoss(loser: Color, ending: Loss = "resignation"): void {
    this.raw.endByLoss(expect.color(loser), expect.text(ending, "the ending"));
  }

  /** Ends the game in a draw, when `endByLoss` could end it. */
  endByDraw(): void {
    this.raw.endByDraw();
  }

  /** Ends the game with no result, when `endByLoss` could end it. */
  endWithoutResult(): void {
    this.raw.endWithoutResult();
  }

  /** Lets play go on, however the game has ended, and removes its marks. */
  resume(): void {
    this.raw.resume();
  }

  /** The number of a move: `row * width + col`, and `width * height` for a pass. */
  action(move: Move): number {
    return this.#grid.action(move);
  }

  /** The row and the column of a move; null for a pass. */
  point(move: Move): [row: number, col: number] | null {
    const action = this.action(move);
    const row = Math.floor(action / this.width);
    return row < this.height ? [row, action % this.width] : null;
  }

  /** A move as players write it. */
  formatMove(move: Move): string {
    return this.#grid.name(this.action(move));
  }

  /** The same game, history included, on a board turned or mirrored. */
  transformed(symmetry: Symmetry): this {
    return adopt(this.raw.transformed(checked(symmetry))) as this;
  }

  /** The action that `move` becomes in `transformed(symmetry)`. */
  transformMove(move: Move, symmetry: Symmetry): number {
    const action = this.action(move);
    return this.raw.transformMove(action, checked(symmetry));
  }

  /** The image whose position stands for all eight, and the symmetry that leads to it. */
  canonical(): [game: this, symmetry: Symmetry] {
    const symmetry = this.raw.canonical() as Symmetry;
    return [this.transformed(symmetry), symmetry];
  }

  /** A diagram as an SVG document. Only "flipko/records" has the code that draws it. */
  svg(options: PictureOptions = {}): string {
    if (!fullEngine) throw new FlipkoError('to draw a game, import from "flipko/records"');
    const picture = pictureOptions(options);
    return (this.raw as unknown as FullGame).svg(picture);
  }

  /** The game with its history, as bytes that every later release loads. They can go to a worker. */
  save(): Uint8Array {
    return this.raw.save();
  }

  /** An independent copy. */
  copy(): this {
    return Reflect.construct(Game, [new GameSlot(this.raw.copy())], this.constructor) as this;
  }

  /** Whether the same things were done to both under the same rules. */
  equals(other: Game): boolean {
    return this.raw.equals(Game.expect(other, "the other game").raw);
  }

  /** The board as lines of text: X black, O white. */
  toString(): string {
    return this.raw.text();
  }
}

/** The items for which `mask` has 1. It takes no branch, since a board's would be hard to predict. */
function selected<T>(items: T[], mask: Uint8Array): T[] {
  const kept = items.slice();
  let count = 0;
  for (let index = 0; index < mask.length; index++) {
    kept[count] = items[index];
    count += mask[index];
  }
  kept.length = count;
  return kept;
}

function checked(symmetry: unknown): number {
  return expect.integer(symmetry, "the symmetry", 0, 7);
}

/** @internal `game`, which is to be of the class `kind`. */
export function ofKind<T extends Game>(game: Game, kind: new () => T): T {
  if (game instanceof kind) return game;
  const [found, other] = game.kind === "go" ? ["Go", "Reversi"] : ["Reversi", "Go"];
  throw new FlipkoError(`this is a game of ${found}, not ${other}`, "wrong_kind");
}
