// Nothing that a person made is lost: undo, Back, reloads and links.

import assert from "node:assert/strict";

import { EXIT, LOOP, PAGE, pageTest, PHONE, robot, SAMPLE } from "./browser.mjs";

const TURNED = SAMPLE.replace("NEESWE", "NEESNE");
const SAMPLE_LINK = `#input=${encodeURIComponent(SAMPLE)}`;
const PAIR_LINK = "#input=1%202%201%0AEW%0A0%200%200%0A";
const PAIR = "0 step(s) before a loop of 2";

pageTest("a click turns a cell or moves the entry, and can be undone", async (user) => {
  await user.clickCell(1, 5);
  await user.sees("#answer", /^1 step/);
  await user.clickCell(0, 2);
  assert.match(await user.value("#input"), /^3 6 2\nNEESNE\n/);
  await user.type("#rows", "1");
  await user.sees("#answer", "3 step(s) to exit");
  await user.click("#undo", "#undo", "#undo");
  assert.equal(await user.value("#input"), SAMPLE);
  await user.click("#redo");
  await user.sees("#answer", /^1 step/);
});

pageTest("Ctrl-Z in a number field undoes only the typing", async (user) => {
  await user.clickCell(1, 5);
  for (const [field, typed, before] of [
    ["#rows", "10", "3"],
    ["#cols", "500", "6"],
    ["#grid-number", "2", "1"],
  ]) {
    await user.type(field, typed);
    await user.press("Control+z");
    assert.deepEqual([await user.value(field), await user.value("#input")], [before, TURNED]);
  }
});

pageTest("a size that is out of range changes nothing, and says so", async (user) => {
  await user.type("#rows", "500");
  await user.press("Tab");
  await user.sees("#toast", "from 1 to 100");
  assert.deepEqual([await user.value("#rows"), await user.value("#input")], ["3", SAMPLE]);
});

pageTest("a size that is typed and then a click both happen", async (user) => {
  await user.type("#rows", "4");
  await user.clickCell(1, 5);
  assert.match(await user.value("#input"), /^4 6 5\nNEESNE\nWWWESS\nSNWWWW\nSSSSSS\n4 5 1/);
});

pageTest("cells and the entry come back when a grid grows again", async (user) => {
  await user.type("#rows", "1");
  await user.type("#cols", "2");
  await user.clickCell(1, 1);
  assert.match(await user.value("#input"), /^1 2 2\nEE\n4 5 1/);
  await user.click("#next-grid", "#previous-grid");
  await user.reload();
  await user.type("#cols", "6");
  await user.type("#rows", "3");
  assert.equal(await user.value("#input"), SAMPLE.replace("NEESWE", "EEESWE"));
});

pageTest("undo and redo show the grid that they change", async (user) => {
  await user.clickCell(1, 5);
  await user.click("#next-grid");
  await user.clickCell(1, 1);
  await user.click("#previous-grid");
  for (const [button, grid] of [
    ["#undo", "2"],
    ["#undo", "1"],
    ["#redo", "1"],
    ["#redo", "2"],
  ]) {
    await user.click(button);
    assert.equal(await user.value("#grid-number"), grid);
  }
});

pageTest("typing in the box shows the grid that is typed in, and is undone", async (user, page) => {
  await page.$eval("#input", (box) => {
    box.focus();
    box.setSelectionRange(box.value.indexOf("SESWE"), box.value.indexOf("SESWE") + 2);
  });
  await page.keyboard.type("WW");
  await user.sees("#answer", /^1 step/);
  await user.press("Control+z");
  await user.sees("#answer", LOOP);
  assert.equal(await user.value("#input"), SAMPLE);
  await user.press("Control+y");
  assert.equal(await user.value("#input"), SAMPLE.replace("SESWE", "WWSWE"));
});

pageTest("each paste is undone by itself", async (user) => {
  const grid = "1 2 1\nEW\n";
  await user.click("#clear-input");
  await user.paste("#input", grid);
  await user.press("Control+v", "Control+v");
  assert.equal(await user.value("#input"), grid.repeat(3));
  await user.press("Control+z");
  assert.equal(await user.value("#input"), grid.repeat(2));
  await user.click("#undo");
  assert.equal(await user.value("#input"), grid);
});

pageTest("undo and redo leave the view and the generator's settings alone", async (user, page) => {
  await user.clickCell(1, 5);
  await user.click("#as-map");
  await page.select("#shape", "exit");
  await user.type("#exit-steps", "7");
  for (const [button, input] of [
    ["#undo", SAMPLE],
    ["#redo", TURNED],
  ]) {
    await user.click(button);
    const values = await Promise.all(
      ["#input", "#shape", "#exit-steps"].map((it) => user.value(it)),
    );
    assert.deepEqual(values, [input, "exit", "7"]);
    assert.equal(await user.count("#as-map:checked"), 1);
  }
});

pageTest("an edit says when it drops text that is no grid", async (user) => {
  await user.fill("#input", `${SAMPLE}my notes`);
  await user.clickCell(1, 5);
  await user.sees("#toast", "Undo brings back");
  await user.click("#undo");
  assert.equal(await user.value("#input"), `${SAMPLE}my notes`);
});

pageTest("Back, Forward, Undo and Redo share one history", async (user) => {
  await user.clickCell(1, 5);
  await user.follow(PAIR_LINK);
  await user.sees("#answer", PAIR);
  await user.back();
  await user.sees("#answer", /^1 step/);
  assert.equal(await user.value("#input"), TURNED);
  await user.forward();
  await user.sees("#answer", PAIR);
  await user.click("#undo");
  assert.equal(await user.value("#input"), TURNED);
  await user.click("#undo");
  assert.equal(await user.value("#input"), SAMPLE);
});

pageTest("Back returns an input with a fault, even after a reload", async (user) => {
  await user.fill("#input", "2 2 1\nES\nN");
  await user.follow(PAIR_LINK);
  await user.sees("#answer", PAIR);
  await user.reload();
  await user.back();
  await user.sees("#old-answer", "Old answer");
  assert.equal(await user.value("#input"), "2 2 1\nES\nN");
});

pageTest("a reload loses nothing, and no text becomes markup", async (user) => {
  const markup = "<img src=x id=planted>";
  await user.click("#next-grid");
  await user.fill("#input", `1 1 1\n${markup}`);
  await user.click("#check-tab", "#use-own");
  await user.fill("#own-input", "1 1 1 N");
  await user.fill("#output", `$ ${markup}\n${markup} 1 step(s) to exit`);
  await user.reload();
  await user.sees("#result", markup);
  await user.click("#explore-tab");
  await user.sees("#answer", LOOP);
  await user.sees("#input-fault", markup);
  assert.equal(await user.count("#planted"), 0);
});

// People keep links. The first release wrote each of these, and they must always open.
pageTest("the links of the first release open whole", async (user) => {
  for (const [hash, input, answer] of [
    [PAIR_LINK, "1 2 1\nEW\n0 0 0\n", PAIR],
    [`${SAMPLE_LINK}&grid=2`, SAMPLE, LOOP],
    ["#input=1%2C3%2C1%3BEEE", "1,3,1;EEE", "3 step(s) to exit"],
    ["#input=1,3,1;EEE&grid=9", "1,3,1;EEE", "3 step(s) to exit"],
    ["#input=1%202%201%0D%0Aew%0D%0A0%200%200%0D%0A", "1 2 1\new\n0 0 0\n", PAIR],
    ["#input=%E4%BE%8B%20A%2B%26%0A1%202%201%20EW%200%200%200", "例 A+&\n1 2 1 EW 0 0 0", PAIR],
    ["#", SAMPLE, EXIT],
  ]) {
    await user.load(hash);
    await user.sees("#answer", answer);
    assert.equal(await user.value("#input"), input);
  }
});

pageTest("a copied link opens the same grid, with no warning", async (user) => {
  await user.fill("#input", "1 1 1 N\n1 2 1 EW");
  await user.click("#next-grid");
  const link = await user.copy("#copy-link");
  assert.equal(link, PAGE + (await user.hash()));
  await user.load(new URL(link).hash);
  await user.sees("#answer", PAIR);
  assert.deepEqual([await user.text("#link-fault"), await user.text("#grid-count")], ["", "of 2"]);
});

pageTest("text after a link does not change what it opens", async (user) => {
  for (const added of [".", ").", "&utm_source=x", "?utm_source=x"]) {
    await user.load(`${SAMPLE_LINK}&grid=2${added}`);
    await user.sees("#answer", LOOP);
    await user.load(SAMPLE_LINK + added);
    await user.sees("#answer", EXIT);
    assert.deepEqual([await user.value("#input"), await user.text("#link-fault")], [SAMPLE, ""]);
  }
});

pageTest("a link to a hand-typed input opens with text after it", async (user) => {
  const links = new Map([["#input=1%202%201%0AEW%0A0%200%200", "1 2 1\nEW\n0 0 0"]]);
  for (const typed of ["1 2 1 EW 0 0 0", "1 2 1\nEW"]) {
    await user.fill("#input", typed);
    links.set(new URL(await user.copy("#copy-link")).hash, typed);
  }
  for (const [hash, typed] of links) {
    for (const added of [".", ")", ">", "）。"]) {
      await user.load(hash + added);
      await user.sees("#answer", PAIR);
      assert.deepEqual([await user.value("#input"), await user.text("#link-fault")], [typed, ""]);
    }
  }
});

pageTest("an address that is no link opens the page", async (user) => {
  for (const [hash, selector, text] of [
    ["#problem", "#problem", "up for N"],
    ["#check", "#verdict", "No output yet"],
    ["#top", "#answer", EXIT],
    ["#inputs", "#answer", EXIT],
  ]) {
    await user.load(hash);
    await user.sees(selector, text);
    assert.equal(await user.value("#input"), SAMPLE);
  }
});

pageTest("a fault that no cut can explain is shown alone", async (user) => {
  for (const text of ["1 1 1\nX\n0 0 0\n", "2 1 1\nN\n0 0 0", "2 2 1\nN\nNN", "1 2 1 XE"]) {
    await user.load(`#input=${encodeURIComponent(text)}`);
    await user.sees("#input-fault", "error");
    assert.deepEqual([await user.text("#link-fault"), await user.text("#path-key")], ["", ""]);
  }
});

pageTest("a link that is cut anywhere before its last line says so, and is kept", async (user) => {
  const lastLine = SAMPLE_LINK.indexOf("0%200%200");
  for (let length = 2; length <= lastLine; length++) {
    const cut = SAMPLE_LINK.slice(0, length);
    await user.follow(cut);
    await user.sees("#link-fault", "cut short");
    assert.equal(await user.hash(), cut);
  }
  const cut = SAMPLE_LINK.slice(0, 30);
  await user.load(cut);
  await user.click("#check-tab", "#explore-tab");
  await user.reload();
  await user.sees("#link-fault", "This link is cut short");
  assert.deepEqual([await user.text("#answer"), await user.hash()], ["No answer", cut]);
});

pageTest(
  "the warning about a cut link is in view on a phone",
  async (user) => {
    await user.load(`#input=${encodeURIComponent(`10 1 1\n${"S\n".repeat(10)}`)}`);
    await user.sees("#link-fault", "may be cut short");
    assert.ok(await user.isInView("#link-fault"));
  },
  PHONE,
);

pageTest("an input that is too large for a link says so", async (user) => {
  await user.drop("body", `${"1 1 1\nN\n".repeat(30_000)}0 0 0\n`);
  await user.sees("#link-limit", "A link holds only grid 1");
  await user.drop("body", robot("gen --shape snake --rows 500 --cols 500 --seed 1"));
  await user.sees("#answer", "250000 step(s)");
  await user.click("#copy-link");
  await user.sees("#toast", "too large for a link");
  await user.reload();
  await user.sees("#answer", "250000 step(s)");
  await user.load(await user.hash());
  await user.sees("#link-fault", "too large for a link");
  await user.sees("#answer", "No answer");
});
