// Changes to the shown grid: on the board, in the size fields, and by Generate.

/** @type {Record<string, Cell | undefined>} */
const CURSOR_MOVES = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** The shape that uses each of the generator's number fields. */
const GENERATOR_FIELDS = { "exit-steps": "exit", "loop-before": "loop", "loop-length": "loop" };

const CORRECT_FIRST = "First correct the text in the Input box, or press Undo.";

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
 * An edit writes the whole input anew, so it must not start from an old one.
 * @param {State} state
 */
const isEditable = (state) => hasGrids(state.input);

/**
 * @param {State} state
 * @param {Edit} edit
 * @returns {Change}
 */
function edited(state, edit) {
  if (!isEditable(state)) {
    toast(CORRECT_FIRST);
    return {};
  }
  const input = inputOf(state.input);
  const change = edit(state, input, viewOf(state.input, state.grid, state.asMap));
  const letters = (/** @type {string} */ text) => text.replace(/\s|0/g, "").toUpperCase();
  if (change.input && fitsBox(state.input) && letters(state.input) !== letters(input.text())) {
    toast("The input now has only its grids. Undo brings back the rest of your text.");
  }
  return change;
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
  const steps = Number(generator[generator.shape === "exit" ? "exit-steps" : "loop-before"]);
  const length = Number(generator["loop-length"]);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  let text;
  try {
    text = input.generate(grid, generator.shape, steps, length, seed);
  } catch (reason) {
    return { generated: `No grid was made: ${reason}.` };
  }
  const now = viewOf(text, grid, asMap);
  const resize = sizeOf(now) === sizeOf(old) ? "" : ` Its size changed to ${sizeOf(now)}.`;
  const others = Object.entries(uncut).filter(([key]) => Number(key) !== grid);
  const message = `Grid ${grid + 1} is new.${resize}`;
  return { input: text, uncut: Object.fromEntries(others), generated: message };
}

/** @param {View} view */
const sizeOf = (view) => `${count(view.rows, "row")} and ${count(view.cols, "column")}`;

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
  holder.addEventListener("focus", () => {
    if (holder.matches(":focus-visible")) timeline.change({ cursor: cursorOf(timeline.state) });
  });
  holder.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cursor = cursorOf(timeline.state);
    const move = CURSOR_MOVES[event.key];
    if (move) {
      const beside = { row: cursor.row + move.row, col: cursor.col + move.col };
      timeline.change({ cursor: board.nearest(beside) });
      board.scrollTo("cursor");
    } else if (event.key === " " || event.key === "Enter") {
      edit(pressed(cursor));
    } else if (/^[nsew]$/i.test(event.key) && cursor.row >= 0) {
      edit(pressed(cursor, event.key.toUpperCase()));
    } else {
      return;
    }
    event.preventDefault();
  });
}

/** @param {State} state */
const cursorOf = (state) => state.cursor ?? { row: 0, col: 0 };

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
    if (!field(id).validity.valid) toast(`That takes a whole number from 1 to ${field(id).max}.`);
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
    timeline.change(edited(timeline.state, generated));
  });
}

/**
 * @param {State} state
 * @param {View | undefined} view
 */
function drawEditFields(state, view) {
  const { rows, cols, entry } = view ?? { rows: 1, cols: 1, entry: 0 };
  drawNumber(state, "rows", rows, Math.max(rows, wasm_bindgen.max_side()));
  drawNumber(state, "cols", cols, Math.max(cols, wasm_bindgen.max_side()));
  drawNumber(state, "entry", entry + 1, cols);
  for (const id of Object.keys(NUMBER_EDITS)) field(id).disabled = !isEditable(state);

  setValue(typed("shape", HTMLSelectElement), state.generator.shape);
  for (const [id, shape] of Object.entries(GENERATOR_FIELDS)) {
    setValue(field(id), state.generator[id]);
    // A hidden field is disabled too, so that its value cannot hold up the form.
    field(id).disabled = shape !== state.generator.shape;
    field(id).parentElement?.toggleAttribute("hidden", field(id).disabled);
  }
  say("generated", state.generated);
}
