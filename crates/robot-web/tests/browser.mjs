// The built page in a real browser. BROWSER is `chromium` or `firefox`. The program is the one that
// CHROMIUM or FIREFOX names, or else the one on PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import puppeteer from "puppeteer-core";

export const PAGE = new URL("../../../target/web/robot.html", import.meta.url).href;
export const INPUTS = new URL("../../robot-cli/tests/inputs/", import.meta.url);
export const SAMPLE = readFileSync(new URL("accepted/clean.in", INPUTS), "utf8");
export const EXIT = "10 step(s) to exit";
export const LOOP = "3 step(s) before a loop of 8 step(s)";
export const PHONE = { width: 340, height: 700, hasTouch: true };
export const NARROW = { width: 960, height: 720 };
export const LAPTOP = { width: 1366, height: 640 };
export const IS_FIREFOX = process.env.BROWSER === "firefox";

const DESKTOP = { width: 1280, height: 720 };
export const ROBOT = fileURLToPath(new URL("../../../target/debug/robot", import.meta.url));
/** How long to wait for what should happen at once. Only a test that fails takes this long. */
export const TIMEOUT_MS = 60_000;
const POLL_MS = 20;

export const robot = (words, input) =>
  execFileSync(ROBOT, words.split(" "), { input, encoding: "utf8", maxBuffer: 1e8 });

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const downloads = mkdtempSync(join(tmpdir(), "robot-page-"));
const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? onPath("google-chrome", "chromium", "chromium-browser"),
  // Its sandbox does not start in a container, and it opens only our own page.
  args: [
    "--no-sandbox",
    "--disable-component-update",
    "--disable-gpu",
    "--force-prefers-reduced-motion",
    "--accept-lang=en-US",
  ],
  downloadBehavior: { policy: "allow", downloadPath: downloads },
};
const FIREFOX = {
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox"),
  extraPrefsFirefox: {
    "browser.download.dir": downloads,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": false,
    "intl.accept_languages": "en-US",
    "ui.prefersReducedMotion": 1,
    // On a fast machine, the tests follow more links in a second than Firefox allows a page to.
    "dom.navigation.navigationRateLimit.count": 0,
  },
};
const browser = await puppeteer.launch({
  ...(IS_FIREFOX ? FIREFOX : CHROMIUM),
  timeout: 2 * TIMEOUT_MS,
});
after(async () => {
  await browser.close();
  rmSync(downloads, { recursive: true });
});

/** A test on a fresh page. It also fails if the page throws, logs an error or makes a request. */
export function pageTest(name, body, viewport = DESKTOP) {
  test(name, { timeout: 5 * TIMEOUT_MS }, async () => {
    const page = await browser.newPage();
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (line) => line.type() === "error" && problems.push(line.text()));
    page.on("request", (it) => /^(file|data|blob):/.test(it.url()) || problems.push(it.url()));
    try {
      await page.setViewport(viewport);
      const user = new User(page);
      await page.goto(PAGE);
      await user.started();
      await user.sees("#answer", EXIT);
      await body(user, page);
      assert.deepEqual(problems, []);
    } finally {
      await page.evaluate(() => localStorage.clear()).catch(() => {});
      await page.close();
    }
  });
}

/** Tries until an assertion holds. */
export async function eventually(assertion) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(POLL_MS);
    }
  }
}

/** What a person does on the page, with real keys and clicks wherever a browser allows them. */
class User {
  constructor(page) {
    this.page = page;
  }

  /** Opens the page anew, as in a new tab. */
  async load(hash) {
    await this.page.goto("about:blank");
    await this.page.goto(PAGE + hash);
    await this.started();
  }

  /** Opens a link while the page is open. */
  follow(hash) {
    return this.page.evaluate((it) => void (location.hash = it), hash);
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  started() {
    return eventually(async () => assert.equal(await this.count("[aria-selected=true]"), 1));
  }

  back() {
    return this.page.evaluate(() => history.back());
  }

  forward() {
    return this.page.evaluate(() => history.forward());
  }

  hash() {
    return this.page.evaluate(() => location.hash);
  }

  /** As `page.$eval`, but in one message to the browser, which is quicker. */
  ask(selector, question, ...values) {
    const [element, more] = [selector, values].map((it) => JSON.stringify(it));
    return this.page.evaluate(`(${question})(document.querySelector(${element}), ...${more})`);
  }

  /** An element's text, or "" if it is hidden. */
  text(selector) {
    return this.ask(selector, (it) => (it.checkVisibility() ? it.textContent : ""));
  }

  value(selector) {
    return this.ask(selector, (it) => it.value);
  }

  count(selector) {
    return this.page.evaluate((it) => document.querySelectorAll(it).length, selector);
  }

  /** Waits until an element is shown with a phrase, or a pattern, in it. */
  sees(selector, wanted) {
    return eventually(async () => {
      const text = await this.text(selector);
      const isThere = wanted instanceof RegExp ? wanted.test(text) : text.includes(wanted);
      assert.ok(isThere, `${selector} should show ${wanted}, but shows: ${text}`);
    });
  }

  /** An element's place in the window, after the next frame, by which the page has scrolled. */
  place(selector) {
    return this.ask(selector, async (it) => {
      await new Promise(requestAnimationFrame);
      return it.getBoundingClientRect().toJSON();
    });
  }

  /** Whether all of an element is within the window. */
  async isInView(selector) {
    const { top, bottom, height } = await this.place(selector);
    return height > 0 && top > -1 && bottom < this.page.viewport().height + 1;
  }

  /** @param {"start" | "center" | "end"} block Where in the window the element is to be. */
  scrollTo(selector, block) {
    return this.ask(selector, (it, where) => it.scrollIntoView({ block: where }), block);
  }

  async click(...selectors) {
    for (const selector of selectors) await this.page.click(selector);
  }

  /** Keys such as `Tab` or `Control+z`. */
  async press(...keys) {
    for (const key of keys) {
      const [last, ...held] = key.split("+").reverse();
      for (const each of held) await this.page.keyboard.down(each);
      await this.page.keyboard.press(last);
      for (const each of held) await this.page.keyboard.up(each);
    }
  }

  /** Types over what a field holds, key by key. */
  async type(selector, text) {
    await this.page.focus(selector);
    await this.press("Control+a");
    await this.page.keyboard.type(text);
  }

  /** Replaces a box's text all at once, as a paste does. */
  async fill(selector, text) {
    await this.ask(
      selector,
      (box, value) => {
        box.focus();
        box.value = value;
        box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste", bubbles: true }));
        box.blur();
        return new Promise(requestAnimationFrame);
      },
      text,
    );
  }

  /** Pastes at a box's caret, through the real clipboard. */
  async paste(selector, text) {
    const source = await this.page.evaluateHandle((value) => {
      const area = Object.assign(document.createElement("textarea"), { value });
      area.style = "position: fixed; top: 0";
      document.body.append(area);
      area.focus();
      area.select();
      return area;
    }, text);
    await this.press("Control+c");
    await source.evaluate((it) => it.remove());
    await this.page.focus(selector);
    await this.press("Control+v");
    await eventually(async () => assert.ok((await this.value(selector)).includes(text)));
  }

  drop(selector, content) {
    return this.ask(
      selector,
      (target, base64) => {
        const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([bytes], "dropped.txt"));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      Buffer.from(content).toString("base64"),
    );
  }

  /** The middle of a cell on the screen, counted from 1. Row 0 is above the grid. */
  pointAt(row, col) {
    return this.ask(
      "#board svg",
      (svg, x, y) => {
        svg.scrollIntoView({ block: "nearest" });
        const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
        return [Math.round(point.x), Math.round(point.y)];
      },
      100 * col - 50,
      100 * row - 50,
    );
  }

  async clickCell(row, col) {
    await this.page.mouse.click(...(await this.pointAt(row, col)));
  }

  async touchCell(row, col) {
    await this.page.touchscreen.tap(...(await this.pointAt(row, col)));
  }

  async download(button, name) {
    const path = join(downloads, name);
    await this.click(button);
    await eventually(() => assert.ok(statSync(path).size > 0));
    const text = readFileSync(path, "utf8");
    rmSync(path);
    return text;
  }

  /** Presses a button that copies, and pastes into a box that the page does not listen to. */
  async copy(button) {
    await this.ask("#toast", (it) => it.replaceChildren());
    await this.click(button);
    await this.sees("#toast", "Copied");
    const box = await this.page.evaluateHandle(() => {
      const area = document.body.appendChild(document.createElement("textarea"));
      area.addEventListener("paste", (event) => {
        event.stopPropagation();
        event.preventDefault();
        area.pasted = event.clipboardData.getData("text/plain");
        area.remove();
      });
      area.focus();
      return area;
    });
    await this.press("Control+v");
    await eventually(async () => assert.ok(await box.evaluate((it) => !it.isConnected)));
    return box.evaluate((it) => it.pasted);
  }
}
