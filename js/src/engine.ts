/**
 * The WebAssembly in use. Each entry of the package brings a module, and that of "flipko/records" can
 * do all that the other can. So it takes over if both are imported, and there is one class `Go`.
 */

import { Pool } from "./pool.js";
import type * as Full from "./wasm/records.js";
import type * as Basic from "./wasm/rules.js";

export type { RawGame } from "./wasm/rules.js";
export const games = new Pool(512);
export let engine: typeof Basic;
export let fullEngine: typeof Full | undefined;

/**
 * A module travels inside the script, and is compiled at once. No other way loads under every bundler
 * with no configuration: by default esbuild copies no files, and has no top-level `await`.
 */
function compile(glue: typeof Basic, base64: string): void {
  const chars = atob(base64);
  const module = new Uint8Array(chars.length);
  for (let index = 0; index < chars.length; index++) module[index] = chars.charCodeAt(index);
  glue.initSync({ module });
  games.parkAll();
  engine = glue;
}

export function startBasic(glue: typeof Basic, base64: string): void {
  if (!fullEngine) compile(glue, base64);
}

export function startFull(glue: typeof Full, base64: string): void {
  compile(glue, base64);
  fullEngine = glue;
}
