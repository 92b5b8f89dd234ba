// Checking a program's output. robot-grade's own tests have more kinds of output.

import assert from "node:assert/strict";

import { LAPTOP, pageTest, PHONE, robot, SAMPLE } from "./browser.mjs";

/** Opens the tab, and gives the right output for its grids. */
async function rightOutput(user) {
  await user.click("#check-tab");
  return robot("solve", await user.download("#save-grids", "robot.in"));
}

const marked = (page, mark) =>
  page.$$eval(`#checks .${mark} + th`, (names) => names.map((it) => it.textContent));

pageTest("only the exact output is accepted, however it was saved", async (user, page) => {
  const right = await rightOutput(user);
  assert.equal(robot("solve", await user.copy("#copy-grids")), right);
  await user.drop("body", Buffer.from(`\ufeff${right}`.replaceAll("\n", "\r\n"), "utf16le"));
  await user.sees("#verdict", "Accepted");
  await user.sees("#score", "7 of 7");
  await user.sees("#passed", "robot test");

  await user.fill("#output", `${right}Program finished.`);
  await user.sees("#verdict", "The numbers are all right");
  await user.sees("#other", /a judge will refuse.*Program finished\./s);
  await user.sees("#save", /PowerShell\s*cmd \/c "solution\.exe < robot\.in > out\.txt"/);
  assert.deepEqual([await marked(page, "unknown"), await user.text("#passed")], [["wording"], ""]);
});

pageTest("two faults are both named, and the smallest wrong grid opens", async (user, page) => {
  const late = (await rightOutput(user)).replace(/^0 step/gm, "1 step");
  let number = 0;
  await user.fill(
    "#output",
    late.replace(/^(?=.)/gm, () => `Case ${++number}: `),
  );
  await user.sees("#verdict", "Wrong answer");
  await user.sees("#causes", "first cell as visited");
  await user.sees("#other-text", "Case 1:");
  assert.deepEqual(await marked(page, "fail"), ["start-on-loop"]);
  await user.sees("#expected", "0 step(s) before a loop of 2");
  await user.sees("#actual", "1 step(s) before a loop of 2");

  await user.click("#open-example");
  await user.sees("#answer", "0 step(s) before a loop of 2");
  await user.sees("#grid-count", /of 1$/);
  await user.back();
  await user.sees("#verdict", "Wrong answer");
  assert.equal(await user.value("#input"), SAMPLE);
});

pageTest("other text is the program's in a file, but not in what is pasted", async (user, page) => {
  const asking = (await rightOutput(user)).replace(/^(?=.)/gm, "Size? ");
  await user.drop("body", asking);
  await user.sees("#causes", "Size?");
  assert.deepEqual(await marked(page, "fail"), ["wording"]);
  assert.deepEqual([await user.text("#other"), await user.text("#save")], ["", ""]);

  // A paste beside the box reaches it in another way than one into the box.
  await page.evaluate((text) => {
    const paste = new Event("paste", { bubbles: true });
    const clipboardData = { files: [], getData: () => text };
    document.body.dispatchEvent(Object.assign(paste, { clipboardData }));
  }, `${asking}$`);
  await user.sees("#other-text", "Size?");
  assert.deepEqual([await marked(page, "unknown"), await user.text("#causes")], [["wording"], ""]);
});

pageTest("where the answers stop, the grid and the text there are shown", async (user) => {
  const start = (await rightOutput(user)).split("\n").slice(0, 7).join("\n");
  await user.fill("#output", `${start}\nSegmentation fault (core dumped)\n$ `);
  await user.sees("#summary", /All 7 answers have the right numbers.*stop at grid 8/);
  await user.sees("#ending-text", "Segmentation fault");
  await user.sees("#example-text", "Grid 8 of");
  assert.equal(await user.text("#report-card"), "");
  await user.drop("body", "");
  await user.sees("#verdict", "The file is empty");
  assert.deepEqual([await user.text("#example"), await user.text("#ending")], ["", ""]);
});

pageTest("a result follows a change of language", async (user) => {
  const late = (await rightOutput(user)).replace(/^0 step/gm, "1 step");
  await user.fill("#output", late);
  await user.click("#language-zh");
  await user.sees("#verdict", "答案错误");
  for (const part of ["#summary", "#causes", "#score", "#checks .fail", "#example-text"]) {
    await user.sees(part, /^[^A-Za-z]+$/);
  }
  await user.click("#language-en");
  await user.sees("#verdict", "Wrong answer");
});

pageTest("the box can be cleared, and that can be undone", async (user) => {
  const right = await rightOutput(user);
  await user.fill("#output", right);
  await user.click("#clear-output");
  await user.sees("#verdict", "No output yet");
  assert.deepEqual([await user.value("#output"), await user.text("#report-card")], ["", ""]);
  await user.click("#explore-tab", "#undo");
  await user.sees("#verdict", "Accepted");
});

pageTest("a person's own input is checked, unless it has a fault", async (user, page) => {
  await user.click("#check-tab", "#use-own");
  await user.drop("#own-input", SAMPLE);
  await user.fill("#output", robot("solve", SAMPLE));
  await user.sees("#verdict", "Accepted");
  await user.fill("#own-input", "1 2 1 EW");
  await user.fill("#output", "1 step(s) before a loop of 2 step(s)");
  await user.sees("#verdict", "Wrong answer");
  assert.deepEqual(await marked(page, "fail"), ["start-on-loop"]);
  await user.fill("#own-input", "1 1 1 X");
  await user.sees("#own-fault", "error");
  await user.sees("#summary", "with no fault in it");
  assert.doesNotMatch(await user.text("#verdict"), /Accepted/);
});

pageTest("with more or fewer answers than grids, nothing is blamed", async (user) => {
  const right = await rightOutput(user);
  const lines = right.split(/(?<=\n)/);
  const first = (count) => lines.slice(0, count).join("");
  for (const [text, answers, sure] of [
    [first(30) + right, 98, 30],
    [lines.toSpliced(30, 1).join(""), 67, 30],
    [lines.toSpliced(30, 0, lines[29]).join(""), 69, 30],
    [right + right, 136, 68],
    [right + robot("solve", SAMPLE), 70, 68],
  ]) {
    for (const give of [() => user.fill("#output", text), () => user.drop("body", text)]) {
      await user.fill("#output", "");
      await give();
      await user.sees("#summary", RegExp(`${answers} answers.*first ${sure} .*line ${sure + 1} `));
      await user.sees("#verdict", /^(Some answers are missing|Too many answers)$/);
      assert.ok((await user.text("#ending-text")).startsWith(text.split("\n")[sure]));
      assert.deepEqual([await user.text("#causes"), await user.text("#report-card")], ["", ""]);
    }
  }
  await user.drop("body", first(1));
  await user.sees("#summary", "until it reads 0 0 0?");
  await user.drop("body", SAMPLE);
  await user.sees("#summary", /^This text has no answer in it.*robot\.in\.$/);
});

pageTest("a paste of several lines replaces the output, and one line adds to it", async (user) => {
  const right = await rightOutput(user);
  const late = right.replace(/^0 step/gm, "1 step");
  await user.paste("#output", late);
  await user.paste("#output", right);
  assert.equal(await user.value("#output"), right);
  await user.sees("#verdict", "Accepted");
  await user.paste("#output", "Bye.\n");
  assert.equal((await user.value("#output")).replace("Bye.\n", ""), right);
  await user.press("Control+z", "Control+z");
  assert.equal(await user.value("#output"), late);
});

for (const viewport of [PHONE, LAPTOP]) {
  pageTest(
    `the verdict is in view after a paste, at ${viewport.width} px`,
    async (user) => {
      const right = await rightOutput(user);
      for (const [text, verdict] of [
        ["Killed", "No answer found"],
        [right, "Accepted"],
        [`$ ./a\n${right.replace(/^0 step/gm, "1 step")}`, "Wrong answer"],
        ["Bye", "Wrong answer"],
      ]) {
        await user.scrollTo("#output", "end");
        await user.paste("#output", text);
        await user.sees("#verdict", verdict);
        assert.ok(await user.isInView("#verdict"), text);
      }
    },
    viewport,
  );
}
