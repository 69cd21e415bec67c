/**
 * The rules of Go and Reversi. "flipko/records" has all this too, and reads and writes records.
 * @module
 */

import { startBasic } from "./engine.js";
import * as glue from "./wasm/rules.js";
import base64 from "./wasm/rules_bytes.js";

startBasic(glue, base64);

export * from "./games.js";
