// The Check tab: the grids go out, an output comes back, and the kit reviews it.

/** @type {(input: string, output: string) => wasm_bindgen.Checked} */
const reviewOf = remembered((input, output) => inputOf(input).check(output));

class Check {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.board = new Board(element("example-board"));
    /** @type {wasm_bindgen.Checked | undefined} */
    this.drawn = undefined;
    this.testGrids = wasm_bindgen.test_grids();
    const grids = count(inputOf(this.testGrids).count(), "grid");
    say("test-grids-text", `${grids}, chosen for the seven checks of the report card.`);

    this.ownBox = new TextBox("own-input", {
      type: (ownInput, run) => timeline.type(run, () => ({ ownInput })),
      open: (bytes) => timeline.change({ ownInput: withUnixLineEnds(decodeInput(bytes)) }),
      clear: () => timeline.change({ ownInput: "" }),
    });
    this.outputBox = new TextBox("output", {
      type: (output, run) => timeline.type(run, () => ({ output, isOutputFile: false })),
      open: (bytes) => {
        const output = withUnixLineEnds(wasm_bindgen.decode(bytes));
        timeline.change({ output, isOutputFile: true });
        reveal("headline");
      },
      clear: () => timeline.change({ output: "", isOutputFile: false }),
    });
    // On a phone the result is below the box. One typed letter should not move the page.
    this.outputBox.area.addEventListener("input", (event) => {
      const isOneKey = event instanceof InputEvent && (event.data?.length ?? 0) <= 1;
      if (!isOneKey || event.inputType.startsWith("insertFrom")) reveal("headline");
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
    return state.output && hasGrids(input) ? reviewOf(input, state.output) : undefined;
  }

  /** @param {State} state */
  draw(state) {
    field("use-test-grids").checked = !state.usesOwnInput;
    field("use-own").checked = state.usesOwnInput;
    show("test-grids-text", !state.usesOwnInput);
    show("own", state.usesOwnInput);
    this.ownBox.draw(state.ownInput);
    say("own-fault", inputMessage(state.ownInput));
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
    element("verdict").dataset.code = checked?.code ?? "";
    element("summary").replaceChildren(...withCode(summary));
    const causes = (checked?.causes ?? []).map((it) => create("p", "message", ...withCode(it)));
    element("causes").replaceChildren(...causes);
    const otherText = checked?.other_text ?? [];
    show("other", otherText.length > 0);
    say("other-text", otherText.join("\n"));
    show("passed", checked?.code === "AC");
    drawCard(checked?.card ?? []);

    show("example", checked?.grid !== undefined);
    if (checked?.grid === undefined) return;
    const view = viewOf(input, checked.grid, false);
    say("expected", view.answer);
    say("actual", checked.actual);
    say("example-text", `Grid ${checked.grid + 1} of ${inputOf(input).count()}`);
    this.board.draw(view);
    this.board.holder.setAttribute("aria-label", `The grid with its path: ${view.caption}`);
  }
}

/**
 * @param {State} state
 * @param {string} input
 */
function whyUnchecked({ isOutputFile }, input) {
  if (!hasGrids(input)) {
    return { headline: "No grids", summary: "First give your own input, with no fault in it." };
  }
  if (isOutputFile) {
    const summary =
      "Your program printed nothing, or it crashed or was stopped before its output was saved. " +
      "Run it again without `> out.txt`, and paste what the window shows.";
    return { headline: "The file is empty", summary };
  }
  return { headline: "No output yet", summary: "Paste your program's output to check it." };
}

/** @param {wasm_bindgen.CardRow[]} rows */
function drawCard(rows) {
  show("report-card", rows.length > 0);
  const passed = rows.filter((row) => row.passed).length;
  const unknown = rows.filter((row) => row.passed === undefined).length;
  const doubt = unknown > 0 ? ` This text cannot show ${count(unknown, "check")}.` : "";
  say("score", `Passed: ${passed} of ${rows.length} checks.${doubt}`);
  const lines = rows.map((row) => {
    const mark = row.passed === undefined ? "unknown" : row.passed ? "pass" : "fail";
    const about = create("td", "quiet", ...withCode(row.about));
    return create("tr", "", create("td", mark, mark), create("th", "", row.name), about);
  });
  element("checks").replaceChildren(...lines);
}

/**
 * The kit's sentences put code between backticks.
 * @param {string} text
 */
const withCode = (text) =>
  text.split(/`([^`]*)`/).map((part, at) => (at % 2 === 1 ? create("code", "", part) : part));
