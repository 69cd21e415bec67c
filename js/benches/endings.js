// The dead stones of finished games.

import deadstones from "@sabaki/deadstones";
import { read } from "flipko/records";

import { bytesOf, rowsOf } from "./data.js";
import { clock, figure, printTable } from "./timing.js";

/** Each ending as a game, as the rows of its board, and with its dead stones as SGF points. */
function* realEndings() {
  const files = new Map();
  for (const { file, game: index, dead } of rowsOf("endings/expected.tsv")) {
    if (!files.has(file)) files.set(file, read(bytesOf(`endings/${file}`), { warn() {} }));
    const game = files.get(file)[index].game();
    const { board, width, height } = game;
    const rows = Array.from({ length: height }, (_, row) => [
      ...board.subarray(row * width, (row + 1) * width),
    ]);
    yield { game, rows, dead: dead.split(" ").filter(Boolean) };
  }
}

const sgfPoint = (row, col) => String.fromCharCode(97 + col, 97 + row);

const SIDES = [
  {
    name: "flipko",
    find: ({ game }) => game.estimate().dead,
    toSgf: (stone, { game }) => sgfPoint(...game.point(stone)),
  },
  {
    name: "@sabaki/deadstones",
    find: ({ rows }) => deadstones.guess(rows, { finished: true }),
    toSgf: ([col, row]) => sgfPoint(row, col),
  },
];

/** Gives each ending once to both sides in turn, and counts those with every stone right. */
export async function deadStones() {
  const totals = SIDES.map(() => ({ time: 0, right: 0 }));
  let count = 0;
  for (const ending of realEndings()) {
    count += 1;
    for (const [at, { find, toSgf }] of SIDES.entries()) {
      const start = clock();
      const stones = await find(ending);
      totals[at].time += clock() - start;
      const found = stones.map((stone) => toSgf(stone, ending));
      totals[at].right += Number(String(found.sort()) === String(ending.dead.toSorted()));
    }
  }
  const rows = totals.map(({ time, right }, at) => [
    SIDES[at].name,
    figure(time / count / 1000),
    at === 0 ? figure(totals[1].time / time) : "",
    right,
  ]);
  const header = ["Program", "ms for an ending", "Ratio to the peer", "Endings right"];
  printTable(`Dead stones: ${count} endings`, header, rows);
}
