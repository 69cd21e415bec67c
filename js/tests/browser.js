// Chromium, and servers on loopback, for the tests that need a browser.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { chromium } from "playwright-core";

const TIMEOUT = 15_000;
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Starts the `chromium` on PATH, or the program that CHROMIUM names. It can reach only loopback. */
export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(executablePath, "these tests need `chromium` on PATH, or a browser's path in CHROMIUM");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
}

/** A page that is closed after test `t`, which fails if the page has logged an error or a warning. */
export async function newPage(t, context) {
  const page = await context.newPage();
  page.setDefaultTimeout(TIMEOUT);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (["error", "warning"].includes(message.type())) faults.push(message.text());
  });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** Serves the files of a folder as they are. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    try {
      const body = await readFile(join(folder, pathname));
      response.writeHead(200, { "content-type": TYPES[extname(pathname)] ?? "text/plain" });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

/** Runs a command that serves pages, until it has printed its address. */
export function start(command, args, cwd) {
  const child = spawn(command, args, { cwd });
  const close = () => child.kill();
  return new Promise((resolve, reject) => {
    let output = "";
    let errors = "";
    child.stderr.on("data", (data) => (errors += data));
    child.stdout.on("data", (data) => {
      output += data;
      const url = stripVTControlCharacters(output).match(/http:\/\/\S+(?=\s)/)?.[0];
      if (url) resolve({ url, close });
    });
    child.on("error", reject);
    child.on("exit", () =>
      reject(new Error(`${command} ended without serving:\n${output}${errors}`)),
    );
  });
}
