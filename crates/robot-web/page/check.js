// The Check tab: the grids go out, an output comes back, and the kit reviews it.

/** @type {(input: string, output: string, isFile: boolean, spoken: Language) => wasm_bindgen.Checked} */
const reviewOf = remembered((input, output, isFile, spoken) =>
  inputOf(input).check(output, isFile, spoken),
);

class Check {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.board = new Board(element("example-board"));
    /** @type {wasm_bindgen.Checked | undefined} */
    this.drawn = undefined;
    this.testGrids = wasm_bindgen.test_grids();
    // The commands of step 2 are shown again where a file would settle a doubt.
    element("save-commands").append(...element("commands").cloneNode(true).childNodes);

    this.ownBox = new TextBox("own-input", {
      type: (ownInput, run) => timeline.type(run, () => ({ ownInput })),
      open: (bytes) => timeline.change({ ownInput: withUnixLineEnds(wasm_bindgen.decode(bytes)) }),
      clear: () => timeline.change({ ownInput: "" }),
    });
    this.outputBox = new TextBox("output", {
      type: (output, run) => timeline.type(run, () => ({ output, isOutputFile: false })),
      open: (bytes, isPasted) => {
        const output = withUnixLineEnds(wasm_bindgen.decode(bytes));
        timeline.change({ output, isOutputFile: !isPasted });
        reveal("headline");
      },
      clear: () => timeline.change({ output: "", isOutputFile: false }),
      takesWholeTexts: true,
    });
    // On a phone the result is below the box. One typed letter should not move the page.
    this.outputBox.area.addEventListener("input", (event) => {
      if (!isOneKey(event)) afterTyping(() => reveal("headline"));
    });

    const gridsText = () => inputOf(this.input(timeline.state)).text();
    onClick("use-test-grids", () => timeline.change({ usesOwnInput: false }));
    onClick("use-own", () => timeline.change({ usesOwnInput: true }));
    onClick("copy-grids", () => copy(gridsText(), "robot.in"));
    onClick("save-grids", () => download("robot.in", gridsText()));
    onClick("open-example", () => {
      const { state } = timeline;
      const example = inputOf(this.input(state)).only(this.review(state)?.grid ?? 0);
      timeline.visit({ ...opened(example), asMap: false });
      element("board").focus();
    });
  }

  /**
   * The box that takes what is dropped or pasted on an element.
   * @param {EventTarget | null} target
   */
  boxFor(target) {
    const isOwn = target instanceof Node && element("own").contains(target);
    return isOwn ? this.ownBox : this.outputBox;
  }

  /** @param {State} state */
  input(state) {
    return state.usesOwnInput ? state.ownInput : this.testGrids;
  }

  /** @param {State} state */
  review(state) {
    const input = this.input(state);
    if (!state.output || !hasGrids(input)) return undefined;
    return reviewOf(input, state.output, state.isOutputFile, language);
  }

  /** @param {State} state */
  draw(state) {
    field("use-test-grids").checked = !state.usesOwnInput;
    field("use-own").checked = state.usesOwnInput;
    show("test-grids-text", !state.usesOwnInput);
    say(
      "test-grids-text",
      sentence("review-test-grids", { grids: inputOf(this.testGrids).count() }),
    );
    show("own", state.usesOwnInput);
    this.ownBox.draw(state.ownInput, inputOf(state.ownInput).error_line);
    drawFaults("own-fault", state.ownInput);
    for (const id of ["copy-grids", "save-grids"]) enable(id, hasGrids(this.input(state)));
    this.outputBox.draw(state.output);
    this.drawResult(state);
  }

  /** @param {State} state */
  drawResult(state) {
    const [input, checked] = [this.input(state), this.review(state)];
    if (checked && checked === this.drawn) return;
    this.drawn = checked;
    const { headline, summary } = checked ?? whyUnchecked(state, input);
    say("verdict", headline);
    element("result").dataset.code = checked?.code ?? "";
    element("summary").replaceChildren(...summary.map((it) => create("p", "", ...richText(it))));
    const causes = (checked?.causes ?? []).map((it) => create("p", "message", ...richText(it)));
    element("causes").replaceChildren(...causes);
    drawLines("ending", checked?.ending ?? []);
    drawLines("other", checked?.other_text ?? []);
    const isInDoubt = checked && (!checked.code || checked.other_text.length > 0);
    show("save", isInDoubt && !state.isOutputFile);
    show("passed", checked?.code === "AC");
    drawCard(checked?.card ?? []);

    show("example", checked?.grid !== undefined);
    if (checked?.grid === undefined) return;
    const view = viewOf(input, checked.grid, false);
    say("expected", view.answer);
    say("actual", checked.actual);
    const place = { grid: checked.grid + 1, grids: inputOf(input).count() };
    say("example-text", sentence("review-example", place));
    this.board.draw(view);
    const label = sentence("review-example-picture", { caption: view.caption });
    this.board.holder.setAttribute("aria-label", label);
  }
}

/**
 * @param {State} state
 * @param {string} input
 */
function whyUnchecked({ isOutputFile }, input) {
  if (!hasGrids(input)) {
    return { headline: sentence("review-no-grids"), summary: [sentence("review-give-grids")] };
  }
  if (isOutputFile) {
    return { headline: sentence("review-empty-file"), summary: [sentence("review-why-empty")] };
  }
  return { headline: sentence("review-no-output"), summary: [sentence("review-give-output")] };
}

/**
 * @param {string} id The page has the elements ID and ID-text.
 * @param {string[]} lines
 */
function drawLines(id, lines) {
  show(id, lines.length > 0);
  say(`${id}-text`, lines.join("\n"));
}

const MARK_SENTENCES = { pass: "review-pass", fail: "review-fail", unknown: "review-unknown" };

/** @param {wasm_bindgen.CardRow[]} rows */
function drawCard(rows) {
  const passed = rows.filter((row) => row.passed).length;
  const unknown = rows.filter((row) => row.passed === undefined).length;
  show("report-card", unknown < rows.length);
  const score = unknown > 0 ? "review-score-in-doubt" : "review-score";
  say("score", sentence(score, { passed, unknown, checks: rows.length }));
  const lines = rows.map((row) => {
    const mark = row.passed === undefined ? "unknown" : row.passed ? "pass" : "fail";
    const word = create("td", mark, sentence(MARK_SENTENCES[mark]));
    const about = create("td", "quiet", ...richText(row.about));
    return create("tr", "", word, create("th", "", row.name), about);
  });
  element("checks").replaceChildren(...lines);
}
