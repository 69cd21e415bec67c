/** The nodes of a record. */

import { FlipkoError } from "../errors.js";
import * as expect from "../expect.js";
import { adopt } from "../game.js";
import type { Go } from "../go.js";
import { type PictureOptions, pictureOptions } from "../picture.js";
import type { Reversi } from "../reversi.js";
import { BLACK, type Color, type Move, type Played, WHITE } from "../values.js";
import type { RawRecord } from "../wasm/records.js";
import { type Place, RecordSlot } from "./slot.js";

/** @internal The one object for a node. */
export function nodeOf(slot: RecordSlot, number: number): Node {
  return (slot.places[number]?.node as Node | undefined) ?? new Node(slot, number);
}

function named(name: unknown): string {
  return expect.keptText(name, "the name of a property");
}

/**
 * A node of a record's tree, from `record.root`. A change to it is a change to the record, and one that
 * is refused changes nothing. A node is always the same object.
 *
 * Properties have the names that SGF gives them: `node.get("C")` is the comment.
 */
export class Node {
  readonly #slot: RecordSlot;
  readonly #place: Place;

  /** @internal */
  constructor(slot: RecordSlot, number: number) {
    if (!(slot instanceof RecordSlot))
      throw new FlipkoError("a node comes from record.root or node.add()");
    this.#slot = slot;
    this.#place = slot.places[number] = { number, node: this };
  }

  get #raw(): RawRecord {
    return this.#slot.raw;
  }

  get #number(): number {
    return this.#slot.numberOf(this.#place);
  }

  /** The node before it; null for the root. */
  get parent(): Node | null {
    const number = this.#raw.parent(this.#number);
    return number < 0 ? null : nodeOf(this.#slot, number);
  }

  /** The nodes after it. The first goes on with its line, and the others start variations. */
  get children(): Node[] {
    const only = this.#raw.onlyChild(this.#number);
    if (only >= 0) return [nodeOf(this.#slot, only)];
    return Array.from(this.#raw.children(this.#number), (child) => nodeOf(this.#slot, child));
  }

  /** Its move, as in `Record.moves`; null if it has none. */
  get move(): Played | null {
    const code = this.#raw.played(this.#number);
    return code ? [code > 0 ? BLACK : WHITE, this.#slot.grid.name(Math.abs(code) - 2)] : null;
  }

  /** The game after this node. */
  game(): Go | Reversi {
    this.#slot.warnOfUnknownRules();
    return adopt(this.#raw.gameAt(this.#number));
  }

  /** Its board as SVG, with its labels, marks and comment. It is cropped to the record's `VW`, unless `crop` is given. */
  svg(options: PictureOptions = {}): string {
    const picture = pictureOptions(options);
    return this.#raw.svg(this.#number, picture);
  }

  /** The names of its properties. */
  keys(): string[] {
    return this.#raw.keys(this.#number) as string[];
  }

  /** Whether it has a property. */
  has(name: string): boolean {
    return this.texts(name).length > 0;
  }

  /** A property's text, or a list of them if it has several; undefined if the node lacks it. */
  get(name: string): string | string[] | undefined {
    const texts = this.texts(name);
    return texts.length > 1 ? texts : texts[0];
  }

  /** A property's values; none if the node lacks it. */
  texts(name: string): string[] {
    return this.#raw.texts(this.#number, named(name));
  }

  /**
   * Sets a text, a number or a list of texts. A known property takes only values of its form. A move, a
   * setup or a size is refused if it is illegal, or makes a later move so.
   */
  set(name: string, value: string | number | readonly string[]): void {
    const values = Array.isArray(value) ? value : [Number.isFinite(value) ? String(value) : value];
    const texts = expect.list(values, "the values", (text) => expect.keptText(text, "a value"));
    this.#slot.toChange.setTexts(this.#number, named(name), texts);
  }

  /** Removes a property, and tells whether the node had it. */
  delete(name: string): boolean {
    if (!this.has(name)) return false;
    this.set(name, []);
    return true;
  }

  /** The points that a property names, as "D4"; none if the node lacks it. */
  points(name: string): string[] {
    return this.#raw.points(this.#number, named(name)) as string[];
  }

  /** Gives a property these points, as `setPoints("TR", ["D4"])` draws a triangle. */
  setPoints(name: string, points: Iterable<Move>): void {
    const actions = this.#slot.grid.actions(points, "the points");
    this.#slot.toChange.setPoints(this.#number, named(name), actions);
  }

  /** The texts on points, as `{ D4: "a" }`. Assign a whole object to change them. */
  get labels(): Readonly<Record<string, string>> {
    return Object.freeze(Object.fromEntries(this.#raw.labels(this.#number) as [string, string][]));
  }

  set labels(labels: Readonly<Record<string, string>>) {
    const entries = Object.entries(expect.plain(labels, "the labels", '{ D4: "a" }'));
    const actions = this.#slot.grid.actions(
      entries.map(([point]) => point),
      "the points",
    );
    const texts = entries.map(([, text]) => expect.keptText(text, "a label"));
    this.#slot.toChange.setLabels(this.#number, actions, texts);
  }

  /**
   * Adds a last child with a move, by default of the player whose turn it is, and returns it. An illegal
   * move throws. With no move the child is empty, as for a setup.
   */
  add(move?: Move, color?: Color): Node {
    const action = move === undefined ? undefined : this.#slot.grid.action(move);
    const mover = color === undefined ? 0 : expect.color(color);
    return nodeOf(this.#slot, this.#slot.toChange.add(this.#number, action, mover));
  }

  /** Removes the node and all below it. */
  remove(): void {
    this.#slot.toChange.remove(this.#number);
  }

  /** Makes the line through the node the main line. The other branches keep their order. */
  promote(): void {
    this.#slot.toChange.promote(this.#number);
  }
}
