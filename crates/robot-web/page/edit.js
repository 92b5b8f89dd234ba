// Changes to the shown grid: on the board, in the size fields, and by Generate.

/** @type {Record<string, Cell | undefined>} */
const CURSOR_MOVES = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

const FIRST_CELL = { row: 0, col: 0 };

/** The shape that uses each of the generator's number fields. */
const GENERATOR_FIELDS = { "exit-steps": "exit", "loop-before": "loop", "loop-length": "loop" };

/** What an edit starts from when the input has no grid. */
const BLANK_GRID = `5 5 1\n${"SSSSS\n".repeat(5)}`;

/** @typedef {(state: State, input: Input, view: View) => Change} Edit */

/**
 * What each number field changes, given its value.
 * @type {Record<string, (value: number) => Edit>}
 */
const NUMBER_EDITS = {
  rows: (rows) => (state, input, view) => resized(state, input, rows, view.cols),
  cols: (cols) => (state, input, view) => resized(state, input, view.rows, cols),
  entry: (col) => (state, input) => ({ input: input.enter_at(state.grid, col - 1) }),
};

/**
 * An edit writes the whole input anew, so it would lose a text that has an error.
 * @param {State} state
 * @param {Edit} edit
 * @returns {Change}
 */
function edited(state, edit) {
  if (hasError(state.input)) {
    toast(sentence("page-correct-first"));
    return {};
  }
  const text = state.good || BLANK_GRID;
  const change = edit(state, inputOf(text), viewOf(text, state.grid, state.asMap));
  if (change.input && fitsBox(state.input) && hasOtherText(state.input)) {
    toast(sentence("page-text-dropped"));
  }
  return { uncut: state.uncut, ...change };
}

/** @param {string} text */
function hasOtherText(text) {
  const letters = (/** @type {string} */ it) => it.replace(/\s|0/g, "").toUpperCase();
  return letters(text) !== letters(inputOf(text).text());
}

/**
 * @param {State} state
 * @param {Input} input
 * @param {number} rows
 * @param {number} cols
 * @returns {Change}
 */
function resized({ grid, uncut }, input, rows, cols) {
  const whole = input.uncut(grid, uncut[grid]);
  return { input: input.resize(grid, whole, rows, cols), uncut: { ...uncut, [grid]: whole } };
}

/** @type {Edit} */
function generated({ grid, generator, uncut, asMap }, input, old) {
  const wrong = Object.keys(GENERATOR_FIELDS).find((id) => field(id).matches(":invalid"));
  if (wrong) return { generated: outOfRange(wrong) };
  const steps = Number(generator[generator.shape === "exit" ? "exit-steps" : "loop-before"]);
  const length = Number(generator["loop-length"]);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  let text;
  try {
    text = input.generate(grid, generator.shape, steps, length, seed, language);
  } catch (reason) {
    return { generated: sentence("page-not-generated", { reason: String(reason) }) };
  }
  const { rows, cols } = viewOf(text, grid, asMap);
  const number = grid + 1;
  const message =
    rows === old.rows && cols === old.cols
      ? sentence("page-generated", { number })
      : sentence("page-generated-resized", { number, rows, cols });
  const others = Object.entries(uncut).filter(([key]) => Number(key) !== grid);
  return { input: text, uncut: Object.fromEntries(others), generated: message };
}

/** @param {string} id */
function outOfRange(id) {
  const { min, max, labels } = field(id);
  return sentence("page-out-of-range", { name: labels?.[0].innerText.trim() ?? "", min, max });
}

/**
 * Turns a cell, or gives it a letter. Above the grid, moves the entry.
 * @param {Cell} cursor
 * @param {string} [letter]
 * @returns {Edit}
 */
const pressed = (cursor, letter) => (state, input) => {
  const { row, col } = cursor;
  const text = row < 0 ? input.enter_at(state.grid, col) : input.set(state.grid, row, col, letter);
  return { input: text, cursor };
};

/**
 * @param {Timeline} timeline
 * @param {Board} board
 */
function listenToBoard(timeline, board) {
  const { holder } = board;
  const edit = (/** @type {Edit} */ how) => timeline.change(edited(timeline.state, how));
  const isCursorAt = (/** @type {Cell | undefined} */ cell) =>
    cell?.row === timeline.state.cursor?.row && cell?.col === timeline.state.cursor?.col;
  let isTouch = false;

  holder.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  holder.addEventListener("pointermove", (event) => {
    const cursor = board.cellAt(event);
    if (event.pointerType !== "touch" && !isCursorAt(cursor)) timeline.change({ cursor });
  });
  holder.addEventListener("click", (event) => {
    const cursor = board.cellAt(event);
    if (!cursor) return;
    // A finger cannot hover, so on a map its first touch only asks about the cell.
    if (isTouch && timeline.state.asMap && !isCursorAt(cursor)) timeline.change({ cursor });
    else edit(pressed(cursor));
  });
  const moveCursor = (/** @type {Cell} */ move) => {
    const { cursor } = timeline.state;
    const next = cursor ? { row: cursor.row + move.row, col: cursor.col + move.col } : FIRST_CELL;
    timeline.change({ cursor: board.nearest(next) });
    board.scrollTo("cursor");
  };
  holder.addEventListener("focus", () => {
    if (holder.matches(":focus-visible")) moveCursor({ row: 0, col: 0 });
  });
  holder.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // A key changes only a cell that the person sees. Otherwise Space scrolls, as on any page.
    const cursor = board.isInView("cursor") ? timeline.state.cursor : undefined;
    const move = CURSOR_MOVES[event.key];
    if (move) {
      moveCursor(move);
    } else if (cursor && (event.key === " " || event.key === "Enter")) {
      edit(pressed(cursor));
    } else if (cursor && /^[nsew]$/i.test(event.key) && cursor.row >= 0) {
      edit(pressed(cursor, event.key.toUpperCase()));
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * A number takes effect as it is typed. One that is out of range changes nothing.
 * @param {Timeline} timeline
 * @param {string} id
 * @param {(state: State, value: number) => Change} change
 */
function listenToNumber(timeline, id, change) {
  field(id).addEventListener("input", () => {
    const { value: text, valueAsNumber, validity } = field(id);
    const draft = { id, text };
    timeline.type(id, (state) => ({ ...(validity.valid && change(state, valueAsNumber)), draft }));
  });
  field(id).addEventListener("change", () => {
    if (!field(id).validity.valid) toast(outOfRange(id));
  });
}

/**
 * @param {State} state
 * @param {string} id
 * @param {number} value
 * @param {number} max
 */
function drawNumber({ draft }, id, value, max) {
  field(id).max = String(max);
  setValue(field(id), draft?.id === id ? draft.text : String(value));
}

/** @param {Timeline} timeline */
function listenToEditFields(timeline) {
  for (const [id, edit] of Object.entries(NUMBER_EDITS)) {
    listenToNumber(timeline, id, (state, value) => edited(state, edit(value)));
  }
  element("generator").addEventListener("input", ({ target }) => {
    const { id, value } = /** @type {HTMLInputElement | HTMLSelectElement} */ (target);
    timeline.type(id, (state) => ({
      generator: { ...state.generator, [id]: value },
      generated: "",
    }));
  });
  element("generator").addEventListener("submit", (event) => {
    event.preventDefault();
    const change = edited(timeline.state, generated);
    timeline.change(change);
    // After a new grid, the button stays where it is for the next click.
    if (!change.input) reveal("generated");
  });
}

/**
 * @param {State} state
 * @param {View | undefined} view
 */
function drawEditFields(state, view) {
  const { rows, cols, entry } = view ?? viewOf(BLANK_GRID, 0, false);
  drawNumber(state, "rows", rows, Math.max(rows, wasm_bindgen.max_side()));
  drawNumber(state, "cols", cols, Math.max(cols, wasm_bindgen.max_side()));
  drawNumber(state, "entry", entry + 1, cols);
  for (const id of Object.keys(NUMBER_EDITS)) field(id).disabled = hasError(state.input);

  setValue(typed("shape", HTMLSelectElement), state.generator.shape);
  for (const [id, shape] of Object.entries(GENERATOR_FIELDS)) {
    setValue(field(id), state.generator[id]);
    // A hidden field is disabled too, so that its value cannot hold up the form.
    field(id).disabled = shape !== state.generator.shape;
    field(id).parentElement?.toggleAttribute("hidden", field(id).disabled);
  }
  say("generated", state.generated);
}
