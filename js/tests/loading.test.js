// The packed tarball, installed outside the checkout, loads everywhere with no configuration.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { launch, newPage, serve, start } from "./browser.js";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const tool = (name) => inPackage(`node_modules/.bin/${name}`);
const { version } = JSON.parse(readFileSync(inPackage("package.json")));

// Each program prints one line of JSON, wherever it runs.
const PROGRAMS = {
  rules: {
    source: `
      import { Go, Reversi, version } from "flipko";
      const game = new Go({ size: 9 });
      game.replay(["A2", "A1", "B1"]);
      let reason;
      try { game.play("A1"); } catch (error) { reason = error instanceof Error && error.reason; }
      console.log(JSON.stringify([version, game.lastTaken, reason, new Reversi().legalMoves()]));`,
    expected: [version, ["A1"], "suicide", ["d3", "c4", "f5", "e6"]],
  },
  records: {
    source: `
      import { Go, read } from "flipko/records";
      const ascii = (text) => new TextEncoder().encode(text);
      const bytes = [...ascii("(;CA[Shift_JIS]SZ[9]PB["), 0x8d, 0x95, ...ascii("];B[cc])")];
      const [record] = read(Uint8Array.from(bytes));
      console.log(JSON.stringify([record.blackName, record.moves, record.game() instanceof Go]));`,
    expected: ["黒", [[1, "C7"]], true],
  },
  // The game is older than the second entry.
  both: {
    source: `
      import { Go } from "flipko";
      const game = new Go({ size: 9 });
      game.play("C7");
      import("flipko/records").then((records) => {
        game.play("G3");
        const moves = new records.Record(game).write("sgf").match(/;[BW]\\[..\\]/g);
        console.log(JSON.stringify([records.Go === Go, moves, game.svg().includes("<svg")]));
      });`,
    expected: [true, [";B[cc]", ";W[gg]"], true],
  },
};

const TYPED = `
  import { BLACK, FlipkoError, Go, Reversi, Rules, type Game } from "flipko";
  import { Record, read } from "flipko/records";
  const go = new Go({ size: [9, 13], rules: { ...Rules.named("aga"), ko: "simple" } });
  const games: Game[] = [go, new Reversi(), read("(;)")[0].game()];
  try {
    go.play([3, 3], BLACK);
  } catch (error) {
    if (error instanceof FlipkoError) error.reason satisfies string;
  }
  go.board satisfies Int8Array;
  go.hash satisfies bigint;
  go.score().margin satisfies number;
  new Record(games[0], { blackName: "Ann" }).write("sgf") satisfies string;
`;
const MISTYPED = [
  `import { Go, Reversi } from "flipko";`,
  `import { read } from "flipko/records";`,
  `new Go({ sise: 9 });`,
  `new Go().play(true);`,
  `new Go().turn = 1;`,
  `new Go().verdict.winner;`,
  `new Reversi().estimate();`,
  `read(19);`,
];

describe("the installed package", () => {
  let project, browser, context, files;
  const write = (name, text) => writeFileSync(join(project, name), text);
  const run = (command, ...args) => promisify(execFile)(command, args, { cwd: project });
  const html = (body) =>
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${body}`;
  const script = (source) => html(`<script type="module">${source}</script>`);
  const worker = (path) => `new Worker(new URL("${path}", import.meta.url), { type: "module" });`;

  before(async () => {
    project = mkdtempSync(join(tmpdir(), "flipko-"));
    write("package.json", `{ "type": "module" }`);
    const tarball = inPackage(`../dist/flipko-${version}.tgz`);
    const flags = ["--offline", "--no-audit", "--no-update-notifier", "--cache=.cache"];
    await run("npm", "install", ...flags, tarball);
    for (const [name, { source }] of Object.entries(PROGRAMS)) write(`${name}.js`, source);
    files = await serve(project);
    browser = await launch();
    context = await browser.newContext();
  });

  after(async () => {
    await browser?.close();
    files?.close();
    rmSync(project, { recursive: true });
  });

  async function printedByPage(t, url) {
    const page = await newPage(t, context);
    const isJson = (message) => /^\[["[t]/.test(message.text());
    const printed = page.waitForEvent("console", isJson);
    const thrown = new Promise((_, reject) => page.on("pageerror", reject));
    const [message] = await Promise.all([Promise.race([printed, thrown]), page.goto(url)]);
    return JSON.parse(message.text());
  }

  async function printedByNode(...args) {
    const { stdout, stderr } = await run(process.execPath, ...args);
    assert.equal(stderr, "");
    return JSON.parse(stdout);
  }

  async function bundle(...args) {
    const { stderr } = await run(tool("esbuild"), "--bundle", "--log-level=warning", ...args);
    assert.equal(stderr, "");
  }

  for (const [name, { source, expected }] of Object.entries(PROGRAMS)) {
    const byPath = source
      .replace(`"flipko"`, `"./node_modules/flipko/dist/index.js"`)
      .replace(`"flipko/records"`, `"./node_modules/flipko/dist/records.js"`);

    test(`${name}: in Node`, async () => {
      assert.deepEqual(await printedByNode(`${name}.js`), expected);
    });

    test(`${name}: in a worker of Node`, async () => {
      write("thread.js", `import { Worker } from "node:worker_threads"; ${worker(`${name}.js`)}`);
      assert.deepEqual(await printedByNode("thread.js"), expected);
    });

    test(`${name}: in a plain module script`, async (t) => {
      write("plain.html", script(byPath));
      assert.deepEqual(await printedByPage(t, `${files.url}plain.html`), expected);
    });

    test(`${name}: in a module worker`, async (t) => {
      write("worker.js", byPath);
      write("worker.html", script(worker("worker.js")));
      assert.deepEqual(await printedByPage(t, `${files.url}worker.html`), expected);
    });

    test(`${name}: bundled by esbuild for a browser`, async (t) => {
      await bundle(`${name}.js`, "--outfile=bundle.js");
      write("bundle.html", html(`<script src="bundle.js"></script>`));
      assert.deepEqual(await printedByPage(t, `${files.url}bundle.html`), expected);
    });

    test(`${name}: bundled by esbuild for Node`, async () => {
      await bundle(`${name}.js`, "--platform=node", "--outfile=bundle.cjs");
      assert.deepEqual(await printedByNode("bundle.cjs"), expected);
    });

    test(`${name}: built by Vite`, async (t) => {
      write("index.html", script(`import "./${name}.js";`));
      await run(tool("vite"), "build");
      const built = await serve(join(project, "dist"));
      t.after(built.close);
      assert.deepEqual(await printedByPage(t, `${built.url}index.html`), expected);
    });
  }

  test("it carries its licences, and those of its crates", () => {
    const text = (name) => readFileSync(join(project, "node_modules/flipko", name), "utf8");
    assert.match(text("LICENSE-MIT"), /Permission is hereby granted/);
    assert.match(text("THIRD-PARTY-NOTICES"), /WHATWG \(Apple, Google, Mozilla, Microsoft\)/);
  });

  test("in a worker that Vite has built", async (t) => {
    write("index.html", script(worker("./records.js")));
    await run(tool("vite"), "build");
    const built = await serve(join(project, "dist"));
    t.after(built.close);
    assert.deepEqual(await printedByPage(t, `${built.url}index.html`), PROGRAMS.records.expected);
  });

  test("under Vite's development server", async (t) => {
    for (const name in PROGRAMS) write(`dev-${name}.html`, script(`import "./${name}.js";`));
    const server = await start(tool("vite"), ["--host=127.0.0.1", "--port=0"], project);
    try {
      for (const [name, { expected }] of Object.entries(PROGRAMS)) {
        await t.test(name, async (t) => {
          assert.deepEqual(await printedByPage(t, `${server.url}dev-${name}.html`), expected);
        });
      }
    } finally {
      server.close();
    }
  });

  /** The places where `tsc` finds fault, as "file:line". */
  async function typeErrors(...args) {
    write("typed.ts", TYPED);
    write("mistyped.ts", MISTYPED.join("\n"));
    const flags = ["--strict", "--noEmit", "--target", "es2022", "--skipDefaultLibCheck"];
    const checking = run(tool("tsc"), ...flags, ...args, "typed.ts", "mistyped.ts");
    const { stdout } = await checking.catch((failure) => failure);
    const errors = stdout.split("\n").filter((line) => /^\S/.test(line));
    return errors.map((line) => line.replace(/^(mistyped\.ts)\((\d+),.*/, "$1:$2"));
  }
  const wrongLines = MISTYPED.map((_, index) => `mistyped.ts:${index + 1}`).slice(2);

  test("its types serve strict TypeScript for Node, with no DOM", async () => {
    assert.deepEqual(await typeErrors("--module", "nodenext", "--lib", "es2022"), wrongLines);
  });

  test("its types serve strict TypeScript for a bundler, and the example page", async () => {
    cpSync(inPackage("example"), join(project, "example"), { recursive: true });
    const resolution = ["--module", "esnext", "--moduleResolution", "bundler"];
    assert.deepEqual(await typeErrors(...resolution, "--checkJs", "example/main.js"), wrongLines);
  });
});
