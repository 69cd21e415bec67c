// Every wrong argument throws an error with a reason, and changes nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

import { BLACK, Game, Go, read, Record, Reversi, Rng, Rules } from "flipko/records";

import { factsOf, played, refusal } from "./support.js";

const SGF = "(;SZ[9]PB[Ann]KM[6.5];B[ee]C[Centre.](;W[cc])(;W[gg]))";
const go = played(new Go({ size: 9 }), "E5 C7");
const reversi = played(new Reversi(), "f5");
const [record] = read(SGF);
const [node] = record.root.children;

function detached(view) {
  structuredClone(view.buffer, { transfer: [view.buffer] });
  return view;
}

const holed = (first, last) => Object.assign(new Array(3), { 0: first, 2: last });

// Wrong values for each type of parameter. Those that would pass for right ones, if they were
// rounded, wrapped to 32 bits or turned into text, matter most.
const ODD = [Symbol("odd"), new Date(0), Object.create(null), () => 1];
const NOT_FINITE = [NaN, Infinity, -Infinity];
const NOT_NUMBER = [...ODD, ...NOT_FINITE, true, "1", {}, { valueOf: () => 1 }];
const notWhole = (n) => [
  ...NOT_NUMBER,
  n + 0.5,
  n + 2 ** 32,
  n - 2 ** 32,
  1e300,
  BigInt(n),
  `${n}`,
];
const NOT_TEXT = [...ODD, NaN, 1n, true, {}, { toString: () => "C" }];
const notWord = (word) => [...NOT_TEXT, 1, "", "?", "constructor", "\ud800", `${word}\0x`, [word]];
const NOT_COLOR = [...notWhole(1), 0, 2, 257, "black", [1]];
const NOT_KOMI = [...NOT_NUMBER, 0.25, 1e10, 7n, [7]];
const NOT_FLAG = [...ODD, "false", 1, {}];
const NOT_SIZE = [...notWhole(4), 0, -1, 26, 260, [], [4], [4, 4, 4], [4, 0], [4, 4.5], ["4", "4"]];
const NOT_MOVE = [
  ...notWhole(3),
  ...notWord("D4").filter((value) => value !== 1),
  ...[-1, 82, 259, 65539, "__proto__", "D4 D5", "D".repeat(1e6)],
  ...[[], [3], [3, 3, 3], [3.5, 3], [3, NaN], ["3", "3"], [3n, 3n], [null, 3], new Array(2)],
  ...[[1, -1], [0, 9], [9, 0], [2 ** 32, 3], [256, 3], { row: 3, col: 3 }],
];
const NOT_MOVES = [...ODD, true, 1.5, {}, { length: 2 ** 32 }, [null], [undefined], holed(-1, -1)];
NOT_MOVES.push(...NOT_MOVE.map((move) => [move]));
const NOT_OPTIONS = [Symbol("odd"), 9, "9", true, [9], { unknown: 1 }];
const NOT_BYTES = [...NOT_TEXT, null, undefined, 5, [1, 2], new Float64Array(4)];
NOT_BYTES.push(detached(go.save()), detached(go.save()).buffer);
const NOT_RULES = [...notWord("aga"), { ko: "simple" }];
for (const change of [
  ...notWord("simple").map((ko) => ({ ko })),
  ...NOT_KOMI.map((komi) => ({ komi })),
  ...NOT_FLAG.map((suicide) => ({ suicide })),
  ...[{ scoring: "stones" }, { compensation: 1 }, { placement: null }, { kommi: 5 }],
]) {
  NOT_RULES.push({ ...Rules.named("aga"), ...change });
}
const required = (values) => [...values, null, undefined];

/** Wrong values, each list with the calls that must refuse them. */
const CASES = {
  "a move": [
    required(NOT_MOVE),
    (move) => go.play(move),
    (move) => go.play(move, BLACK),
    (move) => reversi.play(move),
    (move) => go.action(move),
    (move) => go.point(move),
    (move) => go.formatMove(move),
    (move) => go.transformMove(move, 1),
    (move) => go.chain(move),
  ],
  "the move of a node": [NOT_MOVE, (move) => node.add(move)],
  moves: [
    NOT_MOVES,
    (moves) => go.replay(moves),
    (handicap) => new Go({ size: 9, handicap }),
    (black) => go.setup({ white: ["A1"], black }),
    (empty) => go.setup({ empty }),
    (dead) => (go.dead = dead),
    (dead) => go.score(dead),
    (dead) => go.owners(dead),
    (dead) => record.endByCount(dead),
    (points) => node.setPoints("TR", points),
  ],
  "a colour": [
    required(NOT_COLOR),
    (color) => go.prisoners(color),
    (color) => go.setTurn(color),
    (color) => go.passAlive(color),
    (color) => go.endByLoss(color),
    (color) => record.endByLoss(color),
  ],
  "an optional colour": [
    NOT_COLOR,
    (color) => go.play("A1", color),
    (color) => node.add("A1", color),
    (turn) => new Reversi({ turn }),
  ],
  "a size": [
    NOT_SIZE,
    (size) => new Go({ size }),
    (size) => new Reversi({ size }),
    (size) => read(SGF, { size }),
  ],
  "a board of Reversi": [
    [...ODD, 5, "X".repeat(16), [], new Array(16), new Int8Array(15), detached(new Int8Array(16))]
      .concat([2, 257, 0.5, NaN, "1", 1n, null].map((cell) => Array(16).fill(cell)))
      .concat([new Uint8Array(16).fill(255)]),
    (board) => new Reversi({ size: 4, board }),
  ],
  "a handicap": [
    [...notWhole(2), -1, 362],
    (handicap) => new Go({ handicap }),
    (stones) => new Go().declareHandicap(stones),
  ],
  komi: [
    NOT_KOMI,
    (komi) => new Go({ komi }),
    (komi) => (go.komi = komi),
    (komi) => (record.komi = komi),
  ],
  "a time": [[...NOT_NUMBER, -1, 5n], (time) => (record.time = time)],
  rules: [NOT_RULES, (rules) => new Go({ rules }), (rules) => read(SGF, { rules })],
  "the name of rules": [required(notWord("aga")), (name) => Rules.named(name)],
  "an ending": [
    [...notWord("time"), "draw"],
    (ending) => go.endByLoss(BLACK, ending),
    (ending) => record.endByLoss(BLACK, ending),
  ],
  "a symmetry": [
    required([...notWhole(1), -1, 8, 257]),
    (symmetry) => go.transformed(symmetry),
    (symmetry) => go.transformMove("A1", symmetry),
  ],
  "a seed": [
    [...NOT_NUMBER, 0.5, 1e300, 2n ** 64n],
    (seed) => new Rng(seed),
    (stream) => new Rng(1, stream),
  ],
  "a generator": [[...ODD, 1, {}, go], (rng) => go.randomMove(rng)],
  "a flag": [
    NOT_FLAG,
    (withEmpties) => reversi.score({ withEmpties }),
    (numbers) => go.svg({ numbers }),
    (check) => read(SGF, { check }),
  ],
  options: [
    NOT_OPTIONS,
    (options) => new Go(options),
    (options) => new Reversi(options),
    (options) => go.setup(options),
    (options) => reversi.score(options),
    (options) => go.svg(options),
    (options) => node.svg(options),
    (options) => read(SGF, options),
    (options) => new Record(go, options),
  ],
  "the moves of a figure": [
    [...ODD, 1, "1-2", [], [0, 1], [2, 1], [1, 1.5], [1, 2 ** 32 + 2], [-1, 2], [1, 2, 3]],
    (moves) => go.svg({ moves }),
    (moves) => node.svg({ moves }),
  ],
  "a crop": [notWord("stones"), (crop) => go.svg({ crop }), (crop) => node.svg({ crop })],
  "saved bytes": [
    [...NOT_BYTES, "text", new Uint8Array(), new Uint8Array(100)],
    (bytes) => Game.load(bytes),
    (bytes) => Record.load(bytes),
  ],
  "a source": [NOT_BYTES, (source) => read(source)],
  "what to do with errors": [
    notWord("skip").filter((value) => typeof value !== "function"),
    (errors) => read(SGF, { errors }),
  ],
  "a function for warnings": [[1, "warn", {}], (warn) => read(SGF, { warn })],
  "an encoding": [notWord("gbk"), (encoding) => read(Buffer.from(SGF), { encoding })],
  "a game": [
    required([...ODD, 1, {}, record]),
    (game) => new Record(game),
    (game) => go.equals(game),
  ],
  "a number of moves": [[...notWhole(1), -1, 3, 2 ** 32 - 1], (move) => record.game(move)],
  "a format": [notWord("sgf"), (format) => record.write(format), (format) => record.lost(format)],
  "a text": [
    [...NOT_TEXT, 1, ["a"], "a\ud800"],
    (blackName) => new Record(go, { blackName }),
    (text) => (record.blackName = text),
  ],
  "the text of a picture": [[...NOT_TEXT, 1, ["a"]], (result) => go.svg({ result })],
  "the name of a property": [
    required([...NOT_TEXT, 1, "\ud800"]),
    (name) => node.has(name),
    (name) => node.get(name),
    (name) => node.texts(name),
    (name) => node.points(name),
    (name) => node.delete(name),
  ],
  "the name of a new property": [
    required([...notWord("C"), "c", "C[x]W"]),
    (name) => node.set(name, "a"),
    (name) => node.setPoints(name, ["A1"]),
  ],
  "the value of a property": [
    [...NOT_TEXT, Infinity, undefined, "a\ud800", [null], [["a"]], holed("a", "b")],
    (value) => node.set("XY", value),
  ],
  "the value of a known property": [["soon", ["1", "2"]], (value) => node.set("BL", value)],
  labels: [
    [1, "A1", true, undefined, { Z99: "a" }, { A1: null }, { A1: {} }, { A1: "\ud800" }],
    (labels) => (node.labels = labels),
  ],
};

const state = () => [factsOf(go), factsOf(reversi), record.write()];
const START = state();

/** What is amiss with how `call` treats `value`, if anything is. */
function faultOf(call, value) {
  const shown = inspect(value, { breakLength: Infinity, maxStringLength: 20 });
  const what = `${call}, given ${shown},`;
  const before = state();
  try {
    const { message } = refusal(() => call(value), undefined, what);
    assert.ok(message.length < 500, `${what} has a message of ${message.length} characters`);
    assert.deepEqual(state(), before, `${what} changed something`);
    return [];
  } catch (error) {
    return [error.message];
  }
}

for (const [name, [values, ...calls]] of Object.entries(CASES)) {
  test(`wrong values for ${name}`, () => {
    const faults = calls.flatMap((call) => values.flatMap((value) => faultOf(call, value)));
    assert.equal(faults.join("\n"), "");
  });
}

test("a list is refused at its first wrong item, and not read to its end", () => {
  function* wrongAtOnce() {
    yield undefined;
    assert.fail("the list was read on");
  }
  // Otherwise a sparse array of four billion holes would take minutes, or all the memory.
  refusal(() => go.replay(wrongAtOnce()));
  refusal(() => new Reversi({ board: wrongAtOnce() }));
});

test("saved bytes of another kind are refused", () => {
  refusal(() => Go.load(reversi.save()), "wrong_kind");
  refusal(() => Reversi.load(go.save()), "wrong_kind");
  refusal(() => Game.load(record.save()));
  refusal(() => Record.load(go.save()));
});

test("saved bytes that are cut off are refused", () => {
  for (const [type, saved] of [
    [Game, go.save()],
    [Record, record.save()],
  ]) {
    for (let end = 0; end < saved.length; end++) refusal(() => type.load(saved.subarray(0, end)));
  }
});

test("a removed node refuses every call, even after others are added", () => {
  const [{ root }] = read(SGF);
  const [removed] = root.children;
  const [below] = removed.children;
  removed.remove();
  root.add("A1").add("A2").add("A3");
  for (const gone of [removed, below]) {
    for (const name of ["parent", "children", "move", "labels"]) refusal(() => gone[name]);
    for (const name of ["game", "svg", "keys", "add", "remove", "promote"]) {
      refusal(() => gone[name]());
    }
    for (const name of ["has", "get", "texts", "points", "delete"]) refusal(() => gone[name]("TR"));
    refusal(() => gone.set("C", "a"));
  }
  refusal(() => root.remove());
});

test("twenty thousand refusals leave the module working", () => {
  for (let round = 0; round < 5000; round++) {
    assert.throws(() => go.play("E5"));
    assert.throws(() => new Go({ komi: 0.25 }));
    assert.throws(() => Game.load(new Uint8Array(9)));
    assert.throws(() => node.add("E5"));
  }
  assert.deepEqual(state(), START);
  assert.equal(read(SGF)[0].game().lastMove[1], "C7");
});
