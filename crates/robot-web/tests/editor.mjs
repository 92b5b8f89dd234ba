// The editor does only what a person can see, and shows what it refuses.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, LAPTOP, NARROW, pageTest, PHONE, SAMPLE } from "./browser.mjs";

pageTest("cells that were cut off never come back to another grid", async (user) => {
  const other = "1 1 1\nE\n0 0 0\n";
  for (const replace of [
    () => user.fill("#input", other),
    () => user.type("#input", other),
    () => user.drop("body", other),
  ]) {
    await user.fill("#input", SAMPLE);
    await user.type("#cols", "1");
    await replace();
    await eventually(async () => assert.equal(await user.value("#input"), other));
    await user.type("#cols", "6");
    await user.type("#rows", "2");
    assert.equal(await user.value("#input"), "2 6 1\nESSSSS\nSSSSSS\n0 0 0\n");
  }
});

for (const viewport of [PHONE, { width: 520, height: 700 }, NARROW, LAPTOP]) {
  pageTest(
    `the board stays still under the pointer, at ${viewport.width} px`,
    async (user, page) => {
      // An edit removes the warning about the title, and the one about the link.
      const text = `title\n2 10 1\nEEEEEEEEES\nNWWWWWWWWW\n`;
      for (const [language, picture, scroll] of [
        ["en", "#as-path", 0],
        ["zh", "#as-map", 0],
        ["en", "#as-map", 10_000],
      ]) {
        await user.load(`#input=${encodeURIComponent(text)}`);
        await user.click(`#language-${language}`, picture);
        await page.evaluate((y) => scrollTo(0, y), scroll);
        const point = await user.pointAt(2, 9);
        const place = () => page.$eval("#board svg", (it) => it.getBoundingClientRect().toJSON());
        const first = await place();
        for (const letter of "NESW") {
          await page.mouse.click(...point);
          assert.equal(
            await user.value("#input"),
            `2 10 1\nEEEEEEEEES\nNWWWWWWW${letter}W\n0 0 0\n`,
          );
          assert.deepEqual(await place(), first);
        }
      }
    },
    viewport,
  );
}

pageTest(
  "on a phone, the box stays still when a grid that is typed appears",
  async (user, page) => {
    await user.click("#clear-input");
    await page.keyboard.type("1 2 1\nE");
    const top = async () => (await user.place("#input")).top;
    const before = await top();
    await page.keyboard.type("E");
    await user.sees("#answer", "2 step(s) to exit");
    assert.ok(Math.abs((await top()) - before) <= 1);
  },
  PHONE,
);

pageTest(
  "with no cursor, no key changes a cell, and Space scrolls",
  async (user, page) => {
    await user.clickCell(2, 2);
    const clicked = await user.value("#input");
    await page.mouse.move(...(await user.pointAt(2, 0)));
    await user.press("n", "Enter", " ");
    await eventually(async () => assert.ok((await page.evaluate(() => scrollY)) > 0));
    assert.equal(await user.value("#input"), clicked);
  },
  LAPTOP,
);

pageTest(
  "a key changes a cell only while the cursor is in view",
  async (user, page) => {
    await page.focus("#as-path");
    await user.press("Tab");
    await page.$eval("#generator", (it) => it.scrollIntoView());
    await user.press("w", "Enter");
    assert.equal(await user.value("#input"), SAMPLE);
    await user.press("ArrowRight", "w");
    assert.equal(await user.value("#input"), SAMPLE.replace("NEESWE", "NWESWE"));
  },
  PHONE,
);

for (const viewport of [PHONE, LAPTOP]) {
  pageTest(
    `the reason why Generate refuses is in view, at ${viewport.width} px`,
    async (user, page) => {
      await page.select("#shape", "loop");
      for (const [length, reason] of [
        ["7", "always even"],
        ["1", "“Loop length” takes a whole number from 2"],
        ["200", "more rows or columns"],
      ]) {
        await user.type("#loop-length", length);
        await page.$eval("#loop-length", (it) => it.scrollIntoView({ block: "end" }));
        await user.click("#generator button");
        await user.sees("#generated", reason);
        assert.ok(await user.isInView("#generated"));
      }
    },
    viewport,
  );
}

pageTest("an input with no grid gets a new one from Generate or from a size", async (user) => {
  for (const empty of [
    () => user.click("#clear-input"),
    () => user.fill("#input", " \n"),
    () => user.fill("#input", "0 0 0\n"),
  ]) {
    await empty();
    await user.sees("#no-picture", "no grid");
    await user.click("#generator button");
    await user.sees("#answer", "step(s)");
    assert.match(await user.value("#input"), /^5 5 \d\n([NSEW]{5}\n){5}0 0 0\n$/);
    await empty();
    await user.type("#rows", "2");
    assert.equal(await user.value("#input"), "2 5 1\nSSSSS\nSSSSS\n0 0 0\n");
  }
});

pageTest(
  "the caret is under the fault, however wide the line and its characters are",
  async (user, page) => {
    const row = "NSEW".repeat(15);
    for (const [text, end, marked] of [
      [`2 61 1\n${row}N\n${row}\n`, "NSEW", ""],
      [`1 121 1\n${row}X${row}\n`, "NSEW", "X"],
      ["第一组样例输入数据 1 2 1 EＷ", "数据 1 2 1 E", "Ｗ"],
      ["1 2 1\nE\u202eW", "E", "\\u{202e}"],
      ["3 6 9", "3 6 ", "9"],
      ["3\u30006\u30009", "3\u30006\u3000", "9"],
    ]) {
      await user.fill("#input", text);
      assert.ok((await user.text("#input-fault .before")).endsWith(end));
      assert.equal(await user.text("#input-fault mark"), marked);
      const [line, before, mark] = await page.$$eval(".excerpt, .before span, mark", (all) =>
        all.map((it) => it.getBoundingClientRect().toJSON()),
      );
      assert.ok(
        Math.abs(mark.left - before.right) < 1 && Math.abs(mark.top - before.top) < 4,
        text,
      );
      const lefts = await page.$eval(".before span", ({ firstChild }) =>
        Array.from(firstChild.data, (_, at) => {
          const range = new Range();
          range.setStart(firstChild, at);
          range.setEnd(firstChild, at + 1);
          return range.getBoundingClientRect().left;
        }),
      );
      assert.deepEqual(
        lefts,
        lefts.toSorted((a, b) => a - b),
        `${text} is shown as typed`,
      );
      assert.ok(line.left < mark.left && mark.left < mark.right && mark.right < line.right, text);
    }
  },
  PHONE,
);

for (const block of ["start", "end"]) {
  pageTest(
    `on a phone, a control at the window's ${block} stays under the finger`,
    async (user, page) => {
      /** Uses a control, whose middle it is given, and checks that the control has not moved. */
      const use = async (selector, act) => {
        await user.scrollTo(selector, block);
        const { x, y, width, height } = await user.place(selector);
        await act([x + width / 2, y + height / 2].map(Math.round));
        const moved = (await user.place(selector)).y - y;
        assert.ok(Math.abs(moved) <= 1, `${selector} moved by ${moved}`);
      };
      const tap = async (point) => {
        const before = await user.value("#input");
        await page.touchscreen.tap(...point);
        await eventually(async () => assert.notEqual(await user.value("#input"), before));
      };
      const tapTwice = async (point) => {
        await tap(point);
        await tap(point);
      };
      await user.touchCell(1, 5);
      await user.sees("#answer", /^1 step/);
      await use("#clear-input", tap);
      await use("#undo", tapTwice);
      assert.equal(await user.value("#input"), SAMPLE);
      await use("#redo", tapTwice);
      await use("#rows", () => user.type("#rows", "10"));
      await use("#rows", () => user.type("#rows", "1"));
      await page.select("#shape", "exit");
      await user.type("#exit-steps", "90");
      await use("#generator button", tap);
    },
    PHONE,
  );
}

pageTest(
  "a box shows the line of the fault in a text that is pasted",
  async (user, page) => {
    const statement = `${"Some words.\n".repeat(29)}3 6 5\nNEESWE\nWWW\n${SAMPLE.repeat(3)}`;
    const check = async (box, fault) => {
      await user.paste(box, statement);
      await user.sees(fault, "line 32");
      const { top, bottom } = await user.place(box);
      const line = await page.$eval(box, (it) => {
        const height = parseFloat(getComputedStyle(it).lineHeight);
        return it.getBoundingClientRect().top + 31.5 * height - it.scrollTop;
      });
      assert.ok(Math.max(0, top) < line && line < Math.min(bottom, LAPTOP.height), box);
    };
    await user.click("#clear-input");
    await check("#input", "#input-fault");
    assert.ok(await user.isInView("#input-fault"));
    await user.click("#check-tab", "#use-own");
    await check("#own-input", "#own-fault");
  },
  LAPTOP,
);

pageTest("text that is dragged within the page changes nothing", async (user, page) => {
  await page.$eval("header p", (it) => getSelection().selectAllChildren(it));
  const dragStarts = await page.evaluateHandle(() => {
    const events = [];
    addEventListener("dragstart", (event) => events.push(event));
    return events;
  });
  const { x, y } = await user.place("header p");
  await page.mouse.move(Math.round(x + 30), Math.round(y + 10));
  await page.mouse.down();
  // A browser takes a quicker move for the start of a new selection.
  await sleep(200);
  await page.mouse.move(...(await user.pointAt(2, 2)), { steps: 5 });
  await page.mouse.up();
  await eventually(async () => assert.ok(await dragStarts.evaluate((all) => all.length > 0)));
  assert.ok(await dragStarts.evaluate((all) => all.every((it) => it.defaultPrevented)));
  assert.equal(await user.value("#input"), SAMPLE);
});
