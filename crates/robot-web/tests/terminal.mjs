// Programs in a real pseudo-terminal, whose whole window is pasted into the page.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { pageTest, TIMEOUT_MS } from "./browser.mjs";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const folder = mkdtempSync(join(tmpdir(), "robot-terminal-"));
after(() => rmSync(folder, { recursive: true }));
const run = (words, input) =>
  execFileSync(words[0], words.slice(1), {
    input,
    cwd: folder,
    encoding: "utf8",
    timeout: TIMEOUT_MS,
  });

/** How each program is put in the folder, and how it is started there. */
const PROGRAMS = {
  C: [["cc", path("../../robot-kit/assets/kattis/solution.c"), "-o", "solution"], "./solution"],
  Java: [["javac", "-d", ".", path("programs/Main.java")], "java Main"],
  Python: [["cp", path("programs/solution.py"), "."], "python3 solution.py"],
};

/** A shell's prompt, and how many bytes are pasted at a time. With 0, all are. */
const RUNS = [
  ["me@pc:~/acm$ ", 0],
  ["C:\\Users\\me\\step 2>", 0],
  ["PS C:\\3 steps\\week 10> ", 1],
  ["stephen@MacBook-Air robot % ", 7],
  ["➜  robot git:(main) ✗ ", 16],
  ["(base) [me@node3 1573]# ", 37],
  ["┌──(me㉿kali)-[~/3 6 5]\n└─$ ", 100],
  ["me@pc ~/step (main) [1]> ", 1024],
];

for (const [language, [build, command]] of Object.entries(PROGRAMS)) {
  pageTest(
    `all answers of a ${language} program are found in a terminal's window`,
    async (user) => {
      await user.click("#check-tab");
      const grids = await user.download("#save-grids", "robot.in");
      run(build);
      for (const [prompt, piece] of RUNS) {
        const window = run(["python3", path("terminal.py"), prompt, command, String(piece)], grids);
        await user.fill("#output", window);
        assert.equal(await user.text("#verdict"), "The numbers are all right", window);
        await user.sees("#other-text", prompt.trim().split("\n")[0]);
        await user.fill("#output", window.replace(/.{28}(?=.)/g, "$&\n"));
        assert.equal(await user.text("#verdict"), "The numbers are all right", window);
      }
      await user.drop("body", run(["sh", "-c", command], grids));
      await user.sees("#verdict", "Accepted");
    },
  );
}

pageTest("after a crash, the grids that the shell gets are not taken for answers", async (user) => {
  await user.click("#check-tab");
  const grids = await user.download("#save-grids", "robot.in");
  const source = readFileSync(path("programs/solution.py"), "utf8");
  writeFileSync(join(folder, "crashes.py"), source.replace("print(before,", "print(before / 0,"));
  const window = run(["python3", path("terminal.py"), "$ ", "python3 crashes.py", "0"], grids);
  await user.fill("#output", window);
  await user.sees("#summary", "All 18 answers have the right numbers");
  await user.sees("#ending-text", "ZeroDivisionError");
  assert.equal(await user.text("#causes"), "");
});
