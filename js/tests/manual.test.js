// The programs of the manual run: today's, and those of each release.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

import { ROOT } from "./support.js";

/** The `js` blocks of a page. One that imports flipko starts a program, and any other goes on. */
function programsOf(page) {
  const programs = [];
  for (const [, block] of readFileSync(join(ROOT, page), "utf8").matchAll(
    /^```js\n([^]*?)^```/gm,
  )) {
    programs.push(/from "flipko/.test(block) ? block : (programs.pop() ?? "") + block);
  }
  return programs;
}

const released = readdirSync(join(ROOT, "tests/released"), { recursive: true })
  .filter((path) => /manual\/(javascript|npm)\.md$/.test(path))
  .map((path) => join("tests/released", path));

for (const page of ["docs/javascript.md", "js/README.md", ...released]) {
  test(`the programs of ${page} run`, (context) => {
    const cwd = mkdtempSync(join(tmpdir(), "flipko-manual-"));
    context.after(() => rmSync(cwd, { recursive: true }));
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(join(ROOT, "js"), join(cwd, "node_modules/flipko"));
    const home = released.includes(page) ? dirname(page) : ".";
    cpSync(join(ROOT, home, "examples"), join(cwd, "examples"), { recursive: true });

    const programs = programsOf(page);
    assert.notEqual(programs.length, 0);
    for (const input of programs) {
      const { status, stderr } = spawnSync(process.execPath, ["--input-type=module"], {
        cwd,
        input,
      });
      assert.equal(status, 0, `${input}\n${stderr}`);
    }
  });
}
