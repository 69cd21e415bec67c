/** Go rules as data. */

import { engine } from "./engine.js";
import * as expect from "./expect.js";

/** A rule set. Start from a named one and change any field: `{ ...Rules.named("aga"), ko: "simple" }`. */
export interface Rules {
  /** The name of the set that it was made from; a game's `rules` have null if none equals them. */
  readonly name?: string | null;
  /** Which repetitions are forbidden. */
  readonly ko: "simple" | "positional" | "situational";
  /** Whether suicide of several stones is allowed. */
  readonly suicide: boolean;
  /** What counts at the end. */
  readonly scoring: "area" | "territory";
  /** White's extra points, a multiple of 0.5. */
  readonly komi: number;
  /** White's points for a handicap. */
  readonly compensation: "none" | "per_stone" | "per_stone_after_first";
  /** Where handicap stones go by custom. */
  readonly placement: "fixed" | "free";
}

/** The name of a rule set. Letter case does not matter, and records' spellings are found too. */
export type RulesName =
  | "japanese"
  | "korean"
  | "chinese"
  | "chinese-ogs"
  | "chinese-kgs"
  | "aga"
  | "new-zealand"
  | "tromp-taylor"
  | (string & {});

export const Rules = Object.freeze({
  /** The set called "japanese", "aga", "tromp-taylor" and so on. */
  named(name: RulesName): Rules {
    return Object.freeze(engine.namedRules(expect.text(name, "the name of the rules")) as Rules);
  },
});

const FIELDS = ["name", "ko", "suicide", "scoring", "komi", "compensation", "placement"];

/** @internal A copy whose fields have their types. The WebAssembly checks their values. */
export function checkedRules(given: unknown): Rules {
  if (typeof given === "string") return Rules.named(given);
  const rules = expect.options(given as Rules, "the rules", FIELDS);
  return {
    name: expect.optional(expect.text, rules.name, "name"),
    ko: expect.text(rules.ko, "ko"),
    suicide: expect.flag(rules.suicide, "suicide"),
    scoring: expect.text(rules.scoring, "scoring"),
    komi: expect.number(rules.komi, "komi"),
    compensation: expect.text(rules.compensation, "compensation"),
    placement: expect.text(rules.placement, "placement"),
  } as Rules;
}
