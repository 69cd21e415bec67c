// The page that `flipko show` writes, in Chromium: on a screen, on a phone and in print.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { Go, read, Record, Reversi, Rng } from "flipko/records";

import { launch, newPage } from "./browser.js";
import { BUILT, needs } from "./support.js";

const COMMAND = join(BUILT, "flipko");
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const HOSTILE = `</script><img src=x onerror="document.title='run'"> & <!-- 二眼`;
const PROBLEM = `(;AB[aq][bq][cq][dq][eq][er][es]AW[ar][br][cr][dr][ds]C[Black to kill.]
  (;B[bs]C[Right.])(;B[cs];W[bs]C[Wrong.]))`;

/** 120 random moves, with a comment on every tenth, marks on one, and a variation with another in it. */
function lesson(game) {
  const rng = new Rng(1);
  while (game.moveCount < 120 && !game.isOver) game.play(game.randomMove(rng));
  const record = new Record(game, { blackName: HOSTILE, event: HOSTILE, result: "B+R" });
  const nodes = record.mainLine();
  nodes.forEach((node, at) => at % 10 === 0 && node.set("C", `Remark ${at}.`));
  nodes[1].set("C", HOSTILE);
  nodes[7].setPoints("TR", [nodes[7].move[1]]);
  const other = (node) =>
    node.add(
      node
        .game()
        .legalMoves()
        .find((it) => it !== node.children[0]?.move[1]),
    );
  const variation = other(nodes[20]);
  other(variation).set("C", "Outer.");
  other(variation).set("C", "Inner.");
  return record;
}

/** The stones of the page's board, as a game's `board` has them. */
function stonesOn(page, side) {
  return page.evaluate((side) => {
    const board = Array(side * side).fill(0);
    for (const stone of document.querySelectorAll('#board g > circle[stroke="#161616"]')) {
      const { e, f } = stone.parentNode.transform.baseVal[0].matrix;
      board[((f - 24) / 32) * side + (e - 24) / 32] =
        stone.getAttribute("fill") === "#fff" ? -1 : 1;
    }
    return board;
  }, side);
}

/** The place of a point on the screen, found by the board's own coordinates. */
async function placeOf(page, point) {
  const middle = async (text) => {
    const box = await page.locator("#board").getByText(text, { exact: true }).first().boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  return [(await middle(point[0]))[0], (await middle(point.slice(1)))[1]];
}

describe("the page of flipko show", needs(COMMAND), () => {
  let browser, folder;
  let pages = 0;
  before(async () => {
    browser = await launch();
    folder = mkdtempSync(join(tmpdir(), "flipko-page-"));
  });
  after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  async function shown(t, input, options = {}) {
    const path = join(folder, `${pages++}.html`);
    execFileSync(COMMAND, ["show", "-o", path], { input });
    const page = await newPage(t, await browser.newContext(options));
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(path).href);
    assert.equal(requests.length, 1);
    return page;
  }
  const textOf = (page, id) => page.locator(`#${id}`).textContent();

  for (const [name, start] of [
    ["Go", new Go({ size: 13 })],
    ["Reversi", new Reversi()],
  ]) {
    test(`the arrow keys go through every board of ${name}`, async (t) => {
      const record = lesson(start);
      const page = await shown(t, record.write());
      for (const node of read(record.write())[0].mainLine()) {
        assert.deepEqual(await stonesOn(page, record.width), [...node.game().board]);
        assert.equal(await textOf(page, "text"), node.get("C") ?? "");
        assert.equal(/Result/.test(await textOf(page, "caption")), node.children.length === 0);
        await page.keyboard.press("ArrowRight");
      }
      await page.keyboard.press("Home");
      assert.deepEqual(await stonesOn(page, record.width), [...record.game(0).board]);
    });
  }

  test("on a phone, a finger steps and takes a variation", async (t) => {
    const record = lesson(new Go());
    const fork = record.mainLine()[20];
    const page = await shown(t, record.write(), PHONE);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await page.getByLabel("Ten on").tap();
    await page.getByLabel("Ten on").tap();
    await page.touchscreen.tap(...(await placeOf(page, fork.children[1].move[1])));
    await page.getByRole("button", { name: "Variation" }).tap();
    assert.equal(await textOf(page, "text"), "Inner.");
    assert.deepEqual(await stonesOn(page, 19), [...fork.children[1].children[1].game().board]);
    await page.keyboard.press("ArrowUp");
    assert.equal(await textOf(page, "text"), "Outer.");
    assert.doesNotMatch(await textOf(page, "caption"), /Result/);
  });

  test("names and comments stay text", async (t) => {
    const page = await shown(t, lesson(new Go()).write());
    await page.getByLabel("Next").click();
    assert.equal(await textOf(page, "text"), HOSTILE);
    assert.equal(await page.title(), `${HOSTILE} against White`);
    assert.equal((await textOf(page, "handout")).split(HOSTILE).length - 1, 3);
    assert.equal(await page.locator("img").count(), 0);
  });

  test("a problem starts unsolved and cropped, and a click follows its branch", async (t) => {
    const page = await shown(t, PROBLEM);
    assert.doesNotMatch(await page.locator("body").innerText(), /Right|Wrong|B1|C1/);
    assert.equal(await page.locator("#board").getByText("19").count(), 0);
    await page.mouse.click(...(await placeOf(page, "A1")));
    assert.match(await textOf(page, "caption"), /no such move/);
    await page.mouse.click(...(await placeOf(page, "C1")));
    await page.mouse.click(...(await placeOf(page, "B1")));
    assert.equal(await textOf(page, "text"), "Wrong.");
  });

  test("a collection has a list, also when its problems are one tree", async (t) => {
    const second = PROBLEM.replace("Black to kill.", "Again.");
    for (const input of [PROBLEM + second, `(;${PROBLEM}${second})`]) {
      const page = await shown(t, input);
      await page.getByRole("link", { name: "Problem 2" }).click();
      await page.locator("#text", { hasText: "Again." }).waitFor();

      await page.emulateMedia({ media: "print" });
      const order =
        /Problem 1[^]*Problem 2[^]*Again[^]*Answers[^]*Right[^]*Wrong[^]*Right[^]*Wrong/;
      assert.match(await page.locator("body").innerText(), order);
      assert.equal(String(await page.pdf()).match(/\/Type \/Page\b/g).length, 2);
    }
  });

  test("printed, a game is figures of fifty moves with all comments and variations", async (t) => {
    const page = await shown(t, lesson(new Go()).write(), { javaScriptEnabled: false });
    await page.emulateMedia({ media: "print" });
    assert.deepEqual(await page.locator("figcaption > b").allInnerTexts(), [
      "Moves 1 to 50",
      "After move 7",
      "Variation 1, in place of move 21. Moves 1 to 2",
      "Variation 2, in place of move 2 of variation 1. Moves 1 to 2",
      "Moves 51 to 100",
      "Moves 101 to 120. Result: B+R",
    ]);
    const text = await page.locator("body").innerText();
    for (let at = 10; at <= 120; at += 10) assert.ok(text.includes(`${at}. Remark ${at}.`), at);
    assert.match(text, /Remark 0[^]*2\. Outer[^]*2\. Inner/);
    assert.equal(await page.locator("#viewer").isVisible(), false);
  });
});
