// The Explore tab: one input, and one of its grids on the board.

class Explore {
  /** @param {Timeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.board = new Board(element("board"));
    this.player = new Player(timeline, this.board);
    this.box = new TextBox("input", {
      type: (text, run) => this.type(text, run),
      open: (bytes) => this.open(wasm_bindgen.decode(bytes)),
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
      download("robot.svg", inputOf(good).svg(grid, asMap, language));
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
    if (input) afterTyping(() => reveal("input-fault"));
  }

  /** @param {string} text */
  open(text) {
    this.timeline.visit(opened(text));
    reveal(element("input-fault").hasChildNodes() ? "input-fault" : "answer");
  }

  copyLink() {
    const { state } = this.timeline;
    const hash = linkTo(state);
    const copied = linkLimit(state) ? "page-copied-one-grid" : "page-copied";
    if (hasError(state.input)) toast(sentence("page-correct-first"));
    else if (hash === TOO_LARGE) toast(linkLimit(state));
    else copy(new URL(hash, location.href).href, "link.txt", sentence(copied));
  }

  /** @param {State} state */
  draw(state) {
    const view = state.good ? viewOf(state.good, state.grid, state.asMap) : undefined;
    this.drawInput(state);
    this.drawAnswer(state, view);
    this.drawPicture(state, view);
    this.player.draw(state, view);
    drawEditFields(state, view);
    drawLinkFault(state);
  }

  /** @param {State} state */
  drawInput(state) {
    this.box.draw(state.input, inputOf(state.input).error_line);
    this.box.area.setAttribute("aria-invalid", String(hasError(state.input)));
    drawFaults("input-fault", state.input);
    say("link-limit", linkLimit(state));
  }

  /**
   * @param {State} state
   * @param {View | undefined} view
   */
  drawAnswer(state, view) {
    const isOld = view !== undefined && hasError(state.input);
    element("stage").classList.toggle("old", isOld);
    say("old-answer", isOld ? sentence("page-old-answer") : "");
    say("answer", view?.answer ?? sentence("page-no-answer"));
    say("caption", view?.caption);

    const grids = inputOf(state.good).count();
    show("pager", grids > 0);
    drawNumber(state, "grid-number", state.grid + 1, grids);
    say("grid-count", sentence("page-grid-count", { grids }));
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
    const { rows, cols } = this.board;
    this.board.holder.setAttribute("aria-label", sentence("page-board", { rows, cols }));
    say("no-picture", isDrawn ? "" : whyNoPicture(state, view));
    field("as-path").checked = !state.asMap;
    field("as-map").checked = state.asMap;
    show("board-hint", isDrawn);
    show("board-keys", isDrawn);
    show("path-key", isDrawn && !state.asMap);
    show("map-key", isDrawn && state.asMap);
    show("map-touch", state.asMap);
    enable("save-svg", isDrawn && !hasError(state.input));

    this.board.mark("cursor", state.cursor);
    say("cell-text", isDrawn ? cellText(state) : "");
  }
}

/** @param {State} state */
function cellText({ good, grid, cursor }) {
  if (!cursor) return "";
  if (cursor.row < 0) return sentence("page-above-column", { col: cursor.col + 1 });
  return inputOf(good).describe(grid, cursor.row, cursor.col, language);
}

/**
 * @param {State} state
 * @param {View | undefined} view
 */
function whyNoPicture({ input, cutLink }, view) {
  if (!view) return cutLink ? "" : sentence(hasError(input) ? "page-no-good-grid" : "page-no-grid");
  const { rows, cols } = view;
  return sentence("page-too-large-to-draw", { rows, cols, most: wasm_bindgen.max_side() });
}

/**
 * It stands below the board, which may reach past the window's edge.
 * @param {State} state
 */
function drawLinkFault(state) {
  const isNew = !element("link-fault").textContent;
  say("link-fault", linkFault(state));
  if (isNew && state.cutLink) reveal("link-fault");
}
