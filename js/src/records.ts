/**
 * All of "flipko", and game records: reading, editing and writing them, and their SVG.
 * @module
 */

import { startFull } from "./engine.js";
import * as glue from "./wasm/records.js";
import base64 from "./wasm/records_bytes.js";

startFull(glue, base64);

export { BadRecord } from "./errors.js";
export * from "./games.js";
export { Node } from "./records/node.js";
export { read, type ReadOptions } from "./records/read.js";
export { Record, type RecordDate, type RecordFormat, type RecordTexts } from "./records/record.js";
