// SGF text to a tree, and a visit to each of its nodes.

import { isUtf8 } from "node:buffer";

import sabaki from "@sabaki/sgf";
import { read } from "flipko/records";
import wgo from "wgo";

import { bytesOf, rowsOf } from "./data.js";
import { compare } from "./timing.js";

const colorIn = (properties) => ("B" in properties ? 1 : "W" in properties ? -1 : 0);

const flipko = (name, options) => ({
  name,
  roots: (text) => read(text, { ...options, warn() {} }).map((record) => record.root),
  colorOf: (node) => node.move?.[0] ?? 0,
});

const OURS = [
  flipko("flipko, with check: false", { check: false }),
  flipko("flipko, which by default also replays the main line", {}),
];

const PEERS = [
  {
    name: "wgo",
    roots: (text) =>
      new wgo.SGFParser(text).parseCollection().map((tree) => wgo.KifuNode.fromJS(tree)),
    colorOf: (node) => colorIn(node.properties),
  },
  {
    name: "@sabaki/sgf",
    roots: (text) => sabaki.parse(text),
    colorOf: (node) => colorIn(node.data),
  },
];

/** Reads `text`, asks each node for its move and its children, and sums up the answers. */
function visit({ roots, colorOf }, text) {
  const waiting = [...roots(text)];
  let checksum = 0;
  for (let visited = 1; waiting.length > 0; visited += 1) {
    const node = waiting.pop();
    checksum += visited * (colorOf(node) + 2);
    for (const child of node.children) waiting.push(child);
  }
  return checksum;
}

/** Whether every reader accepts `text`, and the peers find the same tree in it. */
function isCommonGround(text) {
  try {
    for (const { roots } of OURS) roots(text);
    return new Set(PEERS.map((peer) => visit(peer, text))).size === 1;
  } catch {
    return false;
  }
}

/** Reads the test data's Go records, from strings. */
export function trees() {
  const files = new Set(rowsOf("go/expected.tsv").map(({ file }) => `go/${file}`));
  const texts = [...files].map(bytesOf).filter(isUtf8).map(String).filter(isCommonGround);
  const kilobytes = Buffer.byteLength(texts.join("")) / 1000;
  const side = (reader) => ({
    name: reader.name,
    run: () => texts.reduce((total, text) => total + visit(reader, text), 0),
    checksum: (total) => total,
  });
  compare({
    title: `SGF to a tree: ${texts.length} of ${files.size} files, ${Math.round(kilobytes)} kB`,
    unit: "a kB",
    count: kilobytes,
    ours: OURS.map(side),
    peers: PEERS.map(side),
  });
}
