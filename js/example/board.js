// A board of either game, as a table of buttons. Buttons bring the mouse, touch and Enter with them.

import { BLACK, Go, WHITE } from "flipko/records";

/** @import { Game } from "flipko/records" */

export class Board {
  #table;
  #shape = "";
  /** One for each point, so that a button's index is its action. @type {HTMLButtonElement[]} */
  #buttons = [];

  /**
   * @param {HTMLTableElement} table
   * @param {(point: string) => void} onChoose
   */
  constructor(table, onChoose) {
    this.#table = table;
    table.onclick = ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.#focus(target);
      onChoose(target.value);
    };
  }

  /**
   * @param {Game} game
   * @param {boolean} isCounted Whether to show Go's dead stones and territory.
   */
  draw(game, isCounted) {
    const shape = `${game.kind} ${game.width} ${game.height}`;
    if (shape !== this.#shape) this.#build(game);
    this.#shape = shape;

    const { board, lastMove } = game;
    const dead = game instanceof Go && isCounted ? game.dead : [];
    const owners = game instanceof Go && isCounted ? game.owners() : [];
    const legal = game instanceof Go ? [] : game.legalMoves();
    this.#buttons.forEach((button, action) => {
      const point = button.value;
      const isOpen = !board[action] || dead.includes(point);
      const words = Object.entries({
        black: board[action] === BLACK,
        white: board[action] === WHITE,
        dead: dead.includes(point),
        last: point === lastMove?.[1],
        legal: legal.includes(point),
        "black-point": isOpen && owners[action] === BLACK,
        "white-point": isOpen && owners[action] === WHITE,
      }).flatMap(([word, applies]) => (applies ? word : []));
      // The style sheet and a screen reader get the same words.
      button.className = words.join(" ");
      button.ariaLabel = [point, ...words].join(" ");
      button.classList.toggle("star", isStar(game, action));
    });
  }

  /** @param {Game} game */
  #build(game) {
    const { width, height } = game;
    this.#table.replaceChildren();
    this.#table.className = game.kind;
    this.#table.style.setProperty("--side", String(Math.max(width, height)));
    this.#buttons = Array.from({ length: width * height }, (_, action) => {
      const button = document.createElement("button");
      button.value = game.formatMove(action);
      button.tabIndex = action === 0 ? 0 : -1;
      return button;
    });

    const letters = this.#buttons.slice(0, width).map(({ value }) => heading(value[0]));
    this.#table.insertRow().append(heading(""), ...letters);
    for (let row = 0; row < height; row++) {
      const buttons = this.#buttons.slice(row * width, (row + 1) * width);
      const line = this.#table.insertRow();
      line.append(heading(buttons[0].value.slice(1)));
      buttons.forEach((button, col) => {
        line.insertCell().append(button);
        button.onkeydown = (event) => {
          const next = {
            ArrowLeft: buttons[col - 1],
            ArrowRight: buttons[col + 1],
            ArrowUp: this.#buttons[(row - 1) * width + col],
            ArrowDown: this.#buttons[(row + 1) * width + col],
          }[event.key];
          if (event.altKey || event.metaKey || !event.key.startsWith("Arrow")) return;
          event.preventDefault();
          if (next) this.#focus(next);
        };
      });
    }
  }

  /**
   * The board is one stop for the Tab key, at the point that was last used.
   * @param {HTMLButtonElement} chosen
   */
  #focus(chosen) {
    for (const button of this.#buttons) button.tabIndex = button === chosen ? 0 : -1;
    chosen.focus();
  }
}

/** @param {string} text */
function heading(text) {
  return Object.assign(document.createElement("th"), { textContent: text });
}

/**
 * @param {Game} game
 * @param {number} action
 */
function isStar({ width, height }, action) {
  const lines = { 9: [2, 6], 13: [3, 9], 19: [3, 9, 15] }[width] ?? [];
  const isCrossing = lines.includes(action % width) && lines.includes(Math.floor(action / width));
  return width === height && (isCrossing || action === (width * height - 1) / 2);
}
