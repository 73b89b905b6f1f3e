// The exported pages, made by the real binary and used in Chromium. Set CHROMIUM if that has another name.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "ripplemaze-"));
const browser = await chromium.launch({
  executablePath: execFileSync("which", [process.env.CHROMIUM ?? "chromium"], { encoding: "utf8" }).trim(),
});
/** @type {string[]} */
const mishaps = [];

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };
const HOSTILE = "</script><img src=x onerror=alert(1)>&amp;";
const LESSON = `title = '${HOSTILE}'
[[page]]
text = '${HOSTILE} \`${HOSTILE}\`'
[[page]]
rows = '''
A..#.
.#...
...#B
'''
search = "one-way"
at = "layer 1"
predict = true
text = "Guess."
reveal = "Now {waiting} wait."
[[page]]
search = "one-way"
grain = "cell"
at = "cell 1"
predict = "cell"
text = "Which?"
[[page]]
search = "one-way"
play-from = "start"
at = "layer 3"
text = "Watch."
`;
writeFileSync(join(folder, "lesson.toml"), LESSON);

/** @param {string[]} args */
function ripplemaze(...args) {
  return execFileSync(join(target, "debug", "ripplemaze"), args, { cwd: folder, encoding: "utf8" });
}

/**
 * Exports a page, lets `use` have it, and fails if it has thrown, complained or fetched anything.
 * @param {string[]} args
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions} device
 */
async function withPage(args, use, device = {}) {
  ripplemaze("export", ...args, "--force", "-o", "page.html");
  const address = pathToFileURL(join(folder, "page.html")).href;
  const page = await browser.newPage(device);
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("console", (message) => mishaps.push(message.text()));
  page.on("request", (request) => request.url() === address || mishaps.push(request.url()));
  await page.goto(address);
  await use(page);
  await page.close();
  assert.deepEqual(mishaps.splice(0), []);
}

/**
 * The text that shows in that part of the open page.
 * @param {Page} page
 * @param {string} selector
 */
async function shown(page, selector) {
  return (await page.locator(`section:not([hidden]) ${selector}`).innerText()).trim();
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * @param {Page} page
 * @param {string} name
 */
function cell(page, name) {
  return page.getByRole("checkbox", { name });
}

test("keys step both ways, and a frame looks the same however it is reached", () =>
  withPage(["sample"], async (page) => {
    const picture = () => page.locator("figure").screenshot();
    const start = await picture();
    await press(page, "ArrowRight");
    const first = await picture();
    assert.match(await shown(page, ".narration"), /^C takes a step and reaches 3 new cells/);
    assert.notDeepEqual(first, start);
    await press(page, "End");
    assert.match(await shown(page, ".narration"), /^Answer: 3 minutes/);
    await press(page, "Home", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowLeft");
    assert.deepEqual(await picture(), first);
  }));

test("the mouse plays, pauses and scrubs", () =>
  withPage(["haunted-hall"], async (page) => {
    const time = page.locator("#time");
    await page.clock.install();
    await page.click("#play");
    await page.clock.runFor(2000);
    await page.click("#play");
    const paused = await time.inputValue();
    await page.clock.runFor(2000);
    assert.ok(Number(paused) > 0);
    assert.equal(await time.inputValue(), paused);
    const track = await time.boundingBox();
    assert.ok(track);
    await page.mouse.click(track.x + track.width - 2, track.y + track.height / 2);
    assert.match(await shown(page, ".narration"), /^Answer: /);
  }));

test("a prediction is answered by keyboard, and marked with the engine's reasons", () =>
  withPage(["--lesson", "lesson.toml"], async (page) => {
    await press(page, "PageDown", "ArrowRight", " ", "ArrowDown", " ", "Enter");
    assert.equal(await shown(page, ".text"), "Now 2 wait.");
    assert.equal(await shown(page, ".tally"), "1 right, 1 missed, 1 wrong.");
    assert.equal(await shown(page, "ul[data-mark=missed]"), "(2,0) missed: one step from (1,0)");
    assert.equal(await shown(page, "ul[data-mark=wrong]"), "(1,2) wrong: no step from the cells taken");
  }));

test("a clicker reveals without a score, and a page plays up to its moment", () =>
  withPage(["--lesson", "lesson.toml"], async (page) => {
    await press(page, "PageDown", "PageDown");
    assert.match(await shown(page, ".narration"), /reaches 2 new cells: \(0,2\) and \(2,0\)/);
    assert.ok(await page.locator("section:not([hidden]) .tally").isHidden());
    await page.clock.install();
    await press(page, "PageDown", "PageDown", "PageDown");
    await page.clock.runFor(20_000);
    assert.equal(await shown(page, ".clock"), "layer 3");
    await press(page, "PageUp");
    assert.equal(await shown(page, ".text"), "Which?");
  }));

test("on a phone, taps turn pages and choose one cell", () =>
  withPage(
    ["--lesson", "lesson.toml"],
    async (page) => {
      for (const _ of ["past the text", "reveal", "on"]) await page.tap("#next");
      await cell(page, "(1,0)").tap();
      await cell(page, "(0,1)").tap();
      await page.tap("#next");
      assert.equal(await shown(page, ".tally"), "1 right, 0 missed, 0 wrong.");
    },
    PHONE,
  ));

test("an author's text stays text", () =>
  withPage(["--lesson", "lesson.toml"], async (page) => {
    assert.equal(await page.title(), HOSTILE);
    assert.equal(await shown(page, "h1"), HOSTILE);
    assert.equal(await shown(page, ".text"), `${HOSTILE} ${HOSTILE}`);
    assert.equal(await page.locator("img").count(), 0);
  }));

test("every page of every lesson fits a laptop's window, and a phone's width", async () => {
  const laptop = { viewport: { width: 1280, height: 640 } };
  for (const [name = ""] of ripplemaze("learn", "--list")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))) {
    for (const device of [laptop, PHONE]) {
      const walk = async (/** @type {Page} */ page) => {
        for (;;) {
          const [width, height] = await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
          const where = `${name}, ${await shown(page, ".folio")}`;
          assert.equal(width, device.viewport.width, where);
          if (device === laptop) assert.equal(height, device.viewport.height, where);
          if (await page.isDisabled("#next")) return;
          await press(page, "PageDown");
        }
      };
      await withPage(["--lesson", name], walk, { ...device, reducedMotion: "reduce" });
    }
  }
});

test("a worksheet and its key take one sheet a maze, on A4 and on Letter", async () => {
  for (const more of [[], ["--answers"]]) {
    await withPage(
      ["sample", "sample", "--worksheet", "--table-rows", "5", "--question", HOSTILE, ...more],
      async (page) => {
        assert.equal(await page.locator("ol").first().innerText(), HOSTILE);
        for (const format of ["A4", "Letter"]) {
          const pdf = (await page.pdf({ format })).toString("latin1");
          assert.equal(pdf.match(/\/Type \/Page\b/g)?.length, 2, format);
        }
      },
    );
  }
});
