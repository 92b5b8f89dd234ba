// The Check tab: the grids go out, an output comes back, and the kit reviews it.

/** @type {(input: string, output: string) => wasm_bindgen.Checked} */
const reviewOf = remembered((input, output) => inputOf(input).check(output));

class Check {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.board = new Board(element("example-board"));
    this.essentials = wasm_bindgen.essentials();
    const grids = count(inputOf(this.essentials).count(), "grid");
    say("essentials-text", `${grids}, chosen to show the common mistakes.`);

    this.ownBox = new TextBox("own-input", {
      type: (ownInput, run) => timeline.type(run, () => ({ ownInput })),
      open: (bytes) => timeline.change({ ownInput: withUnixLineEnds(decodeInput(bytes)) }),
      clear: () => timeline.change({ ownInput: "" }),
    });
    this.outputBox = new TextBox("output", {
      type: (output, run) => timeline.type(run, () => ({ output })),
      open: (bytes) => {
        timeline.change({ output: withUnixLineEnds(wasm_bindgen.decode(bytes)) });
        reveal("headline");
      },
      clear: () => timeline.change({ output: "" }),
    });
    // On a phone the result is below the box. One typed letter should not move the page.
    this.outputBox.area.addEventListener("input", (event) => {
      const isOneKey = event instanceof InputEvent && (event.data?.length ?? 0) <= 1;
      if (!isOneKey || event.inputType.startsWith("insertFrom")) reveal("headline");
    });

    const gridsText = () => inputOf(this.input(timeline.state)).text();
    onClick("use-essentials", () => timeline.change({ usesOwnInput: false }));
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
    return state.usesOwnInput ? state.ownInput : this.essentials;
  }

  /** @param {State} state */
  review(state) {
    const input = this.input(state);
    return state.output && hasGrids(input) ? reviewOf(input, state.output) : undefined;
  }

  /** @param {State} state */
  draw(state) {
    field("use-essentials").checked = !state.usesOwnInput;
    field("use-own").checked = state.usesOwnInput;
    show("essentials-text", !state.usesOwnInput);
    show("own", state.usesOwnInput);
    this.ownBox.draw(state.ownInput);
    say("own-fault", inputMessage(state.ownInput));
    for (const id of ["copy-grids", "save-grids"]) enable(id, hasGrids(this.input(state)));
    this.outputBox.draw(state.output);
    this.drawResult(this.input(state), this.review(state));
  }

  /**
   * @param {string} input
   * @param {wasm_bindgen.Checked | undefined} checked
   */
  drawResult(input, checked) {
    const waiting = hasGrids(input)
      ? "paste your program's output, and it is checked at once"
      : "first give your own input, with no fault in it";
    say("verdict", checked ? (checked.verdict ?? "not all there") : "no output yet");
    element("verdict").dataset.code = checked?.code ?? "";
    say("summary", checked?.summary ?? waiting);
    say("cause", checked?.cause);
    show("passed", checked?.code === "AC");
    const notes = (checked?.notes ?? []).map((note) => create("li", "sentence", note));
    element("notes").replaceChildren(...notes);

    show("example", checked?.grid !== undefined);
    if (checked?.grid === undefined) return;
    const view = viewOf(input, checked.grid, false);
    say("expected", checked.expected);
    say("actual", checked.actual);
    say("example-text", `Grid ${checked.grid + 1} of ${inputOf(input).count()}`);
    this.board.draw(view);
    this.board.holder.setAttribute("aria-label", `The grid with its path: ${view.caption}`);
  }
}
