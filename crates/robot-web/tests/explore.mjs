// Looking at grids and changing them.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

import {
  eventually,
  EXIT,
  INPUTS,
  LOOP,
  pageTest,
  PHONE,
  robot,
  ROBOT,
  SAMPLE,
} from "./browser.mjs";

/** The number in the cell that the robot stands on, or nothing if there is no robot. */
const numberUnderRobot = (page) =>
  page.$eval("#board", (board) => {
    const mark = board.querySelector(".robot");
    if (getComputedStyle(mark).visibility === "hidden") return undefined;
    const ring = mark.getBoundingClientRect();
    return [...board.querySelectorAll(".step")].find((label) => {
      const { x, y, width, height } = label.getBoundingClientRect();
      const [across, down] = [x + width / 2, y + height / 2];
      return ring.left < across && across < ring.right && ring.top < down && down < ring.bottom;
    }).textContent;
  });

pageTest("opens on the sample, moves among its grids, and saves an SVG", async (user) => {
  assert.equal(await user.count("#board .step"), 10);
  await user.click("#next-grid");
  await user.sees("#answer", LOOP);
  await user.click("#as-map");
  await user.sees("#caption", "2 exiting, 18 trapped; 2 loops");
  const saved = await user.download("#save-svg", "robot.svg");
  assert.equal(saved, robot("map --grid 2 --svg -", SAMPLE));
  await user.type("#grid-number", "1");
  await user.sees("#answer", EXIT);
});

pageTest("the keyboard alone edits a grid and changes tabs", async (user, page) => {
  await user.fill("#input", "1 2 1 EE");
  await page.focus("#as-path");
  await user.press("Tab", "ArrowRight", "w");
  await user.sees("#cell-text", "row 1, column 2: W; from here, 0 step(s) before a loop of 2");
  await user.press(" ", "ArrowUp", "Enter");
  assert.equal(await user.value("#input"), "1 2 2\nEN\n0 0 0\n");
  await user.press("Control+z");
  await user.sees("#answer", "2 step(s) to exit");
  await page.focus("#explore-tab");
  await user.press("ArrowRight");
  await user.sees("#verdict", "No output yet");
});

pageTest("the count of steps agrees with the picture", async (user, page) => {
  for (let step = 1; step <= 10; step++) {
    assert.equal(await user.text("#step-text"), `Step ${step} of 10`);
    assert.equal(await numberUnderRobot(page), String(step));
    await user.click("#step-on");
  }
  await user.sees("#step-text", "The robot has left");
  assert.equal(await numberUnderRobot(page), undefined);
  await user.click("#next-grid");
  await page.focus("#step");
  await user.press("End");
  await user.sees("#step-text", "Back at step 4");
  assert.equal(await numberUnderRobot(page), "4");
});

pageTest("the robot plays and pauses, and the answer never waits", async (user, page) => {
  await page.evaluate(() => {
    window.setInterval = (action) => ((window.tick = action), 1);
    window.clearInterval = () => (window.tick = undefined);
  });
  const tick = (times) =>
    page.evaluate((n) => Array.from({ length: n }, () => window.tick?.()), times);
  await user.click("#play");
  await tick(3);
  await user.click("#play");
  await tick(5);
  await user.click("#step-back");
  await user.sees("#step-text", "Step 3 of 10");
  await user.sees("#answer", EXIT);
  await user.click("#play");
  await tick(50);
  await user.sees("#step-text", "The robot has left");
  await user.sees("#play", "Play");
});

pageTest("reads what the command reads", async (user) => {
  for (const kind of ["accepted", "rejected"]) {
    for (const name of readdirSync(new URL(kind, INPUTS))) {
      await user.fill("#input", "1 1 1 N");
      await user.drop("body", readFileSync(new URL(`${kind}/${name}`, INPUTS)));
      if (kind === "rejected") await user.sees("#input-fault", /^error at line \d+, column \d+: /);
      await user.sees("#answer", kind === "rejected" ? /^1 step/ : /^10 step/);
    }
  }
});

pageTest("of a file in GBK, the page says what the command says", async (user) => {
  // In GBK, a full-width character is the byte A3, and then its ASCII twin with the top bit set.
  const wide = (text) =>
    text.replace(/\w/g, (it) => `\xa3${String.fromCharCode(it.charCodeAt(0) + 128)}`);
  for (const first of [wide("1 2 1\nEW\n"), `1 2 1\n${wide("EW")}\n`]) {
    const input = Buffer.from(first + SAMPLE, "latin1");
    const { stderr } = spawnSync(ROBOT, ["solve"], { input, encoding: "utf8", env: { LANG: "C" } });
    const [, level, cause] = /^(\w+): (?:grid \d+: )?(.*)/.exec(stderr);
    await user.drop("body", input);
    await user.sees("#input-fault", cause);
    await user.sees("#input-fault", level);
    assert.ok(await user.isInView("#input-fault"));
  }
});

pageTest("the two arrows of a loop of 2 lie apart", async (user, page) => {
  for (const [input, across] of [
    ["1 2 1 EW", (offset) => [100, 50 + offset]],
    ["2 1 1 S N", (offset) => [50 + offset, 100]],
  ]) {
    await user.fill("#input", input);
    const painted = await page.$eval(
      "#board path[class=loop]",
      (path, points) => points.map(([x, y]) => path.isPointInFill(new DOMPoint(x, y))),
      [-15, 0, 15].map(across),
    );
    assert.deepEqual(painted, [true, false, true]);
  }
});

pageTest("a fault is in view, marks the answer as old, and is copied as it is", async (user) => {
  const faulty = SAMPLE.replace("EWSEN", "EWXEN");
  await user.fill("#input", faulty);
  await user.sees("#input-fault", "EWXEN");
  await user.sees("#old-answer", "Old answer");
  assert.ok(await user.isInView("#input-fault"));
  await user.clickCell(1, 1);
  await user.sees("#toast", "First correct");
  assert.equal(await user.copy("#copy-input"), faulty);
  await user.click("#undo");
  assert.equal(await user.text("#old-answer"), "");
});

pageTest(
  "a fault is in view on a phone",
  async (user) => {
    await user.drop("body", "1 1 1 X");
    await user.sees("#input-fault", "error");
    assert.ok(await user.isInView("#input-fault"));
  },
  PHONE,
);

pageTest("Generate replaces one grid, and says what it did", async (user, page) => {
  const [firstGrid] = SAMPLE.split(/(?=4 5 1)/);
  await user.click("#next-grid");
  await page.select("#shape", "snake");
  await user.click("#generator button");
  await user.sees("#answer", "20 step(s) to exit");
  assert.equal(await user.text("#generated"), "Grid 2 is new.");

  await page.select("#shape", "loop");
  await user.type("#loop-before", "69");
  await user.click("#generator button");
  await user.sees("#answer", "69 step(s) before a loop of 8");
  const size = `${await user.value("#rows")} rows and ${await user.value("#cols")} columns`;
  await user.sees("#generated", `Its size changed to ${size}`);
  assert.ok((await user.value("#input")).startsWith(firstGrid));
  await user.sees("#grid-count", "of 2");

  await user.type("#loop-length", "7");
  for (const moveOn of [() => user.clickCell(1, 1), () => page.select("#shape", "snake")]) {
    await user.click("#generator button");
    await user.sees("#generated", "always even");
    await moveOn();
    assert.equal(await user.text("#generated"), "");
  }
});

pageTest("a large grid has few elements, and a larger one only its answer", async (user) => {
  await user.fill("#input", robot("gen --shape snake --rows 100 --cols 100 --seed 1"));
  await user.sees("#answer", "10000 step(s) to exit");
  assert.ok((await user.count("#board :not(.axis)")) < 100);
  await user.drop("body", robot("gen --shape snake --rows 2000 --cols 2000 --seed 1"));
  await user.sees("#answer", "4000000 step(s) to exit");
  await user.sees("#no-picture", "too large to draw");
});

// It was the box that froze the browser, so this tests what the box is given, and not a time.
pageTest("90,000 grids are all read, but the box gets only their start", async (user) => {
  const many = `${"2 2 1\nES\nNW\n".repeat(89_999)}1 2 1\nEE\n0 0 0\n`;
  await user.drop("body", many);
  await user.sees("#grid-count", "of 90000");
  await user.sees("#input-note", "too long to edit here");
  assert.ok((await user.value("#input")).length <= 2000);
  await user.type("#grid-number", "90000");
  await user.clickCell(1, 1);
  await user.sees("#answer", "1 step(s) to exit");
  await user.click("#undo");
  assert.ok((await user.copy("#copy-input")) === many);
  await user.click("#clear-input");
  await user.type("#input", "1 1 1 N");
  await user.sees("#grid-count", /of 1$/);
});

pageTest(
  "on a phone, a 10x10 grid can be read, and a cell of its map asked about",
  async (user, page) => {
    const text = robot("gen --shape snake --rows 10 --cols 10 --seed 1");
    await user.fill("#input", text);
    for (const picture of ["#as-path", "#as-map"]) {
      await user.click(picture);
      const pixels = await page.$$eval("#board text", (labels) =>
        labels
          .filter((it) => getComputedStyle(it).display !== "none")
          .map((it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a),
      );
      assert.ok(pixels.length >= 20 && Math.min(...pixels) >= 10, String(Math.min(...pixels)));
      assert.ok(await page.$eval("#board", (it) => it.scrollWidth <= it.clientWidth));
    }
    await user.touchCell(2, 3);
    await user.sees("#cell-text", /row 2, column 3: .; from here, \d+ step/);
    assert.equal(await user.value("#input"), text);
    await user.touchCell(2, 3);
    await eventually(async () => assert.notEqual(await user.value("#input"), text));
  },
  PHONE,
);
