// Games and records need no freeing, and do not show whether the module or JavaScript holds them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

import { Go, Reversi, Rng, Rules, WHITE } from "flipko";

import { factsOf, played, refusal, variedGames } from "./support.js";

setFlagsFromString("--expose-gc");
const collect = runInNewContext("gc");

const SGF = "(;SZ[9]PB[Åsa]KM[6.5];B[ee]C[Centre.](;W[cc];B[dd])(;W[gg])(;W[cg]))";

/** Makes and uses so many games that every earlier one leaves the module. */
function crowdOutGames() {
  const crowd = Array.from({ length: 5000 }, () => played(new Go({ size: 3 }), "B2"));
  for (const game of crowd) assert.equal(game.undo(), "B2");
}

function crowdOutRecords(read) {
  for (const { root } of read("(;SZ[5];B[aa])".repeat(500))) root.add("C3");
}

/** The bytes in use, WebAssembly's among them. */
function used() {
  // The first collection only starts to free the array buffers.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** Asserts that `count` calls in one loop keep next to nothing, once the module is full. */
function assertNoLeak(count, work) {
  for (let at = 0; at < 2000; at++) work(at);
  const before = used();
  for (let done = 1; done <= count; done++) {
    work(done);
    // An early look as well, since a loop that leaks can take minutes to end.
    if (done !== count / 50 && done !== count) continue;
    const kept = used() - before;
    assert.ok(kept < 1_000_000, `${done} calls kept ${kept} bytes`);
  }
}

/** Asserts that `games` are those of `variedGames`, with all their history. */
function assertVaried(games) {
  variedGames().forEach((fresh, at) => {
    const game = games[at];
    assert.ok(game.equals(fresh));
    assert.deepEqual(factsOf(game), factsOf(fresh));
    while (fresh.moveCount > 0)
      assert.deepEqual([game.undo(), game.hash], [fresh.undo(), fresh.hash]);
  });
}

test("games are the same after thousands of others", () => {
  const games = variedGames();
  const cycle = played(new Go({ size: 2, rules: "chinese-ogs" }), "A1 B2 B1 A2 A1 B1");
  const korean = new Go({ rules: "korean" });
  korean.declareHandicap(3);
  crowdOutGames();
  assertVaried(games);
  refusal(() => cycle.play("A1"), "superko");
  assert.deepEqual([korean.handicapLeft, korean.komi], [3, 0.5]);
  assert.deepEqual(korean.rules, { ...Rules.named("korean"), komi: 0.5 });
});

test("thousands of games can be played in turn", () => {
  const start = (seed) => ({
    game: seed % 2 ? new Go({ size: 4 }) : new Reversi(),
    rng: new Rng(seed),
  });
  const step = ({ game, rng }) => game.isOver || game.play(game.randomMove(rng));
  const tables = Array.from({ length: 3000 }, (_, seed) => start(seed));
  for (let move = 0; move < 12; move++) tables.forEach(step);
  tables.forEach(({ game }, seed) => {
    const alone = start(seed);
    for (let move = 0; move < 12; move++) step(alone);
    assert.deepEqual(game.moves, alone.game.moves);
    // Each of these calls needs two games in the module at once.
    assert.ok(game.equals(alone.game) && game.copy().equals(game));
    assert.ok(!game.equals(tables.at(seed - 1001).game));
  });
});

test("a list of moves may make other games while it is read", () => {
  function* moves() {
    yield "E5";
    crowdOutGames();
    yield "C7";
  }
  const [replayed, setUp] = [new Go({ size: 9 }), new Go({ size: 9 })];
  replayed.replay(moves());
  setUp.setup({ black: moves() });
  assert.deepEqual([replayed.moveCount, setUp.board.filter(Boolean).length], [2, 2]);
});

test("a million games leak nothing", () => {
  assertNoLeak(1_000_000, (at) => {
    const game = at % 2 ? new Go({ size: 9 }) : new Reversi();
    game.play(game.randomMove(new Rng(at)));
  });
});

test("what games hand out, and what they refuse, leaks nothing", () => {
  const game = played(new Go({ size: 9 }), "E5 C7 D4");
  const saved = game.save();
  assertNoLeak(8000, () => {
    factsOf(game.copy().transformed(1));
    Go.load(saved).score();
    assert.throws(() => Reversi.load(saved));
    assert.throws(() => new Go({ handicap: ["A1", "A1"] }));
  });
});

// The tests above run on the module of `flipko`, and those below on that of the records.
test("games go on when flipko/records is imported after them", async () => {
  const crowdedOut = variedGames();
  crowdOutGames();
  const [recent, rng, twin] = [variedGames(), new Rng(7), new Rng(7)];
  const game = played(new Go({ size: 9 }), "E5");
  const draws = (from) => Array.from({ length: 5 }, () => game.randomMove(from));
  const expected = [draws(twin), draws(twin)];
  const early = draws(rng);

  const { Record } = await import("flipko/records");
  assert.deepEqual([early, draws(rng)], expected);
  assert.match(new Record(game).write(), /;B\[ee\]/);
  assert.match(game.svg(), /^<svg/);
  assertVaried(recent);
  assertVaried(crowdedOut);
});

test("records and their nodes are the same after hundreds of others", async () => {
  const { read } = await import("flipko/records");
  const edited = (between) => {
    const [record] = read(SGF, { rules: "tromp-taylor" });
    const [first] = record.root.children;
    const [main, second, third] = first.children;
    const [below] = main.children;
    let added;
    const steps = [
      () => main.remove(),
      () => (added = third.add("A1")),
      () => added.promote(),
      () => second.set("C", "Second."),
      () => added.add("B1", WHITE).setPoints("TR", ["A1"]),
      () => (record.whiteName = "Bo"),
      () => refusal(() => below.move),
      () => assert.ok(first.children[0] === third && added.parent === third),
      () => assert.ok(first.children[1] === second && record.root === first.parent),
    ];
    for (const step of steps) {
      step();
      between();
    }
    return [record.write(), record.format, factsOf(record.game()), second.game().moves];
  };
  assert.deepEqual(
    edited(() => crowdOutRecords(read)),
    edited(() => {}),
  );
});

test("records of each format are the same after hundreds of others", async () => {
  const { read } = await import("flipko/records");
  const sources = [
    "f5d6c3",
    "(;GM[Othello]PB[a]PW[b]TY[8a]RE[+2]BO[8 ---------------------------O*------*O--------------------------- *]B[f5/1.5/2];)",
    '[Event "e"]\n[Black "a"]\n[Round "3"]\n\n1. f5 d6 *',
    Buffer.from("(;CA[GBK]SZ[9]XY[\xc0\xee]PB[\xc0\xee];B[aa]AW[bb];W[zz])", "latin1"),
  ];
  const facts = (record) => [
    ...[record.format, record.isAntiOthello, record.blackName, record.moves],
    ...[record.write(), record.lost("sgf"), [...record.mainLine()].map((node) => node.keys())],
  ];
  const all = () => sources.flatMap((source) => read(source, { check: false }));
  const records = all();
  crowdOutRecords(read);
  assert.deepEqual(records.map(facts), all().map(facts));
});

test("twenty thousand records leak nothing", async () => {
  const { read, Record } = await import("flipko/records");
  assertNoLeak(10_000, () => {
    const [record] = read(`${SGF}(;B[aa];W[aa])`, { errors() {} });
    record.root.children[0].add("A1").set("C", "A comment.");
    new Record(record.game()).write();
  });
});
