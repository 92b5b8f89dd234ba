// The statement, printing, and small screens.

import assert from "node:assert/strict";

import { EXIT, IS_FIREFOX, LAPTOP, LOOP, pageTest, PHONE, SAMPLE } from "./browser.mjs";

pageTest("the statement has the rules, the sample and two pictures", async (user) => {
  await user.click("#problem-tab");
  for (const phrase of ["up for N", "0 0 0", SAMPLE, `${EXIT}\n${LOOP}\n`]) {
    await user.sees("#problem", phrase);
  }
  assert.equal(await user.count("article:not([hidden]) svg"), 2);
  assert.equal(await user.count("article:not([hidden]) .step"), 10 + 11);
});

pageTest(
  "each tab fits a phone, and every control has a name",
  async (user, page) => {
    await user.touchCell(1, 5);
    await user.sees("#answer", /^1 step/);
    const duration = (it) => getComputedStyle(it).transitionDuration;
    assert.equal(await page.$eval("#board .robot", duration), "0s");
    for (const tab of ["#problem-tab", "#explore-tab", "#check-tab"]) {
      for (const language of ["#language-zh", "#language-en"]) {
        await user.click(tab, language);
        assert.ok(await page.$eval("html", (it) => it.scrollWidth <= it.clientWidth), tab);
      }
    }
    const unnamed = await page.$$eval("button, input, select, textarea, [tabindex]", (all) =>
      all.filter((it) => !(it.ariaLabel || it.labels?.length || it.matches("button:not(:empty)"))),
    );
    assert.deepEqual(unnamed, []);
  },
  PHONE,
);

for (const viewport of [PHONE, LAPTOP]) {
  pageTest(
    `the first screen says that cells can be clicked, at ${viewport.width} px`,
    async (user) => {
      await user.sees("#board-hint", "Click a cell");
      assert.ok(await user.isInView("#board-hint"));
      assert.ok(await user.isInView("#board"));
    },
    viewport,
  );
}

// Only Chromium lets a test pretend to be a printer, or change the colour scheme.
if (!IS_FIREFOX) {
  pageTest("prints only the statement, dark on white, from a dark screen", async (user, page) => {
    const style = (key) => page.$eval("body", (it, name) => getComputedStyle(it)[name], key);
    const session = await page.createCDPSession();
    const features = [{ name: "prefers-color-scheme", value: "dark" }];
    await session.send("Emulation.setEmulatedMedia", { features });
    assert.equal(await style("backgroundColor"), "rgb(19, 22, 25)");
    await session.send("Emulation.setEmulatedMedia", { features, media: "print" });
    assert.equal(await style("color"), "rgb(28, 32, 36)");
    const printed = (selector) => page.$eval(selector, (it) => it.innerText);
    assert.equal(await printed("body"), await printed("article"));
    await user.sees("article", SAMPLE);
  });

  pageTest("without the script, shows the statement in each language", async (user, page) => {
    await page.setJavaScriptEnabled(false);
    await page.reload();
    await user.sees("#start-fault", /only the problem.*只能显示题目/s);
    await user.sees("article[lang=en]", "up for N");
    await user.sees("article[lang=zh]", "N 向上");
    await page.setJavaScriptEnabled(true);
  });
}
