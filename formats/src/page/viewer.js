// Steps through the games of the page. `screen.rs` and `shapes.rs` write its data.

/**
 * @typedef {{size: number[], corner: number[], cell: number, rows: number[], cols: number[], width: number}} View
 * @typedef {{view: number, changes: number[], children: number[], caption: string, counts: string[],
 *   action?: number, name?: string, links?: string, notes?: string, text?: string}} Stop
 * @typedef {{title: string, players: string[], facts: string, isProblem: boolean, stops: Stop[]}} Section
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {{views: View[], sections: Section[]}} */
const { views, sections } = JSON.parse(byId("data").textContent ?? "");
const board = /** @type {SVGSVGElement} */ (document.querySelector("#board"));
const buttons = [...byId("steps").querySelectorAll("button")];

let section = sections[0];
/** The stops from the start to the one that is shown. */
let path = [0];

/** @param {number} back */
const stopAt = (back = 0) => section.stops[path[path.length - 1 - back]];

function draw() {
  const shapes = new Map();
  for (const { changes } of path.map((index) => section.stops[index])) {
    for (let at = 0; at < changes.length; at += 2) shapes.set(changes[at], changes[at + 1]);
  }
  const { size, corner, cell, rows, cols, width } = views[stopAt().view];
  // Only flipko's own drawings go in as markup.
  let markup = byId(`b${stopAt().view}`).innerHTML;
  for (const [action, shape] of shapes) {
    const [row, col] = [Math.floor(action / width), action % width];
    if (!shape || row < rows[0] || row >= rows[1] || col < cols[0] || col >= cols[1]) continue;
    const [x, y] = [corner[0] + (col - cols[0]) * cell, corner[1] + (row - rows[0]) * cell];
    markup += `<g transform="translate(${x} ${y})">${byId(`s${shape}`).innerHTML}</g>`;
  }
  board.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  board.innerHTML = markup + (stopAt().links ?? "");
}

/** @param {string} [remark] */
function show(remark) {
  const stop = stopAt();
  draw();
  const counts = stop.counts.map((count, side) => count && `${section.players[side]}: ${count}`);
  byId("caption").textContent = remark ?? stop.caption;
  byId("counts").textContent = counts.filter(Boolean).join(", ");
  byId("notes").textContent = stop.notes ?? "";
  byId("text").textContent = stop.text ?? "";
  for (const button of buttons) {
    button.disabled = Number(button.dataset.moves) < 0 ? path.length === 1 : !stop.children.length;
  }

  // A problem's branches would give its answer away.
  const offered = section.isProblem || stop.children.length < 2 ? [] : stop.children;
  const branches = offered.map((child, index) => {
    const button = document.createElement("button");
    const name = section.stops[child].name ?? "setup";
    button.textContent = index === 0 ? `Go on: ${name}` : `Variation: ${name}`;
    button.onclick = () => follow(child);
    return button;
  });
  byId("branches").replaceChildren(...branches);
}

/** @param {number} child */
function follow(child) {
  path.push(child);
  show();
}

/** @param {number} moves On along the line, or back. */
function step(moves) {
  for (; moves > 0 && stopAt().children.length > 0; moves--) path.push(stopAt().children[0]);
  path = path.slice(0, Math.max(1, path.length + Math.min(moves, 0)));
  show();
}

/** @param {number} offset To another move in place of the last one. Tells whether there is any. */
function swap(offset) {
  const siblings = path.length > 1 ? stopAt(1).children : [];
  if (siblings.length < 2) return false;
  const place = siblings.indexOf(/** @type {number} */ (path.pop()));
  follow(siblings[(place + offset + siblings.length) % siblings.length]);
  return true;
}

function open() {
  const index = Number(location.hash.slice(1)) - 1;
  section = sections[index] ?? sections[0];
  path = [0];
  byId("title").textContent = section.title;
  byId("facts").textContent = section.facts;
  byId("help").textContent = section.isProblem
    ? "Click the board to try a move. › or the right arrow key shows the next one."
    : "Step with the buttons, the board, or the arrow keys. Up and down change the variation.";
  links.forEach((link, at) => (link.ariaCurrent = String(sections[at] === section)));
  show();
}

/** @param {MouseEvent} click */
board.onclick = ({ clientX, clientY }) => {
  const { corner, cell, rows, cols, width } = views[stopAt().view];
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(board.getScreenCTM()?.inverse());
  const row = rows[0] + Math.floor((y - corner[1]) / cell);
  const col = cols[0] + Math.floor((x - corner[0]) / cell);
  if (row < rows[0] || row >= rows[1] || col < cols[0] || col >= cols[1]) return;
  const { children } = stopAt();
  const child = children.find((child) => section.stops[child].action === row * width + col);
  if (child !== undefined) follow(child);
  else if (!section.isProblem) step(1);
  else
    show(children.length ? "The problem has no such move. Try another." : "This line ends here.");
};

for (const button of buttons) button.onclick = () => step(Number(button.dataset.moves));

document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const moves = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
  const offset = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (moves) step(moves);
  if (moves || (offset && swap(offset))) event.preventDefault();
};

const links = sections.map(({ title, facts }, index) => {
  const link = document.createElement("a");
  link.href = `#${index + 1}`;
  link.textContent = facts ? `${title} (${facts})` : title;
  byId("list").appendChild(document.createElement("li")).append(link);
  return link;
});
byId("contents").hidden = sections.length === 1;
window.onhashchange = () => {
  open();
  scrollTo(0, 0);
};
byId("viewer").hidden = false;
open();
