// Moves and legal points in real 19x19 games, under simple ko.

import Board from "@sabaki/go-board";
import { Go } from "flipko";
import tenuki from "tenuki";
import wgo from "wgo";

import { bytesOf } from "./data.js";
import { compare } from "./timing.js";

const SIZE = 19;
const GAMES = 40;
/** The moves between two positions whose legal points are listed. */
const STRIDE = 40;
const POINTS = Array.from({ length: SIZE * SIZE }, (_, action) => pointAt(action));

function pointAt(action) {
  const [row, col] = [Math.floor(action / SIZE), action % SIZE];
  const text = "ABCDEFGHJKLMNOPQRST"[col] + (SIZE - row);
  return { action, row, col, text, rowCol: [row, col], colRow: [col, row] };
}

/** Even games in which the players take turns, each as the points before its first pass. */
function realGames() {
  const games = [];
  for (const line of String(bytesOf("endings/ogs-19.sgf")).split("\n")) {
    const moves = [...line.split(/;[BW]\[(?:tt)?\]/)[0].matchAll(/;([BW])\[(\w)(\w)\]/g)];
    const takeTurns = moves.every(([, color], at) => color === "BW"[at % 2]);
    if (moves.length === 0 || !takeTurns || /A[BW]\[/.test(line)) continue;
    const index = (letter) => letter.charCodeAt(0) - "a".charCodeAt(0);
    games.push(moves.map(([, , col, row]) => POINTS[index(row) * SIZE + index(col)]));
  }
  return games.slice(0, GAMES);
}

const colorOf = (move) => (move % 2 === 0 ? 1 : -1);
const newGo = () => new Go({ size: SIZE, rules: "japanese" });

/** Each form of a move has a loop of its own, so that the compiler sees one type in it. */
const flipkoReplays = {
  "an action"(points) {
    const game = newGo();
    for (const point of points) game.play(point.action);
    return game;
  },
  "[row, col]"(points) {
    const game = newGo();
    for (const point of points) game.play(point.rowCol);
    return game;
  },
  text(points) {
    const game = newGo();
    for (const point of points) game.play(point.text);
    return game;
  },
};

const CHECKED = { preventSuicide: true, preventOverwrite: true, preventKo: true };

const PEERS = [
  {
    name: "wgo",
    replay(points) {
      const game = new wgo.Game(SIZE, wgo.JAPANESE_RULES);
      for (const { row, col } of points) game.play(col, row);
      return game;
    },
    colorAt: (game, { row, col }) => game.getStone(col, row),
    // `isValid` copies the board before it sees that a point is occupied.
    legal: (game) =>
      POINTS.filter(({ row, col }) => !game.getStone(col, row) && game.isValid(col, row)),
  },
  {
    name: "tenuki",
    replay(points) {
      const game = new tenuki.Game({ boardSize: SIZE, koRule: "simple" });
      for (const { row, col } of points) game.playAt(row, col, { render: false });
      return game;
    },
    colorAt: (game, { row, col }) =>
      ({ black: 1, white: -1, empty: 0 })[game.intersectionAt(row, col).value],
    legal: (game) => POINTS.filter(({ row, col }) => !game.isIllegalAt(row, col)),
  },
  {
    name: "@sabaki/go-board",
    replay(points) {
      let board = Board.fromDimensions(SIZE);
      points.forEach(({ colRow }, move) => {
        board = board.makeMove(colorOf(move), colRow, CHECKED);
      });
      return { board, turn: colorOf(points.length) };
    },
    colorAt: ({ board }, { colRow }) => board.get(colRow),
    legal: ({ board, turn }) =>
      POINTS.filter(({ colRow }) => {
        if (board.get(colRow)) return false;
        const { suicide, ko } = board.analyzeMove(turn, colRow);
        return !suicide && !ko;
      }),
  },
];

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Checks and plays each move with one call, from a new game. */
export function moves() {
  const games = realGames();
  const side = ({ name, replay, colorAt }) => ({
    name,
    run: () => games.map(replay),
    checksum: (ends) =>
      sum(
        ends.flatMap((end) => POINTS.map((at) => ((colorAt(end, at) + 3) % 3) * (at.action + 1))),
      ),
  });
  const colorAt = (game, { action }) => game.board[action];
  const count = sum(games.map((points) => points.length));
  compare({
    title: `Moves: ${count} in ${games.length} games`,
    unit: "a move",
    count,
    ours: Object.entries(flipkoReplays).map(([form, replay]) =>
      side({ name: `flipko, given ${form}`, replay, colorAt }),
    ),
    peers: PEERS.map(side),
  });
}

/** Lists the legal points of positions that were made off the clock. */
export function legalPoints() {
  const lines = realGames().flatMap((points) =>
    Array.from({ length: points.length / STRIDE }, (_, at) => points.slice(0, (at + 1) * STRIDE)),
  );
  const side = ({ name, replay, legal }, toPoints) => {
    const positions = lines.map(replay);
    return {
      name,
      run: () => positions.map(legal),
      checksum: (lists) => sum(lists.flatMap(toPoints).map(({ action }) => action + 1)),
    };
  };
  const ours = (name, legal, has) =>
    side({ name: `flipko, ${name}`, replay: flipkoReplays.text, legal }, (found) =>
      POINTS.filter((point) => has(found, point)),
    );
  compare({
    title: `Legal points: ${lines.length} positions`,
    unit: "a position",
    count: lines.length,
    ours: [
      ours(
        "legalMask",
        (game) => game.legalMask(),
        (mask, { action }) => mask[action],
      ),
      ours(
        "legalActions",
        (game) => game.legalActions(),
        (actions, { action }) => actions.includes(action),
      ),
      ours(
        "legalMoves",
        (game) => game.legalMoves(),
        (texts, { text }) => texts.includes(text),
      ),
    ],
    peers: PEERS.map((peer) => side(peer, (points) => points)),
  });
}
