// Reading, editing and writing records. @sabaki/sgf reads what the package writes.

import assert from "node:assert/strict";
import { test } from "node:test";

import sabaki from "@sabaki/sgf";
import * as games from "flipko";
import * as records from "flipko/records";

import { cellsOf, goFrom, played, refusal } from "./support.js";

const { BadRecord, BLACK, Go, IllegalMove, read, Record, Reversi, WHITE } = records;

const SGF = `(;FF[4]GM[1]SZ[9]RU[Japanese]KM[6.5]PB[Åsa]PW[李]BR[3k]WR[1d]RE[W+R]DT[2016-03]
  EV[Club]PC[Umeå]TM[600]OT[3x30 byo-yomi];B[ee]C[Centre.](;W[cc]TR[ee][cc];B[])(;W[gg]LB[aa:x]))`;
/** The second game plays on a stone, and the third is cut off. */
const FAULTY = "(;SZ[9]PB[a];B[aa])(;SZ[9]PB[b];B[aa];W[aa])(;SZ[9]PB[c];B[aa]";

const one = (source, options) => read(source, options)[0];
/** The root of what `record` writes, as the peer reads it. */
const written = (record) => sabaki.parse(record.write())[0];

test("flipko/records has all of flipko", () => {
  for (const [name, value] of Object.entries(games)) assert.equal(records[name], value, name);
});

test("a record tells its facts", () => {
  const record = one(SGF);
  const expected = {
    ...{ kind: "go", width: 9, height: 9, komi: 6.5, handicap: 0, rules: "Japanese" },
    ...{ blackName: "Åsa", whiteName: "李", blackRank: "3k", whiteRank: "1d", format: "sgf" },
    ...{ result: "W+R", outcome: WHITE, event: "Club", place: "Umeå", date: "2016-03" },
    ...{ parsedDate: { year: 2016, month: 3, day: null }, time: 600, overtime: "3x30 byo-yomi" },
    ...{ hasUnknownRules: false, isAntiOthello: false },
  };
  for (const [name, value] of Object.entries(expected)) assert.deepEqual(record[name], value, name);
  assert.deepEqual([record.verdict.ending, String(record.verdict)], ["resignation", "W+R"]);
  assert.deepEqual(record.moves, [
    [BLACK, "E5"],
    [WHITE, "C7"],
    [BLACK, "pass"],
  ]);

  const bare = one("(;B[aa])");
  const absent = ["blackName", "komi", "time", "verdict", "outcome", "parsedDate", "rules"];
  for (const name of absent) assert.equal(bare[name], null, name);
});

test("a record gives its game at any move", () => {
  const record = one(SGF);
  assert.ok(record.game() instanceof Go);
  assert.deepEqual([record.game().moveCount, String(record.game().verdict)], [3, "W+R"]);
  assert.deepEqual([record.game(0).moveCount, record.game(1).lastMove], [0, [BLACK, "E5"]]);
  assert.equal(record.game().rules.scoring, "territory");
  refusal(() => record.game(4));

  const { rules } = one(SGF, { rules: "aga" }).game();
  assert.deepEqual([rules.ko, rules.komi], ["situational", 6.5]);
});

test("text and each form of bytes give the same record", () => {
  const bytes = new TextEncoder().encode(SGF);
  const padded = new Uint8Array([0, ...bytes, 0]);
  const sources = [bytes, bytes.buffer, Buffer.from(SGF), padded.subarray(1, -1)];
  sources.push(
    `\ufeff${SGF}`,
    SGF.replaceAll("\n", "\r\n"),
    Buffer.from(`\ufeff${SGF}`, "utf16le"),
  );
  for (const source of sources) assert.equal(one(source).write(), one(SGF).write());
});

test("a string is already decoded, whatever charset it names", () => {
  for (const charset of ["ISO-8859-1", "GBK", "Shift_JIS", "UTF-16"]) {
    assert.equal(one(`(;CA[${charset}]PB[Åsa 李 😀];B[aa])`).blackName, "Åsa 李 😀", charset);
  }
});

test("bytes are in the charset that they name, or that is given, or else guessed", () => {
  const latin1 = (text) => Buffer.from(text, "latin1");
  assert.equal(one(latin1("(;CA[GBK]PB[\xc0\xee];B[aa])")).blackName, "李");
  // The second byte of this character is a backslash.
  assert.equal(one(latin1("(;CA[Shift_JIS]PB[\x95\x5c];B[aa])")).blackName, "表");

  const warnings = [];
  const warn = (text) => warnings.push(text);
  const undeclared = latin1("(;PB[\xa3ukasz];B[aa])");
  assert.equal(one(undeclared, { encoding: "windows-1250", warn }).blackName, "Łukasz");
  assert.deepEqual(warnings, []);
  assert.equal(
    one(latin1("(;PB[J\xfcrgen M\xfcller];B[aa])"), { warn }).blackName,
    "Jürgen Müller",
  );
  assert.match(warnings.join(), /guess/);
});

test("a bad game throws, is skipped with a warning, or goes to a function", () => {
  const error = refusal(() => read(FAULTY), "occupied");
  assert.deepEqual([error instanceof BadRecord, error.game], [true, 1]);
  assert.match(refusal(() => read("(;B[aa]\nC[a]b])"), "unreadable").message, /line 2/);

  const names = (options) => read(FAULTY, options).map((record) => record.blackName);
  const [warnings, errors] = [[], []];
  assert.deepEqual(names({ errors: "skip", warn: (text) => warnings.push(text) }), ["a"]);
  assert.equal(warnings.length, 2);
  assert.deepEqual(names({ errors: ({ game, reason }) => errors.push(game, reason) }), ["a"]);
  assert.deepEqual(errors, [1, "occupied", 2, "unreadable"]);
  assert.deepEqual(names({ check: false, errors() {} }), ["a", "b"]);
});

test("a function for errors may use the package, or throw", () => {
  const inner = [];
  assert.equal(read(FAULTY, { errors: () => inner.push(one(SGF).blackName) }).length, 1);
  assert.deepEqual(inner, ["Åsa", "Åsa"]);

  const stop = new RangeError("enough");
  const errors = () => {
    throw stop;
  };
  assert.throws(() => read(FAULTY, { errors }), stop);
  assert.equal(one(SGF).game().moveCount, 3);
});

test("what holds no record is refused", () => {
  for (const source of ["Dear all,", "<html></html>", new Uint8Array(1000)]) {
    refusal(() => read(source), "unreadable");
  }
});

test("a game becomes a record", () => {
  const game = played(new Go({ size: 9, rules: "aga", handicap: 2 }), "E5 C5");
  game.endByLoss(WHITE);
  const texts = { blackName: "A]\\", whiteName: "B", date: "2020-01-02", event: "E", place: "P" };
  const record = new Record(game, texts);
  game.undo();
  const { data, children } = written(record);
  const names = ["PB", "PW", "DT", "EV", "PC", "RE", "SZ", "HA", "KM"];
  assert.deepEqual(
    names.flatMap((name) => data[name]),
    [...Object.values(texts), "B+R", "9", "2", "0.5"],
  );
  assert.deepEqual(
    [children[0].data, children[0].children[0].data],
    [{ W: ["ee"] }, { B: ["ce"] }],
  );
  assert.equal(new Record(game, { result: "W+T" }).result, "W+T");
});

test("Reversi goes through each of its formats", () => {
  const record = new Record(played(new Reversi(), "f5 d6 c3"), { blackName: "Ann" });
  for (const format of ["sgf", "ggf", "pgn", "transcript"]) {
    const back = one(record.write(format));
    assert.ok(back.game() instanceof Reversi);
    assert.deepEqual([back.format, back.moves, back.id], [format, record.moves, record.id]);
  }
  assert.equal(record.write("transcript").trim(), "f5d6c3");
  assert.deepEqual(record.lost("sgf"), []);
  assert.match(record.lost("transcript").join(), /name/);
  refusal(() => one(SGF).write("ggf"), "unwritable");
});

test("triples are on the board that is given", () => {
  const triples = new Record(played(new Go({ size: 5 }), "B2 C3")).write("triples");
  assert.deepEqual([one(triples).width, one(triples, { size: 5 }).moves[1]], [9, [WHITE, "C3"]]);
});

test("a record's facts can be set and removed", () => {
  const record = one(SGF);
  Object.assign(record, { blackName: "Bo", whiteRank: "2d", event: null, komi: 0.5, time: null });
  record.endByLoss(WHITE, "time");
  const { PB, WR, EV, KM, TM, RE } = written(record).data;
  assert.deepEqual(
    [PB, WR, EV, KM, TM, RE],
    [["Bo"], ["2d"], undefined, ["0.5"], undefined, ["B+T"]],
  );
  assert.equal(record.game().komi, 0.5);
});

test("a record is ended by a count, with its dead stones", () => {
  const game = goFrom(["..XO.", "O.XO.", "..XO.", ".XXO.", "..XO."], { rules: "japanese" });
  const record = new Record(played(game, "pass pass"));
  record.endByCount(["A4"]);
  const score = one(record.write()).score();
  assert.deepEqual([record.result, String(score)], ["W+1.5", "W+1.5"]);
  assert.deepEqual([score.dead, score.deadFrom], [["A4"], "marks"]);
});

test("nodes form a tree, and each is one object", () => {
  const record = one(SGF);
  const [first] = record.root.children;
  const [main, side] = first.children;
  assert.deepEqual([record.root.parent, record.root.move], [null, null]);
  assert.ok(first instanceof records.Node && first.parent === record.root && side.parent === first);
  assert.deepEqual(
    [...record.mainLine()].map((node) => [record.root, first, main].indexOf(node)),
    [0, 1, 2, -1],
  );
  assert.deepEqual([side.move, side.children, side.game().moveCount], [[WHITE, "G3"], [], 2]);
  first.children.length = 0;
  assert.equal(first.children.length, 2);
});

test("a node's properties are read and changed", () => {
  const record = one(SGF);
  const [first] = record.root.children;
  const [main, side] = first.children;
  assert.deepEqual(first.keys(), ["B", "C"]);
  assert.deepEqual([first.has("C"), first.has("N"), first.get("C")], [true, false, "Centre."]);
  assert.deepEqual([first.get("N") ?? null, first.texts("N")], [null, []]);
  assert.deepEqual(main.texts("TR"), ["ee", "cc"]);
  assert.deepEqual(main.points("TR").toSorted(), ["C7", "E5"]);
  assert.deepEqual({ ...side.labels }, { A9: "x" });

  first.delete("C");
  first.set("N", "a]b\\c: 😀");
  first.set("BL", 12.5);
  first.set("XY", ["1", "2"]);
  first.setPoints("SQ", ["A1"]);
  first.labels = { J9: "α" };
  assert.deepEqual(written(record).children[0].data, {
    ...{ B: ["ee"], N: ["a]b\\c: 😀"], BL: ["12.5"] },
    ...{ XY: ["1", "2"], SQ: ["ai"], LB: ["ia:α"] },
  });
});

test("variations are added, promoted and removed", () => {
  const record = one(SGF);
  const [first] = record.root.children;
  const line = () => record.moves.map(([, move]) => move).join(" ");
  assert.ok(refusal(() => first.add("E5"), "occupied") instanceof IllegalMove);
  refusal(() => first.set("B", "cc"), "occupied");

  const added = first.add("A1");
  assert.equal(first.children[2], added);
  const setup = added.add("B1", WHITE).add();
  setup.setPoints("AB", ["C1"]);
  assert.equal(cellsOf(setup.game().board.slice(-9)), "OOX......");
  assert.equal(line(), "E5 C7 pass");
  setup.promote();
  assert.equal(line(), "E5 A1 B1");
  added.remove();
  assert.equal(line(), "E5 C7 pass");
  assert.equal(record.write(), one(SGF).write());
});

test("illegal moves in variations are found", () => {
  const record = one("(;SZ[9];B[aa](;W[bb])(;W[aa];B[cc]))");
  const bad = record.root.children[0].children[1];
  assert.deepEqual([record.badNodes().length, record.badNodes()[0] === bad], [1, true]);
  refusal(() => bad.game(), "occupied");
});

test("a deep tree does not overflow the stack", () => {
  const depth = 20_000;
  const record = one(`(;SZ[9]${"(;C[x]".repeat(depth)}${"(;))".repeat(depth)})`);
  assert.equal([...record.mainLine()].length, depth + 2);
  assert.equal(Record.load(record.save()).write(), record.write());
  record.root.children[0].remove();
  assert.deepEqual(record.root.children, []);
});

test("a saved record loads whole", () => {
  const record = one(SGF);
  const loaded = Record.load(record.save());
  assert.deepEqual([loaded.write(), loaded.id], [record.write(), record.id]);
  loaded.blackName = "Bo";
  assert.equal(record.blackName, "Åsa");
});

test("users' text stays text in a picture", () => {
  const attempt = "<script>&";
  const game = played(new Go({ size: 9 }), "E5 C7");
  const node = one(`(;SZ[9]LB[aa:${attempt}]C[${attempt}])`).root;
  for (const svg of [game.svg({ blackName: attempt, result: attempt }), node.svg()]) {
    assert.match(svg, /^<svg [^]*&lt;script[^]*<\/svg>\s*$/);
    assert.ok(!svg.includes(attempt));
  }
});
