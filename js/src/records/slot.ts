/** A record in the WebAssembly or parked, and the nodes that have been handed out. */

import { FlipkoError } from "../errors.js";
import { Grid } from "../grid.js";
import { Pool, Slot } from "../pool.js";
import type { Rules } from "../rules.js";
import { RawRecord } from "../wasm/records.js";

const records = new Pool(32);

/** What `read` was told, which its records go on using. */
export interface Context {
  /** Those that replace the record's own. */
  rules?: Rules;
  warn: (message: string) => void;
}

export const DEFAULT_CONTEXT: Context = { warn: (message) => console.warn(`flipko: ${message}`) };

/** Where a node is. Its number is -1 once it is known to have been removed. */
export interface Place {
  number: number;
  readonly node: unknown;
}

export class RecordSlot extends Slot<RawRecord> {
  readonly grid: Grid;
  readonly context: Context;
  /** By number. Loading numbers the nodes in the order of the file. */
  places: (Place | undefined)[] = [];
  /** Whether its nodes may have other numbers than loading would give them. */
  #isRenumbered = false;
  #saved = new Uint8Array();
  #hasLostBytes = false;
  #hasWarned = false;

  constructor(raw: RawRecord, context: Context) {
    super(records, raw);
    this.grid = Grid.of(raw.gridKey());
    this.context = context;
  }

  /** `raw`, for a call that may change the record. */
  get toChange(): RawRecord {
    const { raw } = this;
    this.#isRenumbered = true;
    return raw;
  }

  copy(): RecordSlot {
    const twin = new RecordSlot(this.raw.copy(), this.context);
    twin.#isRenumbered = this.#isRenumbered;
    return twin;
  }

  /** The number of a node, for the `raw` of this moment. */
  numberOf(place: Place): number {
    if (place.number < 0) throw new FlipkoError("the node has been removed from its record");
    return place.number;
  }

  /** To be called before a game is counted. */
  warnOfUnknownRules(): void {
    if (this.#hasWarned || this.context.rules) return;
    if ((this.raw.facts() as { hasUnknownRules: boolean }).hasUnknownRules) {
      this.#hasWarned = true;
      const rules = JSON.stringify(this.raw.text("rules"));
      this.context.warn(
        `the rules ${rules} are unknown, so the count may be wrong: give read() rules`,
      );
    }
  }

  protected save(raw: RawRecord): void {
    this.#saved = raw.save() as Uint8Array<ArrayBuffer>;
    this.#hasLostBytes = raw.hasLostBytes();
    if (this.#isRenumbered && this.places.length > 0) this.#renumber(raw.nodes());
    this.#isRenumbered = false;
  }

  protected load(): RawRecord {
    return RawRecord.load(this.#saved, this.context.rules, this.#hasLostBytes);
  }

  /** Numbers the nodes in this order. Those that it lacks have been removed. */
  #renumber(order: Uint32Array): void {
    const { places } = this;
    this.places = Array.from(order, (number) => places[number]);
    for (const place of places) if (place) place.number = -1;
    this.places.forEach((place, number) => place && (place.number = number));
  }
}
