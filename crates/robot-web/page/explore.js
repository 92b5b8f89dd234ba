// The Explore tab: one input, and one of its grids on the board.

class Explore {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.board = new Board(element("board"));
    this.player = new Player(timeline, this.board);
    this.box = new TextBox("input", {
      type: (text, run) => this.type(text, run),
      open: (bytes) => this.open(decodeInput(bytes)),
      clear: () => timeline.change(opened("")),
    });
    listenToBoard(timeline, this.board);
    listenToEditFields(timeline);

    listenToNumber(timeline, "grid-number", (_, number) => ({ grid: number - 1 }));
    onClick("previous-grid", () => timeline.change({ grid: timeline.state.grid - 1 }));
    onClick("next-grid", () => timeline.change({ grid: timeline.state.grid + 1 }));
    onClick("as-path", () => timeline.change({ asMap: false }));
    onClick("as-map", () => timeline.change({ asMap: true }));
    onClick("copy-input", () => copy(timeline.state.input, "robot.in"));
    onClick("copy-link", () => this.copyLink());
    onClick("save-svg", () => {
      const { good, grid, asMap } = timeline.state;
      download("robot.svg", inputOf(good).svg(grid, asMap));
    });
  }

  /**
   * The board follows the grid that is being typed in.
   * @param {string} input
   * @param {string} run
   */
  type(input, run) {
    const { good, grid } = this.timeline.state;
    const typedIn = hasGrids(input) ? inputOf(input).changed_grid(inputOf(good), grid) : grid;
    this.timeline.type(run, () => ({ input, good, grid: typedIn }));
    if (input) reveal("input-fault");
  }

  /** @param {string} text */
  open(text) {
    this.timeline.visit(opened(text));
    const line = inputOf(this.timeline.state.input).fault_line;
    if (line !== undefined) this.box.scrollToLine(line);
    reveal(isEditable(this.timeline.state) ? "answer" : "input-fault");
  }

  copyLink() {
    const { state } = this.timeline;
    const hash = linkTo(state);
    if (!isEditable(state)) toast(CORRECT_FIRST);
    else if (hash === TOO_LARGE) toast(linkLimit(state));
    else copy(new URL(hash, location.href).href, "link.txt", `Copied. ${linkLimit(state)}`);
  }

  /** @param {State} state */
  draw(state) {
    const view = state.good ? viewOf(state.good, state.grid, state.asMap) : undefined;
    this.drawInput(state);
    this.drawAnswer(state, view);
    this.drawPicture(state, view);
    this.player.draw(state, view);
    drawEditFields(state, view);
  }

  /** @param {State} state */
  drawInput(state) {
    const isFault = !isEditable(state);
    this.box.draw(state.input);
    this.box.area.setAttribute("aria-invalid", String(isFault && state.input !== ""));
    drawFaults("input-fault", state.input);
    say("link-fault", linkFault(state));
    say("link-limit", linkLimit(state));
  }

  /**
   * @param {State} state
   * @param {View | undefined} view
   */
  drawAnswer(state, view) {
    const isOld = view !== undefined && !isEditable(state);
    element("stage").classList.toggle("old", isOld);
    const reason = state.input ? "The input has a fault" : "The input is empty";
    say("old-answer", isOld ? `Old answer. ${reason}, so this is still the earlier grid.` : "");
    say("answer", view?.answer ?? "No answer");
    say("caption", view?.caption);

    const grids = inputOf(state.good).count();
    show("pager", grids > 0);
    drawNumber(state, "grid-number", state.grid + 1, grids);
    say("grid-count", `of ${grids}`);
    enable("previous-grid", state.grid > 0);
    enable("next-grid", state.grid + 1 < grids);
  }

  /**
   * @param {State} state
   * @param {View | undefined} view
   */
  drawPicture(state, view) {
    this.board.draw(view);
    const isDrawn = !this.board.holder.hidden;
    const size = view ? sizeOf(view) : "";
    const limit = `the most is ${wasm_bindgen.max_side()} of each`;
    this.board.holder.setAttribute("aria-label", `The grid, with ${size}`);
    say("no-picture", isDrawn || !view ? "" : `${size} are too large to draw: ${limit}.`);
    field("as-path").checked = !state.asMap;
    field("as-map").checked = state.asMap;
    show("board-keys", isDrawn);
    show("path-key", isDrawn && !state.asMap);
    show("map-key", isDrawn && state.asMap);
    show("map-touch", state.asMap);
    enable("save-svg", isDrawn && isEditable(state));

    this.board.mark("cursor", state.cursor);
    say("cell-text", isDrawn ? cellText(state) : "");
  }
}

/** @param {State} state */
function cellText({ good, grid, cursor }) {
  if (!cursor) return "";
  if (cursor.row < 0) return `above column ${cursor.col + 1}: press to enter here`;
  return inputOf(good).describe(grid, cursor.row, cursor.col);
}

/**
 * An input's fault, or its warnings.
 * @param {string} text
 */
function inputMessage(text) {
  if (!text) return "";
  return inputOf(text).message || (hasGrids(text) ? "" : "There is no grid before 0 0 0.");
}

/**
 * @param {string} id
 * @param {string} text
 */
const drawFaults = (id, text) => say(id, inputMessage(text));
