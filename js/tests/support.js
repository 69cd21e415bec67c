// What the tests of the package share. It imports `flipko` alone, and never the records.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { BLACK, FlipkoError, Go, Reversi, Rng, WHITE } from "flipko";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DATA = join(ROOT, "../shared/data");
/** The folder with the command and the C library: that of `make test`, unless another is named. */
export const BUILT = resolve(ROOT, process.env.FLIPKO_BUILT ?? "target/debug");

/** The options of a test that needs these files. Without one it is skipped, but in CI it fails. */
export function needs(...paths) {
  const missing = paths.find((path) => !existsSync(path));
  return { skip: missing && process.env.CI !== "true" ? `${missing} is missing` : false };
}

/** Asserts that `call` throws a FlipkoError, with this reason if one is given, and returns it. */
export function refusal(call, reason, what = String(call)) {
  try {
    call();
  } catch (error) {
    assert.ok(error instanceof Error && error instanceof FlipkoError, `${what} threw ${error}`);
    assert.match(error.reason, /^[a-z_]+$/, what);
    assert.notEqual(error.reason, "internal", `${what}: ${error.message}`);
    if (reason) assert.equal(error.reason, reason, `${what}: ${error.message}`);
    return error;
  }
  assert.fail(`${what} threw nothing`);
}

/** A flat board of 1, -1 and 0 as one text of X, O and dots. */
export const cellsOf = (board) => Array.from(board, (color) => "O.X"[color + 1]).join("");

/** `game`, after the moves that `moves` lists with spaces between. */
export function played(game, moves) {
  game.replay(moves.split(" "));
  return game;
}

/** A game of Go set up from rows of X, O and dots. */
export function goFrom(rows, options = {}) {
  const game = new Go({ size: [rows[0].length, rows.length], ...options });
  const points = (stone) => [...rows.join("")].flatMap((cell, at) => (cell === stone ? [at] : []));
  game.setup({ black: points("X"), white: points("O") });
  return game;
}

const STARTS = [
  () => new Go({ size: 5, rules: "japanese" }),
  () => new Go({ size: [7, 4], rules: "tromp-taylor", komi: -3.5 }),
  () => new Go({ size: 9, rules: "aga", handicap: 3 }),
  () => new Go({ size: 6, rules: "new-zealand", handicap: ["B2", "E5"] }),
  () => new Go({ size: [2, 25], rules: "chinese-ogs" }),
  () => new Go(),
  () => new Reversi(),
  () => new Reversi({ size: 4 }),
  () => new Reversi({ size: 6 }),
];

const ENDS = [
  () => {},
  (game) => game.undo(),
  (game) => game.endByLoss(WHITE, "time"),
  (game) => game.endByDraw(),
  (game) => game.endWithoutResult(),
  (game) => game instanceof Go && game.setTurn(-game.turn),
  (game) => {
    if (game instanceof Reversi) return;
    game.replay(game.lastMove[1] === "pass" ? ["pass"] : ["pass", "pass"]);
    game.dead = [game.board.findIndex(Boolean)];
  },
];

/** Games of many kinds, at many stages. Each call gives the same ones. */
export function variedGames() {
  return Array.from({ length: STARTS.length * ENDS.length }, (_, seed) => {
    const game = STARTS[seed % STARTS.length]();
    const rng = new Rng(seed);
    while (!game.isOver && game.moveCount < 3 + seed) game.play(game.randomMove(rng));
    if (!game.isOver) ENDS[seed % ENDS.length](game);
    return game;
  });
}

const pick = (object, names) => Object.fromEntries(names.map((name) => [name, object[name]]));

/** All that can be read of a game without a search, as JSON has it. doors.py gives the same. */
export function factsOf(game) {
  const plain = "width height turn isOver moveCount moves lastMove lastTaken".split(" ");
  const facts = {
    ...pick(game, plain),
    hash: String(game.hash),
    board: [...game.board],
    verdict: game.verdict && String(game.verdict),
    legalMoves: game.legalMoves(),
    saved: Buffer.from(game.save()).toString("hex"),
  };
  if (game instanceof Reversi) return facts;
  return {
    ...facts,
    ...pick(game, ["komi", "dead", "handicap", "handicapLeft", "ko"]),
    rules: pick(game.rules, ["ko", "suicide", "scoring", "komi", "compensation", "placement"]),
    prisoners: [game.prisoners(BLACK), game.prisoners(WHITE)],
    liberties: [...game.liberties()],
  };
}
