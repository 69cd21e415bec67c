// Saved games and records move between JavaScript, C and Python, and those of releases open.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Game, read, Record, Rng } from "flipko/records";

import { BUILT, factsOf, needs, ROOT, variedGames } from "./support.js";

/** That of `make test-package`. */
const PYTHON = join(ROOT, ".venv/bin/python");
const LIBRARY = join(BUILT, "libflipko.so");
const RELEASED = join(ROOT, "tests/released");
const SGF = "(;SZ[9]PB[Åsa]KM[6.5];B[ee]C[Centre.]LB[dd:a](;W[cc];B[cg])(;W[gg]XY[1][2]))";

/** What a job of doors.py gives for each item. */
function ask(job, items) {
  const env = { ...process.env, FLIPKO_C_LIBRARY: LIBRARY };
  const options = { input: JSON.stringify(items), env, maxBuffer: Infinity };
  return JSON.parse(execFileSync(PYTHON, [join(ROOT, "js/tests/doors.py"), job], options));
}

const hexOf = (saveable) => Buffer.from(saveable.save()).toString("hex");
const bytesOf = (hex) => Buffer.from(hex, "hex");
const stored = (path) => readFileSync(join(RELEASED, path));
const releasesWith = (name) =>
  readdirSync(RELEASED).filter((release) => existsSync(join(RELEASED, release, name)));
/** A stored JSON file, with its 64-bit numbers as text. */
const storedJson = (path) => JSON.parse(String(stored(path)).replace(/\d{15,}/g, '"$&"'));

test("games go to Python and back, and a seed gives the same move", needs(PYTHON), () => {
  const games = variedGames();
  const answers = ask("play_on", games.map(hexOf));
  games.forEach((game, at) => {
    const [before, after] = answers[at];
    assert.deepEqual(factsOf(game), before);
    assert.deepEqual(factsOf(Game.load(bytesOf(after.saved))), after);
    game.undo();
    game.play(game.randomMove(new Rng(2n ** 64n - 1n, 3)));
    assert.deepEqual(factsOf(game), after);
  });
});

test("records go to Python and back", needs(PYTHON), () => {
  const records = [...read(SGF), ...read("f5d6c3"), ...variedGames().map((it) => new Record(it))];
  const answers = ask("rename", records.map(hexOf));
  records.forEach((record, at) => {
    const { saved, sgf, id } = answers[at];
    record.whiteName = "李";
    assert.deepEqual([record.write(), record.id], [sgf, BigInt(id)]);
    assert.equal(Record.load(bytesOf(saved)).write(), sgf);
  });
});

test("games and records go to C and back", needs(PYTHON, LIBRARY), () => {
  const [games, [record]] = [variedGames(), read(SGF)];
  const jobs = games.map((game) => ({ kind: "game", saved: hexOf(game) }));
  const answers = ask("through_c", [...jobs, { kind: "record", saved: hexOf(record) }]);
  games.forEach((game, at) => {
    game.undo();
    assert.deepEqual(factsOf(Game.load(bytesOf(answers[at]))), factsOf(game));
  });
  record.komi = 2.5;
  assert.equal(Record.load(bytesOf(answers.at(-1))).write(), record.write());
});

test("pictures are those of Python", needs(PYTHON), () => {
  const [record] = read(SGF);
  const game = record.game();
  const pictures = [
    game.svg(),
    game.svg({ numbers: true, blackName: "Åsa", whiteName: "Bo", result: "B+R" }),
    game.svg({ moves: [2, 3], crop: "A1:G7" }),
    record.root.children[0].svg({ crop: "stones" }),
  ];
  assert.deepEqual([pictures], ask("draw", [SGF]));
});

for (const release of releasesWith("games.json")) {
  test(`the games that ${release} saved open whole`, () => {
    for (const [name, facts] of Object.entries(storedJson(`${release}/games.json`))) {
      const game = Game.load(stored(`${release}/${name}.bin`));
      assert.deepEqual([...game.board], facts.board.flat(), name);
      assert.equal(game.moves.map(([, move]) => move).join(" "), facts.moves);
      assert.equal(game.hash, BigInt(facts.hash));
      assert.equal(game.canonical()[0].hash, BigInt(facts.canonical_hash));
      assert.equal(String(game.score()), facts.score);
    }
  });
}

for (const release of releasesWith("ids.json")) {
  test(`the records that ${release} saved open whole`, () => {
    for (const [name, id] of Object.entries(storedJson(`${release}/ids.json`))) {
      const record = Record.load(stored(`${release}/${name}.bin`));
      assert.equal(record.write(), String(stored(`${release}/${name}.sgf`)));
      assert.equal(record.id, BigInt(id));
    }
  });
}
