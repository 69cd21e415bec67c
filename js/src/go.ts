/** Go. */

import { printing, type Score } from "./count.js";
import { engine } from "./engine.js";
import * as expect from "./expect.js";
import { classes, Game, GameSlot, ofKind } from "./game.js";
import { sides } from "./grid.js";
import { checkedRules, type Rules, type RulesName } from "./rules.js";
import { BLACK, type Color, type Move, type Size, WHITE } from "./values.js";

/** How a game of Go starts. */
export interface GoOptions {
  /** From 1 to 25; by default 19. */
  size?: Size;
  /** By default "chinese". */
  rules?: RulesName | Rules;
  /** By default that of the rules, or 0.5 with a handicap. */
  komi?: number | null;
  /** A number of fixed stones, or the points of free ones. */
  handicap?: number | Iterable<Move>;
}

/** The points that `setup` changes. */
export interface Setup {
  /** Those that get a black stone. */
  black?: Iterable<Move>;
  /** Those that get a white stone. */
  white?: Iterable<Move>;
  /** Those that are emptied. */
  empty?: Iterable<Move>;
}

/** Connected stones of one colour. */
export interface Chain {
  /** Their colour. */
  readonly color: Color;
  /** The stones. */
  readonly stones: string[];
  /** The empty points beside them. */
  readonly liberties: string[];
}

/** What a player keeps even by always passing, as boards of 1 and 0. */
export interface PassAlive {
  /** The stones that cannot be captured. */
  readonly stones: Uint8Array;
  /** The territory that goes with them. */
  readonly territory: Uint8Array;
}

/** How a position would be counted. Points are as "D4", row by row from the top left. */
export interface Estimate {
  /** The dead stones, to give to `score` or to mark. Pass-alive ones never are. */
  readonly dead: string[];
  /** The stones that live in seki. */
  readonly seki: string[];
  /** The stones that may have been judged wrongly, whether dead or alive. */
  readonly doubtful: string[];
  /** A board with each point's likely owner by area, from 1 for Black to -1 for White. */
  readonly owners: Float32Array;
  /** False if a large part of the board is still to be played out. */
  readonly isFinished: boolean;
  /** Whether the game is finished, with no stone in doubt. */
  readonly isSure: boolean;
}

/** A game of Go. */
export class Go extends Game {
  constructor(options: GoOptions = {}) {
    const known = ["size", "rules", "komi", "handicap"];
    const {
      size = 19,
      rules = "chinese",
      komi,
      handicap = 0,
    } = expect.options(options, "the options", known);
    super(new GameSlot(engine.RawGame.go(...sides(size), checkedRules(rules))));
    if (komi !== undefined && komi !== null) this.komi = komi;
    if (typeof handicap !== "number") {
      const actions = this.grid.actions(handicap, "the handicap");
      this.raw.freeHandicap(actions);
    } else if (handicap !== 0) {
      this.raw.fixedHandicap(expect.integer(handicap, "the handicap"));
    }
  }

  /** The game of Go that `save` wrote, in any language. */
  static override load(saved: Uint8Array | ArrayBuffer): Go {
    return ofKind(Game.load(saved), Go);
  }

  /** The rules, komi included. */
  get rules(): Rules {
    return Object.freeze(this.raw.rules() as Rules);
  }

  /** White's extra points, a multiple of 0.5. It can be set at any time. */
  get komi(): number {
    return this.rules.komi;
  }

  set komi(points: number) {
    this.raw.setKomi(expect.number(points, "the komi"));
  }

  /**
   * The stones that are marked dead. Setting it marks whole chains, and all others as alive. Null
   * removes the marks, as a move, `setup`, `undo` and `resume` do.
   */
  get dead(): string[] {
    return this.raw.dead() as string[];
  }

  set dead(stones: Iterable<Move> | null) {
    const dead = this.grid.dead(stones);
    this.raw.setDead(dead);
  }

  /** The number of handicap stones. */
  get handicap(): number {
    return this.raw.handicap();
  }

  /** The stones of a declared handicap that Black has yet to place. */
  get handicapLeft(): number {
    return this.raw.handicapLeft();
  }

  /** Gives a new game a free handicap: Black's next `stones` moves place it. */
  declareHandicap(stones: number): void {
    this.raw.declareHandicap(expect.integer(stones, "the handicap"));
  }

  /** The point that simple ko bars to the player to move. */
  get ko(): string | null {
    return this.raw.ko() as string | null;
  }

  /** The stones that `color` has taken, the opponent's suicides included. */
  prisoners(color: Color): number {
    return this.raw.prisoners(expect.color(color));
  }

  /** Gives the turn to `color`. */
  setTurn(color: Color): void {
    this.raw.setTurn(expect.color(color));
  }

  /** Puts stones on points or empties them, without capturing. Repetitions start afresh. */
  setup(points: Setup): void {
    const {
      black = [],
      white = [],
      empty = [],
    } = expect.options(points, "the points", ["black", "white", "empty"]);
    const groups = [black, white, empty].map((group) => [
      ...this.grid.actions(group, "the points"),
    ]);
    const contents = groups.flatMap((group, index) => group.map(() => [BLACK, WHITE, 0][index]));
    this.raw.setup(Uint32Array.from(groups.flat()), Int8Array.from(contents));
  }

  /** The chain on `point`, if there is a stone. */
  chain(point: Move): Chain | null {
    const action = this.action(point);
    return this.raw.chain(action) as Chain | null;
  }

  /** A board with the number of liberties of each stone's chain, and 0 where it is empty. */
  liberties(): Int32Array {
    return this.raw.liberties();
  }

  /** The stones of `color` that cannot be captured, and their territory (Benson). */
  passAlive(color: Color): PassAlive {
    return this.raw.passAlive(expect.color(color)) as PassAlive;
  }

  /** Finds the dead stones of a finished game. Of an unfinished one it says that it is unsure. */
  estimate(): Estimate {
    return this.raw.estimate() as Estimate;
  }

  /**
   * The count, once the dead stones are taken off.
   *
   * They are the first of these that applies: the chains of `dead`, or those that are marked; none
   * under Tromp-Taylor rules; the estimate's, once a game under territory scoring or from a record has
   * ended; those inside the opponent's pass-alive territory.
   */
  override score(dead?: Iterable<Move> | null): Score {
    const actions = this.grid.dead(dead);
    return printing(this.raw.scoreWith(actions)) as Score;
  }

  /** A board with the owner of each point, as `score` counts it: 1 Black, -1 White, 0 neither. */
  owners(dead?: Iterable<Move> | null): Int8Array {
    const actions = this.grid.dead(dead);
    return this.raw.owners(actions);
  }
}

classes.go = Go;
