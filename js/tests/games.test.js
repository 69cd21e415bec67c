// Both games, through `flipko` alone. Expected values are those of docs/rules.md and of peers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import Board from "@sabaki/go-board";
import {
  BLACK,
  Game,
  Go,
  IllegalMove,
  Reversi,
  Rng,
  Rules,
  Symmetry,
  version,
  WHITE,
} from "flipko";

import { cellsOf, factsOf, goFrom, played, refusal, ROOT, variedGames } from "./support.js";

/** On 5x5, Black's last move takes B3 in a ko. */
const KO = "B4 C4 A3 D3 B2 C2 E5 B3 C3";
/** Black has the left, with a white stone in it, and White has the right. */
const ENDING = ["..XO.", "O.XO.", "..XO.", ".XXO.", "..XO."];

function illegal(game, move, reason, color) {
  const before = factsOf(game);
  const error = refusal(() => game.play(move, color), reason);
  assert.ok(error instanceof IllegalMove);
  assert.deepEqual(factsOf(game), before);
  return error;
}

test("the version is the workspace's", () => {
  const manifest = readFileSync(join(ROOT, "Cargo.toml"), "utf8");
  assert.equal(version, manifest.match(/^version = "(.+)"/m)[1]);
});

test("a new game of Go is 19x19, under Chinese rules", () => {
  const game = new Go();
  assert.ok(game instanceof Game);
  assert.deepEqual([BLACK, WHITE], [1, -1]);
  assert.deepEqual([game.kind, game.width, game.height, game.turn], ["go", 19, 19, BLACK]);
  assert.deepEqual([game.rules.scoring, game.komi, game.handicap], ["area", 7.5, 0]);
  assert.deepEqual([game.isOver, game.verdict, game.lastMove, game.ko], [false, null, null, null]);
  assert.deepEqual([game.moveCount, game.moves, game.lastTaken, game.dead], [0, [], [], []]);
  assert.deepEqual(game.board, new Int8Array(361));
  assert.equal(typeof game.hash, "bigint");
});

test("a move is text, a row and a column, or an action", () => {
  for (const move of ["J2", "j2", [1, 8], 17]) {
    const game = new Go({ size: [9, 3] });
    assert.deepEqual([game.action(move), game.point(move)], [17, [1, 8]]);
    assert.equal(game.formatMove(move), "J2");
    game.play(move);
    assert.deepEqual([game.board.indexOf(BLACK), game.lastMove], [17, [BLACK, "J2"]]);
    assert.deepEqual(
      [game.action("pass"), game.point(27), game.formatMove(27)],
      [27, null, "pass"],
    );
  }
  assert.deepEqual(new Reversi().point("f5"), [4, 5]);
});

test("Go says why it refuses a move, and changes nothing", () => {
  const game = played(new Go({ size: 5 }), KO);
  assert.deepEqual([game.ko, game.lastTaken], ["B3", ["B3"]]);
  assert.deepEqual([game.prisoners(BLACK), game.prisoners(WHITE)], [1, 0]);
  assert.match(illegal(game, "B3", "ko").message, /B3/);
  illegal(game, "C3", "occupied");
  for (const move of ["F1", "A6", [5, 0], [0, 5], [-1, 0], 26]) illegal(game, move, "off_board");
  illegal(goFrom([".O", "O."]), "A2", "suicide");
  illegal(played(game, "pass pass"), "A1", "game_over");
});

test("suicide and repetition follow the rules", () => {
  const rows = ["X.O.", "OO.."];
  illegal(goFrom(rows), "B2", "suicide");
  const allowed = played(goFrom(rows, { rules: "new-zealand" }), "B2");
  assert.deepEqual([cellsOf(allowed.board), allowed.prisoners(WHITE)], ["..O.OO..", 2]);

  // The last move would bring back the board after the first.
  const cycle = (rules) => played(new Go({ size: 2, rules }), "A1 B2 B1 A2 A1 B1");
  illegal(cycle("chinese-ogs"), "A1", "superko");
  const simple = cycle({ ...Rules.named("chinese-ogs"), ko: "simple" });
  assert.equal(cellsOf(played(simple, "A1").board), "..X.");
});

test("the named rules are those of the manual", () => {
  const table = {
    japanese: ["simple", false, "territory", "none", "fixed", 6.5],
    korean: ["simple", false, "territory", "none", "fixed", 6.5],
    chinese: ["simple", false, "area", "per_stone", "free", 7.5],
    "chinese-ogs": ["positional", false, "area", "per_stone", "free", 7.5],
    aga: ["situational", false, "area", "per_stone_after_first", "fixed", 7.5],
    "new-zealand": ["situational", true, "area", "none", "free", 7],
    "tromp-taylor": ["positional", true, "area", "none", "free", 7.5],
  };
  for (const [name, row] of Object.entries(table)) {
    const named = Rules.named(name);
    const { ko, suicide, scoring, compensation, placement, komi } = named;
    assert.deepEqual([ko, suicide, scoring, compensation, placement, komi], row);
    for (const rules of [name, named, JSON.parse(JSON.stringify(named))]) {
      assert.deepEqual(new Go({ rules }).rules, named);
      assert.ok(new Go({ rules }).equals(new Go({ rules: name })));
    }
  }
});

test("komi can be given and set", () => {
  const game = new Go({ komi: 0 });
  assert.equal(game.komi, 0);
  game.komi = -2.5;
  assert.deepEqual([game.komi, game.rules.komi, String(game.score())], [-2.5, -2.5, "B+2.5"]);
});

test("a handicap is fixed, free or placed move by move", () => {
  const stones = (game) => [...game.board].flatMap((at, n) => (at ? [game.formatMove(n)] : []));
  const fixed = new Go({ handicap: 3 });
  assert.deepEqual(stones(fixed), ["D16", "Q16", "D4"]);
  assert.deepEqual([fixed.handicap, fixed.turn, fixed.komi], [3, WHITE, 0.5]);
  assert.equal(new Go({ handicap: 3, komi: 7.5 }).komi, 7.5);
  assert.deepEqual(stones(new Go({ size: 9, handicap: ["A1", [0, 0], 40] })), ["A9", "E5", "A1"]);

  const declared = new Go({ size: 9 });
  declared.declareHandicap(2);
  assert.deepEqual([played(declared, "C3").turn, declared.handicapLeft], [BLACK, 1]);
  assert.deepEqual([played(declared, "G7").turn, declared.handicapLeft], [WHITE, 0]);
});

test("stones are set up, and either colour may move", () => {
  const game = goFrom(["XO.", "..."]);
  game.setup({ empty: ["B2"], white: ["C1"] });
  game.setTurn(WHITE);
  game.play("C2");
  game.play("B1", WHITE);
  assert.deepEqual([cellsOf(game.board), game.turn], ["X.O.OO", BLACK]);
  refusal(() => game.setup({ white: ["B2", "A1"] }), "no_liberty");
  assert.equal(cellsOf(game.board), "X.O.OO");
});

test("a replay stops at an illegal move, and says which", () => {
  const game = new Go({ size: 9 });
  assert.equal(refusal(() => game.replay(["D4", [0, 0], "D4", "E5"]), "occupied").index, 2);
  assert.deepEqual(game.moves, [
    [BLACK, "D4"],
    [WHITE, "A9"],
  ]);
});

test("undo goes back through every position", () => {
  const game = new Go({ size: 5 });
  const earlier = KO.split(" ").map((move) => {
    const facts = factsOf(game);
    game.play(move);
    return [move, facts];
  });
  for (const step of earlier.reverse()) assert.deepEqual([game.undo(), factsOf(game)], step);
  refusal(() => game.undo());
});

test("boards, captures and legal points are those of @sabaki/go-board", () => {
  for (const [width, height] of [
    [5, 5],
    [9, 4],
    [3, 11],
    [13, 13],
  ]) {
    const [game, rng] = [new Go({ size: [width, height] }), new Rng(width)];
    const vertices = Array.from(game.board, (_, at) => [at % width, Math.floor(at / width)]);
    let board = Board.fromDimensions(width, height);
    while (!game.isOver && game.moveCount < 250) {
      const move = game.randomMove(rng);
      board = board.makeMove(game.turn, board.parseVertex(move));
      game.play(move);
      assert.deepEqual([...game.board], board.signMap.flat());
      assert.equal(game.prisoners(WHITE), board.getCaptures(WHITE));
      if (game.isOver || move === "pass") continue;

      const legal = vertices.filter((vertex) => {
        const { overwrite, suicide, ko } = board.analyzeMove(game.turn, vertex);
        return !overwrite && !suicide && !ko;
      });
      const actions = [...legal.map(([x, y]) => y * width + x), width * height];
      assert.deepEqual(game.legalMoves(), [
        ...legal.map((at) => board.stringifyVertex(at)),
        "pass",
      ]);
      assert.deepEqual([...game.legalActions()], actions);
      assert.deepEqual(
        [...game.legalMask()].flatMap((isLegal, at) => (isLegal ? [at] : [])),
        actions,
      );
    }
    const liberties = vertices.map((vertex) => board.getLiberties(vertex).length);
    assert.deepEqual([...game.liberties()], liberties);
  }
});

test("chains and pass-alive stones", () => {
  const game = goFrom([".X.XO", "XXXXO", "....."]);
  assert.deepEqual(game.chain("E3"), { color: WHITE, stones: ["E3", "E2"], liberties: ["E1"] });
  assert.equal(game.chain("A1"), null);
  const marks = (board) => Array.from(board, Number).join("");

  const alive = goFrom([".X.X...", "XXXX...", "......."]);
  assert.equal(marks(alive.passAlive(BLACK).stones), "0101000" + "1111000" + "0000000");
  assert.equal(marks(alive.passAlive(BLACK).territory), "1010000" + "0000000" + "0000000");
  assert.equal(marks(alive.passAlive(WHITE).stones), "0".repeat(21));
});

test("a count by territory, and one by area", () => {
  const tally = (stones, territory, prisoners, komi) => {
    const total = stones + territory + prisoners + komi;
    const rest = { compensation: 0, total, eyesInSeki: 0, falseEyes: 0 };
    return { stones, territory, prisoners, komi, ...rest };
  };
  const game = goFrom(ENDING, { rules: "japanese" });
  const score = game.score(["A4"]);
  assert.deepEqual([score.black, score.white], [tally(0, 9, 1, 0), tally(0, 5, 0, 6.5)]);
  assert.deepEqual([score.margin, score.winner, String(score)], [-1.5, WHITE, "W+1.5"]);
  assert.deepEqual([score.dead, score.deadFrom, score.added], [["A4"], "marks", []]);
  assert.equal(cellsOf(game.owners(["A4"])), "XXXOO".repeat(5));
  assert.deepEqual(game.dead, []);

  const area = goFrom(ENDING, { komi: 5 }).score(["A4"]);
  assert.deepEqual([area.black, area.white], [tally(6, 9, 0, 0), tally(5, 5, 0, 5)]);
  assert.deepEqual([area.winner, String(area)], [null, "Draw"]);
});

test("the estimate finds the dead stones, and marks correct it", () => {
  const rows = [".X.XO.O", "XXXXOOO", "...XO..", ".O.XO.X", "...XO..", "XXXXOOO", ".X.XO.O"];
  const game = played(goFrom(rows, { rules: "japanese", komi: 0 }), "pass pass");
  const { dead, seki, isFinished, owners } = game.estimate();
  assert.deepEqual([dead, seki, isFinished], [["B4", "G4"], [], true]);
  assert.equal(cellsOf(owners.map(Math.sign)), "XXXXOOO".repeat(7));
  assert.deepEqual([game.score().deadFrom, String(game.verdict)], ["estimate", "B+5"]);

  game.dead = [];
  assert.deepEqual([game.score().deadFrom, game.score().dead], ["marks", []]);
  game.dead = ["B4"];
  assert.deepEqual([game.dead, game.score().dead], [["B4"], ["B4"]]);
  game.dead = null;
  assert.equal(game.score().deadFrom, "estimate");

  const opening = played(new Go(), "D4 Q16").estimate();
  assert.deepEqual([opening.isFinished, opening.isSure], [false, false]);
  assert.deepEqual(opening.doubtful, ["Q16", "D4"]);
});

test("a game ends in each way, and resumes", () => {
  const ends = [
    [(game) => game.endByLoss(BLACK), "resignation", WHITE, null, "W+R"],
    [(game) => game.endByLoss(WHITE, "time"), "time", BLACK, null, "B+T"],
    [(game) => game.endByLoss(WHITE, "forfeit"), "forfeit", BLACK, null, "B+F"],
    [(game) => game.endByDraw(), "draw", null, 0, "0"],
    [(game) => game.endWithoutResult(), "void", null, null, "Void"],
  ];
  for (const [end, ...expected] of ends) {
    for (const game of [new Go({ size: 9 }), new Reversi()]) {
      end(game);
      const { ending, winner, margin } = game.verdict;
      assert.deepEqual([ending, winner, margin, String(game.verdict)], expected);
      assert.deepEqual([game.isOver, game.legalMoves()], [true, []]);
      refusal(() => end(game), "game_over");
      game.resume();
      assert.deepEqual([game.isOver, game.verdict], [false, null]);
    }
  }
  const { ending, winner, margin } = played(new Go({ size: 3 }), "B2 pass pass").verdict;
  assert.deepEqual([ending, winner, margin], ["margin", BLACK, 1.5]);
});

test("Reversi starts, flips and refuses as Othello does", () => {
  const game = new Reversi();
  assert.deepEqual([game.kind, game.width, game.turn], ["reversi", 8, BLACK]);
  assert.deepEqual(game.legalMoves(), ["d3", "c4", "f5", "e6"]);
  illegal(game, "a1", "no_flips");
  illegal(game, "d4", "occupied");
  illegal(game, "pass", "must_move");
  illegal(game, "e3", "wrong_turn", WHITE);
  assert.deepEqual(played(game, "f5").lastTaken, ["e5"]);
});

test("Reversi's move tree has the published numbers of leaves", () => {
  const game = new Reversi();
  const leaves = (depth) => {
    let count = depth === 0 ? 1 : 0;
    for (const action of depth === 0 ? [] : game.legalActions()) {
      game.play(action);
      count += leaves(depth - 1);
      game.undo();
    }
    return count;
  };
  assert.deepEqual([1, 2, 3, 4, 5, 6].map(leaves), [4, 12, 56, 244, 1396, 8200]);
});

test("the shortest game of Reversi gives the empty squares to the winner", () => {
  const game = played(new Reversi(), "e6 f4 e3 f6 g5 d6 e7 f5 c5");
  assert.deepEqual([game.isOver, String(game.verdict), game.score().margin], [true, "B+64", 64]);
  assert.equal(game.score({ withEmpties: false }).margin, 13);
});

test("Reversi starts from a board, and a player with no move passes", () => {
  const board = new Int8Array(16);
  board.set([BLACK, WHITE]);
  for (const given of [board, [...board]]) {
    const game = new Reversi({ size: 4, board: given, turn: WHITE });
    assert.deepEqual(game.legalMoves(), ["pass"]);
    game.play("c1", BLACK);
    assert.deepEqual(game.moves, [
      [WHITE, "pass"],
      [BLACK, "c1"],
    ]);
  }
});

test("the eight images of a game", () => {
  const game = goFrom(["XO.", "..."]);
  const images = {
    IDENTITY: "XO....",
    ROTATE_90: ".X.O..",
    ROTATE_180: "....OX",
    ROTATE_270: "..O.X.",
    FLIP_LEFT_RIGHT: ".OX...",
    FLIP_TOP_BOTTOM: "...XO.",
    TRANSPOSE: "X.O...",
    ANTI_TRANSPOSE: "...O.X",
  };
  for (const [name, cells] of Object.entries(images)) {
    const image = game.transformed(Symmetry[name]);
    assert.ok(image instanceof Go);
    assert.equal(cellsOf(image.board), cells);
    assert.equal(game.transformMove("A2", Symmetry[name]), cells.indexOf("X"));
  }

  const square = played(new Go({ size: 5 }), KO);
  for (const name of Object.keys(images)) {
    const image = square.transformed(Symmetry[name]);
    const [canonical, symmetry] = image.canonical();
    assert.equal(canonical.hash, square.canonical()[0].hash);
    assert.ok(canonical.equals(image.transformed(symmetry)));
  }
});

test("a copy and a loaded game are equal to the game, and apart from it", () => {
  for (const game of variedGames()) {
    const facts = factsOf(game);
    for (const twin of [game.copy(), Game.load(game.save()), game.constructor.load(game.save())]) {
      assert.equal(twin.constructor, game.constructor);
      assert.deepEqual([factsOf(twin), twin.equals(game)], [facts, true]);
      twin.undo();
      assert.deepEqual([factsOf(game), twin.equals(game)], [facts, false]);
    }
  }
});

test("what a game hands out is the caller's own", () => {
  const game = played(new Go({ size: 5 }), KO);
  const facts = factsOf(game);
  const ask = () => [
    ...[game.board, game.moves, game.lastMove, game.lastTaken, game.point("A1"), game.save()],
    ...[game.legalMoves(), game.legalActions(), game.legalMask(), game.liberties(), game.owners()],
  ];
  const [given, expected] = [ask(), structuredClone(ask())];
  variedGames().forEach(factsOf);
  assert.deepEqual(given, expected);
  for (const list of given) if (!Object.isFrozen(list)) list.fill(7);
  assert.deepEqual([ask(), factsOf(game)], [expected, facts]);
});

test("a seed and a stream decide the random moves", () => {
  const game = new Go();
  const draws = (rng) => Array.from({ length: 12 }, () => game.randomMove(rng)).join();
  assert.equal(draws(new Rng(7)), draws(new Rng(7n, 0)));
  const others = [
    new Rng(7),
    new Rng(8),
    new Rng(7, 1),
    new Rng(),
    new Rng(),
    undefined,
    undefined,
  ];
  assert.equal(new Set(others.map(draws)).size, others.length);
});

test("a game prints as its board", () => {
  assert.match(String(goFrom(["XO.", "..X"])), /A B C\n.*2 +X O \..*\n.*1 +\. \. X/);
});

test("a picture needs flipko/records, and says so", () => {
  assert.match(refusal(() => new Go().svg()).message, /flipko\/records/);
});
