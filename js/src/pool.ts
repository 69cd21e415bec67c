/**
 * Objects of the WebAssembly that nobody has to free.
 *
 * A finalizer would not do: none runs until the program yields, so a long loop would fill the
 * module's memory. Instead only the objects that were used lately live there. The others are parked:
 * JavaScript holds their saved bytes, which the garbage collector frees like any others.
 */

interface Raw {
  free(): void;
}

/** Holds two generations of objects, and parks the older one when the younger is full. */
export class Pool {
  generation = 0;
  #young: Slot<Raw>[] = [];
  #old: Slot<Raw>[] = [];
  readonly #size: number;

  constructor(size: number) {
    this.#size = size;
  }

  admit(slot: Slot<Raw>): void {
    if (this.#young.length === this.#size) this.#turnOver();
    this.#young.push(slot);
  }

  parkAll(): void {
    this.#turnOver();
    this.#turnOver();
  }

  #turnOver(): void {
    for (const slot of this.#old) {
      if (slot.generation !== this.generation) slot.park();
    }
    this.#old = this.#young;
    this.#young = [];
    this.generation += 1;
  }
}

/** One object, alive or parked. */
export abstract class Slot<R extends Raw> {
  /** The last one in which it was used. */
  generation = -1;
  #raw: R | undefined;
  readonly #pool: Pool;

  constructor(pool: Pool, raw: R) {
    this.#pool = pool;
    this.#raw = raw;
    this.#wake();
  }

  /** The object. It stays alive while fewer others are used than a generation has. */
  get raw(): R {
    return this.generation === this.#pool.generation ? (this.#raw as R) : this.#wake();
  }

  park(): void {
    const raw = this.#raw as R;
    this.save(raw);
    raw.free();
    this.#raw = undefined;
  }

  #wake(): R {
    this.#raw ??= this.load();
    // Marked first, so that making room does not park it.
    this.generation = this.#pool.generation;
    this.#pool.admit(this);
    this.generation = this.#pool.generation;
    return this.#raw;
  }

  protected abstract save(raw: R): void;
  protected abstract load(): R;
}
