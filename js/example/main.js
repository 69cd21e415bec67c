// Two people play on one screen, or step through a record. Every rule is flipko's.

import { BLACK, Game, Go, Record, Reversi, read } from "flipko/records";
import { Board } from "./board.js";

/** @import { Node } from "flipko/records" */

/** Any control, typed as the one with the most members. @param {string} id */
const $ = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
/** @param {number | null} color */
const nameOf = (color) => (color === BLACK ? "Black" : "White");
/** @param {unknown} error */
const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @type {Game} */
let game = newGame();
/** The records that are open. They cover the game, and never replace it. @type {Record[]} */
let records = [];
/** The main line of the one that is shown. @type {Node[]} */
let line = [];

const table = /** @type {HTMLTableElement} */ (document.querySelector("#board"));
const board = new Board(table, (point) => act(() => choose(point)));

/**
 * Does what was asked, or says why not. A call that flipko refuses changes nothing.
 * @param {() => unknown} action
 */
function act(action) {
  $("problem").textContent = "";
  try {
    action();
    draw();
  } catch (error) {
    // A FlipkoError also has a `reason`, such as "ko", from which to word your own message.
    $("problem").textContent = messageOf(error);
  }
}

function draw() {
  $("playing").hidden = records.length > 0;
  $("viewing").hidden = records.length === 0;
  if (records.length > 0) drawRecord();
  else drawGame();
}

// Playing

function newGame() {
  const [size, rules] = $("kind").value.split(" ");
  return rules ? new Go({ size: Number(size), rules }) : new Reversi();
}

/** An endless repetition ends a game of Go with no count. */
function isCounted() {
  return game.isOver && game.verdict?.ending !== "void";
}

/** @param {string} move */
function play(move) {
  game.play(move);
  if (game instanceof Go && isCounted()) game.dead = game.estimate().dead;
}

/** @param {string} point */
function choose(point) {
  if (records.length > 0) return;
  if (!(game instanceof Go && isCounted())) return play(point);
  const { dead } = game;
  const stones = game.chain(point)?.stones ?? [];
  game.dead = dead.includes(point)
    ? dead.filter((stone) => !stones.includes(stone))
    : [...dead, ...stones];
}

function save() {
  const record = new Record(game, {
    blackName: $("black").value || undefined,
    whiteName: $("white").value || undefined,
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([record.write("sgf")]));
  link.download = `${game.kind}.sgf`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function status() {
  const { verdict, turn } = game;
  if (!verdict) {
    const mustPass = game.legalMoves()[0] === "pass";
    return `${nameOf(turn)} ${mustPass ? "must pass" : "to play"}`;
  }
  if (!verdict.winner) return isCounted() ? "A draw" : "No result";
  return `${nameOf(verdict.winner)} wins by ${Math.abs(verdict.margin ?? 0)}`;
}

/** @param {Game} shown */
function lastMove({ lastMove: move, moveCount }) {
  return move ? `Move ${moveCount}: ${nameOf(move[0])} ${move[1]}` : "No moves yet";
}

function drawGame() {
  const isMarking = game instanceof Go && isCounted();
  board.draw(game, isMarking);
  $("status").textContent = status();
  $("hint").textContent = isMarking ? "Click a group: is it dead or alive?" : lastMove(game);
  $("pass").hidden = game.isOver;
  $("resume").hidden = !(game instanceof Go && game.isOver);
  $("count").hidden = game instanceof Go && !isMarking;
  if (!$("count").hidden) drawCount();
  remember();
}

function drawCount() {
  const { black, white } = game.score();
  const items = /** @type {const} */ (["stones", "territory", "prisoners", "komi", "total"]);
  const rows = items.map((item) => {
    const row = document.createElement("tr");
    const word = { stones: "discs", territory: "empty squares" }[String(item)];
    const textContent = (game instanceof Reversi && word) || item;
    row.append(Object.assign(document.createElement("th"), { scope: "row", textContent }));
    row.insertCell().textContent = String(black[item]);
    row.insertCell().textContent = String(white[item]);
    row.hidden = item !== "total" && !black[item] && !white[item];
    return row;
  });
  $("tallies").replaceChildren(...rows);
}

// The game outlasts a reload, as the bytes of `save`.

function remember() {
  const saved = { game: [...game.save()], black: $("black").value, white: $("white").value };
  try {
    sessionStorage.setItem("flipko", JSON.stringify(saved));
  } catch {
    // Where storage is turned off, the browser asks before it leaves the page.
    onbeforeunload = (event) => event.preventDefault();
  }
}

function recall() {
  try {
    const saved = JSON.parse(sessionStorage.getItem("flipko") ?? "");
    game = Game.load(Uint8Array.from(saved.game));
    $("black").value = saved.black;
    $("white").value = saved.white;
  } catch {
    // Nothing was stored, so the new game stands.
  }
}

// Stepping through records

/** @param {File[]} files */
async function open(files) {
  /** @type {Record[]} */
  let found = [];
  /** @type {string[]} */
  const problems = [];
  for (const file of files) {
    /** @param {unknown} problem */
    const note = (problem) => void problems.push(`${file.name}: ${messageOf(problem)}`);
    try {
      // Given bytes, flipko finds the format and the encoding.
      const inFile = read(await file.arrayBuffer(), { errors: note, warn: note });
      if (inFile.length === 0 && problems.length === 0) note("it holds no game");
      found = found.concat(inFile);
    } catch (error) {
      note(error);
    }
  }
  if (found.length > 0) {
    records = found;
    $("records").replaceChildren();
    records.forEach(({ blackName, whiteName, result }, index) => {
      const title = `${blackName ?? "Black"} – ${whiteName ?? "White"} ${result ?? ""}`;
      $("records").append(new Option(title, String(index)));
    });
    act(view);
    $("next").focus({ preventScroll: true });
  }
  if (problems.length > 3) problems.splice(3, Infinity, `and ${problems.length - 3} more`);
  if (problems.length > 0) $("problem").textContent = problems.join("\n");
}

function view() {
  line = [...records[Number($("records").value)].mainLine()];
  $("step").max = String(line.length - 1);
  $("step").value = "0";
}

function drawRecord() {
  const node = line[$("step").valueAsNumber];
  const shown = node.game();
  board.draw(shown, false);
  // A record's words are anybody's, so they go in as text and never as HTML.
  $("status").textContent = $("records").children[Number($("records").value)].textContent;
  $("hint").textContent = lastMove(shown);
  $("comment").textContent = node.texts("C").join("\n");
}

// The controls. One that hides itself hands the keyboard to another.

/**
 * @param {string} id
 * @param {() => unknown} action
 * @param {string} [heir]
 */
function onClick(id, action, heir = "undo") {
  $(id).onclick = () => {
    act(action);
    if ($(id).closest("[hidden]")) $(heir).focus({ preventScroll: true });
  };
}

onClick("pass", () => play("pass"), "save");
onClick("resume", () => game.resume(), "pass");
onClick("undo", () => game.undo());
onClick("save", save);
onClick("new", () => {
  if (game.moveCount === 0 || confirm("Give up this game and start a new one?")) game = newGame();
});
onClick("previous", () => $("step").stepDown());
onClick("next", () => $("step").stepUp());
onClick("close", () => (records = line = []), "open");
onClick("open", () => $("file").click());
$("step").oninput = () => act(() => {});
$("records").onchange = () => act(view);
$("black").oninput = $("white").oninput = remember;
$("file").onchange = () => {
  open([...($("file").files ?? [])]);
  $("file").value = "";
};
document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  open([...(event.dataTransfer?.files ?? [])]);
};

recall();
draw();
