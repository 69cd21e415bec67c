// The example page in Chromium, served by the command that the README gives.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, newPage, serve, start } from "./browser.js";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const MARKUP = `<img src=x onerror="document.title='run'">&amp;`;
// Black walls off the four columns A to D and White the three G to J. White's B5 is dead.
const WALLS = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => `E${row} F${row}`).join(" ");

describe("the example page", () => {
  let server, browser, desktop;

  before(async () => {
    server = await start("make", ["--old-file=js", "js-example", "PORT=0"], CHECKOUT);
    browser = await launch();
    desktop = await browser.newContext();
  });

  after(async () => {
    await browser?.close();
    server?.close();
  });

  async function visit(t, context = desktop, url = server.url) {
    const page = await newPage(t, context);
    await page.goto(url);
    const point = (name) => page.locator(`#board [value="${name}"]`);
    const button = (name) => page.getByRole("button", { name, exact: true });
    const text = (id) => page.locator(`#${id}`).innerText();
    const all = (selector, key) =>
      page.$$eval(selector, (found, key) => found.map((element) => element[key]), key);
    return {
      page,
      point,
      button,
      text,
      points: (word) => all(`#board .${word}`, "value"),
      count: () => all("#tallies tr:not([hidden])", "innerText"),
      focused: () => all(":focus", "ariaLabel"),
      /** Many moves at once, without the mouse's waits. */
      play: (moves) =>
        page.evaluate((moves) => {
          for (const move of moves) {
            const selector = move === "pass" ? "#pass" : `#board [value="${move}"]`;
            document.querySelector(selector).click();
          }
        }, moves.split(" ")),
      async begin(label) {
        await page.getByLabel("Kind of game").selectOption({ label });
        await button("New game").click();
      },
      async drop(name, content) {
        const dataTransfer = await page.evaluateHandle(
          ([name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([Uint8Array.from(bytes)], name));
            return transfer;
          },
          [name, [...Buffer.from(content)]],
        );
        await page.dispatchEvent("main", "drop", { dataTransfer });
      },
      async save() {
        const saving = page.waitForEvent("download");
        await button("Save").click();
        const sgf = await readFile(await (await saving).path(), "utf8");
        return sgf.replaceAll("\n", "");
      },
    };
  }

  test("is served on loopback alone", () => {
    assert.equal(new URL(server.url).hostname, "127.0.0.1");
  });

  test("says why a move is refused, and takes moves back", async (t) => {
    const { point, points, button, text, play } = await visit(t);
    await button("Take back").click();
    assert.match(await text("problem"), /no move/);
    await play("A2 A1 J9 B2 J8 C1");
    await point("J9").click();
    assert.match(await text("problem"), /J9.*occupied/);
    await play("B1 A1");
    assert.match(await text("problem"), /A1.*ko/);
    assert.equal(await text("status"), "White to play");
    assert.deepEqual(await points("white"), ["B2", "C1"]);
    await button("Take back").click();
    assert.deepEqual(await points("white"), ["B2", "A1", "C1"]);
    assert.equal(await text("problem"), "");
  });

  test("counts Go, lets the dead stones be corrected, and saves the record", async (t) => {
    const { page, point, points, button, text, play, count, save } = await visit(t);
    await play(`${WALLS} pass B5 pass`);
    await button("Pass").click();
    assert.deepEqual(await points("dead"), ["B5"]);
    assert.equal(await point("B5").getAttribute("aria-label"), "B5 white dead black-point");
    assert.equal(await text("status"), "Black wins by 3.5");
    const rows = ["Territory\t36\t27", "Prisoners\t1\t0", "Komi\t0\t6.5", "Total\t37\t33.5"];
    assert.deepEqual(await count(), rows);

    await point("B5").click();
    assert.deepEqual(await points("dead"), []);
    assert.match(await text("status"), /White wins/);
    await point("F1").click();
    assert.equal((await points("dead")).length, 9);
    await play("F9 B5 A1");
    assert.deepEqual(await points("dead"), ["B5"]);

    await page.getByLabel("Black", { exact: true }).fill("Zoë [3k]");
    const sgf = await save();
    assert.doesNotMatch(sgf, /PW/);
    for (const part of ["PB[Zoë [3k\\]]", "RE[B+3.5]", ";B[ei];W[fi]", "TB["]) {
      assert(sgf.includes(part), `${part} is not in ${sgf}`);
    }
    await button("Play on").click();
    assert.equal(await text("status"), "Black to play");
    assert.deepEqual(await points("dead"), []);
  });

  test("plays Reversi to its end", async (t) => {
    const { points, text, play, begin, count, save } = await visit(t);
    await begin("Reversi");
    assert.deepEqual(await points("legal"), ["d3", "c4", "f5", "e6"]);
    await play("a1");
    assert.match(await text("problem"), /a1.*flips no disc/);
    await play("pass");
    assert.match(await text("problem"), /may not pass/);
    // One of the shortest games.
    await play("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert.equal(await text("status"), "Black wins by 64");
    assert.deepEqual(await count(), ["Discs\t13\t0", "Empty squares\t51\t0", "Total\t64\t0"]);
    assert.match(await save(), /GM\[2\].*;B\[ef\];W\[fd\]/s);
  });

  test("says when a player of Reversi must pass", async (t) => {
    const { text, play, begin } = await visit(t);
    await begin("Reversi");
    await play("d3 c3 b3 b2 f5 a3 a1 c1");
    assert.equal(await text("status"), "Black must pass");
    await play("pass");
    assert.equal(await text("status"), "White to play");
  });

  test("steps through a dropped record, whose words stay text", async (t) => {
    const { page, points, button, text, play, drop } = await visit(t);
    await play("E5");
    const first = `(;SZ[7:5]PB[${MARKUP}]PW[Bo]RE[W+R]AB[aa];W[ba]C[${MARKUP}];B[cc];W[ab])`;
    await drop("three.sgf", `${first}(;SZ[9];B[aa];W[aa])(;GM[2]SZ[8];B[fe])`);
    await button("Next").click();
    assert.equal(await text("status"), `${MARKUP} – Bo W+R`);
    assert.equal(await text("comment"), MARKUP);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual([await points("black"), await points("white")], [["A5"], ["B5"]]);

    await page.getByRole("slider").press("End");
    await button("Next").click();
    assert.equal(await text("hint"), "Move 3: White A4");
    assert.deepEqual(await points("black"), ["C3"]);
    await button("Previous").click();
    await play("G1");
    assert.deepEqual(await points("black"), ["A5", "C3"]);

    await page.getByRole("combobox", { name: "Record" }).selectOption({ index: 1 });
    await button("Next").click();
    assert.deepEqual(await points("black"), ["e4", "d5", "e5", "f5"]);
    await button("Back to the game").click();
    assert.deepEqual([await points("black"), await points("white")], [["E5"], []]);
  });

  test("opens a chosen file in its own encoding, and again", async (t) => {
    const { page, button, text } = await visit(t);
    const buffer = Buffer.from("(;CA[Shift_JIS]SZ[9]PB[\x8d\x95];B[cc])", "latin1");
    for (let round = 0; round < 2; round++) {
      const choosing = page.waitForEvent("filechooser");
      await button("Open a record").press("Enter");
      await (await choosing).setFiles({ name: "a.sgf", mimeType: "text/plain", buffer });
      await button("Next").waitFor();
      assert.equal(await text("status"), "黒 – White");
      await button("Back to the game").click();
    }
  });

  test("loses nothing to a bad file, a reload or a slip on New game", async (t) => {
    const { page, points, button, text, play, drop } = await visit(t);
    await play(`${WALLS} pass B5 pass pass B5`);
    await page.getByLabel("White", { exact: true }).fill(MARKUP);
    const state = async () => [await text("status"), await points("white"), await points("dead")];
    const kept = await state();

    for (const [name, content, why] of [
      ["empty.sgf", "", /./],
      ["<b>photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), /./],
      ["illegal.sgf", "(;SZ[9];B[aa];W[aa])", /move 2.*occupied/],
    ]) {
      await drop(name, content);
      await page.getByRole("alert").getByText(`${name}: `).waitFor();
      assert.match((await text("problem")).slice(name.length + 2), why);
      assert.deepEqual(await state(), kept);
    }

    page.once("dialog", (dialog) => dialog.dismiss());
    await button("New game").click();
    await page.reload();
    assert.deepEqual(await state(), kept);
    assert.equal(await page.getByLabel("White", { exact: true }).inputValue(), MARKUP);

    page.once("dialog", (dialog) => dialog.accept());
    await button("New game").click();
    assert.deepEqual(await state(), ["Black to play", [], []]);
  });

  test("works by keyboard alone", async (t) => {
    const { page, points, text, focused } = await visit(t);
    const press = async (keys) => {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    };
    await press("Tab ArrowLeft ArrowUp ArrowRight ArrowDown Enter ArrowDown Space");
    assert.deepEqual([await points("black"), await points("white")], [["B8"], ["B7"]]);
    assert.deepEqual(await focused(), ["B7 white last"]);
    await press("Tab Enter Enter");
    assert.match(await text("status"), /wins/);
    // Pass has gone, and the focus has not gone with it.
    assert.equal(await page.locator(":focus").innerText(), "Save");
    await press("Shift+Tab Shift+Tab Shift+Tab");
    assert.match((await focused())[0], /^B7/);
  });

  test("fits a phone and works by touch, with no bundler", async (t) => {
    const files = await serve(`${CHECKOUT}js`);
    t.after(files.close);
    const phone = await browser.newContext(PHONE);
    const url = `${files.url}example/index.html`;
    const { page, point, points, button, begin, drop } = await visit(t, phone, url);
    const width = () => page.locator("html").evaluate((html) => html.scrollWidth);
    await begin("Go 19×19, Japanese");
    await point("T1").tap();
    await point("S1").tap();
    await button("Take back").tap();
    assert.deepEqual([await points("black"), await points("white")], [["T1"], []]);
    assert.equal(await width(), PHONE.viewport.width);

    await drop("wide.sgf", `(;SZ[25]PB[${"W".repeat(200)}]C[${"W".repeat(200)}])`);
    await button("Next").waitFor();
    assert.equal(await width(), PHONE.viewport.width);
  });
});
