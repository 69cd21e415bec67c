// The records of the test data give what the command gives.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { BLACK, read, WHITE } from "flipko/records";

import { BUILT, cellsOf, DATA, needs } from "./support.js";

const COMMAND = join(BUILT, "flipko");

/** The lines that the command prints with --json. */
function ask(args, input) {
  const options = { input, encoding: "utf8", maxBuffer: Infinity };
  const { stdout, error } = spawnSync(COMMAND, [...args, "--json"], options);
  assert.ifError(error);
  return stdout.split("\n").filter(Boolean).map(JSON.parse);
}

/** The files of a folder, but for archives and the longest lists of Reversi games. */
function filesOf(folder) {
  const isLong = (path) => folder === "reversi" && statSync(path).size > 70_000;
  return readdirSync(join(DATA, folder), { recursive: true })
    .map((name) => join(DATA, folder, name))
    .filter((path) => statSync(path).isFile() && !/\.(zip|7z\.\d+)$/.test(path) && !isLong(path));
}

/** What `check --json` says of a record that is in order. */
function reportOf(record, game = record.game()) {
  const report = {
    ...{ kind: record.kind, width: record.width, height: record.height },
    ...{ board: cellsOf(game.board), result: record.result, date: record.date },
    ...{ black_name: record.blackName, black_rank: record.blackRank, rules: record.rules },
    ...{ white_name: record.whiteName, white_rank: record.whiteRank, time: record.time },
    overtime: record.overtime,
    verdict: record.verdict && {
      ending: record.verdict.ending,
      winner: { [BLACK]: "black", [WHITE]: "white" }[record.verdict.winner] ?? null,
      margin: record.verdict.margin,
    },
  };
  if (record.kind === "reversi") return report;
  return {
    ...report,
    ...{ moves: game.moveCount, komi: record.komi, handicap: record.handicap },
    ...{ captured_by_black: game.prisoners(BLACK), captured_by_white: game.prisoners(WHITE) },
    unknown_rules: record.hasUnknownRules,
  };
}

function assertSameGames(file, lines) {
  const refused = [];
  const errors = ({ game, reason }) => refused.push([game, reason]);
  const records = read(readFileSync(file), { errors, warn() {} });
  const bad = lines.filter(({ status }) => status !== "ok");
  const reasons = bad.map(({ game, illegal }) => [game, illegal?.reason ?? "unreadable"]);
  assert.deepEqual({ file, refused }, { file, refused: reasons });

  const good = lines.filter(({ status }) => status === "ok");
  assert.equal(records.length, good.length, file);
  good.forEach((line, at) => {
    // The command finds the names of WTHOR's players in a file beside the games.
    const names = /\.wtb$/i.test(file) ? { black_name: null, white_name: null } : {};
    assert.deepEqual({ ...line, ...reportOf(records[at]), ...names }, { ...line, ...names });
  });
}

for (const folder of ["go", "reversi", "habits", "meanings", "endings"]) {
  test(`the records in ${folder} are read as the command reads them`, needs(DATA, COMMAND), () => {
    const files = filesOf(folder).filter((file) => !/\.(md|tsv|jsonl|JOU|TRN)$/.test(file));
    const lines = ask(["check", ...files]);
    assert.ok(lines.length > 30);
    for (const file of files) {
      const own = lines.filter((line) => line.file === file);
      assertSameGames(file, own);
    }
  });
}

test("endings are counted as the command counts them", needs(DATA, COMMAND), () => {
  // A sample, since the estimate is slow in a command that was built without optimisation.
  const sample = (file, count) =>
    readFileSync(join(DATA, file), "utf8").split("\n").slice(0, count).join("\n");
  const sgf = [
    sample("endings/ogs-9.sgf", 6),
    // Without their passes, endings are played out.
    sample("endings/ogs-9.sgf", 3).replace(/;[BW]\[(tt)?\]/g, ""),
    sample("endings/ogs-19.sgf", 1),
    readFileSync(join(DATA, "meanings/bent-four.sgf"), "utf8"),
  ].join("\n");
  const [records, lines] = [read(sgf), ask(["score"], sgf)];
  assert.deepEqual([records.length, lines.length], [11, 11]);
  assert.ok(lines.some(({ added }) => added.length > 0));

  const tally = ({ eyesInSeki, falseEyes, ...rest }) => {
    return { ...rest, eyes_in_seki: eyesInSeki, false_eyes: falseEyes };
  };
  lines.forEach((line, at) => {
    const score = records[at].score();
    assert.deepEqual([tally(score.black), tally(score.white)], [line.black, line.white]);
    assert.deepEqual([score.dead, score.deadFrom], [line.dead, line.dead_from]);
    assert.deepEqual([score.margin, score.added.length], [line.margin, line.added.length]);
  });
});
