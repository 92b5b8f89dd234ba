// The page in Chinese, and the switch.

import assert from "node:assert/strict";

import { EXIT, LOOP, pageTest, SAMPLE } from "./browser.mjs";

const languageOf = (page) => page.$eval("html", (it) => it.lang);

/** What a person sees or hears, apart from code, pictures and the text in the boxes. */
const prose = (page) =>
  page.$$eval("body *:not(pre, pre *, code, dd, svg *, textarea, #languages *)", (all) =>
    all
      .filter((it) => (it.closest("select") ?? it).checkVisibility())
      .flatMap((it) => [
        it.getAttribute("aria-label"),
        it.placeholder,
        ...[...it.childNodes].map((node) => node.nodeValue),
      ])
      .join("\n"),
  );

pageTest("follows the browser's languages, until a person chooses", async (user, page) => {
  for (const [tags, code] of [
    [["de"], "en"],
    [["en-GB", "zh"], "en"],
    [["de", "zh-CN", "en"], "zh"],
  ]) {
    await page.evaluateOnNewDocument((value) => {
      Object.defineProperty(navigator, "languages", { value, configurable: true });
    }, tags);
    await user.load("");
    assert.equal(await languageOf(page), code);
  }
  await user.click("#language-en");
  await user.load("");
  assert.equal(await languageOf(page), "en");
});

pageTest("a switch keeps the work, the place and the steps to undo", async (user, page) => {
  await user.click("#check-tab");
  await user.fill("#output", EXIT);
  await user.click("#explore-tab", "#next-grid", "#step-on");
  await user.fill("#input", `${SAMPLE}notes`);
  await user.click("#step-on", "#language-zh");
  assert.equal(await languageOf(page), "zh");
  await user.sees("#answer", LOOP);
  await user.sees("#step-text", "第 2 步，共 11 步");
  await user.sees("#input-fault", "已忽略");
  assert.deepEqual(
    [await user.value("#input"), await user.value("#output")],
    [`${SAMPLE}notes`, EXIT],
  );
  await user.click("#undo");
  assert.deepEqual([await user.value("#input"), await languageOf(page)], [SAMPLE, "zh"]);
  assert.ok((await user.download("#save-svg", "robot.svg")).includes("第 2 组数据：4 行 5 列"));
});

pageTest("in Chinese, no English is left but names and answers", async (user, page) => {
  const names = /robot(\.in)?|out\.txt|SVG|(\d+ step\(s\)[a-z ]*)+/g;
  const generate = async () => {
    await page.select("#shape", "loop");
    await user.type("#loop-length", "7");
    await user.click("#generator button");
  };
  await user.click("#language-zh");
  assert.deepEqual(
    [await user.text("header h1"), await page.title()],
    Array(2).fill("机器人的运动"),
  );
  for (const act of [
    () => user.click("#problem-tab"),
    () => user.click("#explore-tab", "#copy-link"),
    () => user.clickCell(0, 1),
    () => user.click("#as-map"),
    () => user.clickCell(1, 1),
    generate,
    () => user.type("#rows", "0\t"),
    () => user.fill("#input", "2 3 1\nNN\nNN"),
    () => user.click("#clear-input"),
    () => user.fill("#input", `101 1 1\n${"S\n".repeat(101)}`),
    () => user.load("#input=3%206"),
  ]) {
    await act();
    assert.equal((await prose(page)).replace(names, "").match(/.*[a-z]{3}.*/)?.[0], undefined);
  }
});
