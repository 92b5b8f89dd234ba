// The one state from which the whole page is drawn. A state is never changed, only replaced.

/** @typedef {"problem" | "explore" | "check"} Tab */
/** @typedef {{ row: number, col: number }} Cell The row above the grid, for the entry, is -1. */

/**
 * @typedef {object} State
 *
 * What a person made. A change to these is a step that can be undone.
 * @property {string} input The text in Explore's box. It may have a fault.
 * @property {string} ownInput The grids that Check may use in place of the test grids.
 * @property {string} output What their program printed.
 *
 * What goes with the input.
 * @property {string} good The last input that had no error, or "" if that had no grids.
 * @property {number} grid Which grid of that is shown.
 * @property {Record<number, string>} uncut Each resized grid, with the cells that were cut off it.
 *   They belong to the input that was cut, so only an edit of that hands them on.
 * @property {string} cutLink The link that the input came from, if that seems to be cut short.
 *
 * Their choices.
 * @property {Tab} tab
 * @property {boolean} asMap
 * @property {boolean} usesOwnInput
 * @property {boolean} isOutputFile Whether the output came as a file, and was not typed.
 * @property {Record<string, string>} generator The value of each of its fields.
 *
 * What lasts only until the next change.
 * @property {number} step The player's place on the path, counted from 0.
 * @property {boolean} isPlaying
 * @property {Cell | undefined} cursor The cell that is described.
 * @property {{ id: string, text: string } | undefined} draft What is being typed in a number field.
 * @property {string} generated What Generate did, or why it refused.
 */

/** @typedef {Partial<State>} Change */

/** @type {Tab[]} */
const TABS = ["problem", "explore", "check"];

const WORK = /** @type {const} */ (["input", "ownInput", "output"]);

const AT_REST = { step: 0, isPlaying: false, cursor: undefined, draft: undefined, generated: "" };

/** @returns {State} */
function firstState() {
  const sample = wasm_bindgen.sample();
  return {
    input: sample,
    ownInput: "",
    output: "",
    good: sample,
    grid: 0,
    uncut: {},
    cutLink: "",
    tab: "explore",
    asMap: false,
    usesOwnInput: false,
    isOutputFile: false,
    generator: { shape: "path", "exit-steps": "12", "loop-before": "3", "loop-length": "8" },
    ...AT_REST,
  };
}

/**
 * @param {State} a
 * @param {State} b
 */
const isSameWork = (a, b) => WORK.every((key) => a[key] === b[key]);

/**
 * The state after a change. Whatever the change has made out of date is dropped here.
 * @param {State} state
 * @param {Change} change
 * @returns {State}
 */
function changed(state, change) {
  const { input = state.input, grid = state.grid, asMap = state.asMap } = change;
  const isNewInput = input !== state.input;
  const isNewPicture = isNewInput || grid !== state.grid || asMap !== state.asMap;
  const next = {
    ...state,
    ...(isNewPicture && AT_REST),
    ...(isNewInput && { cutLink: "", uncut: {} }),
    ...change,
  };
  if (!hasError(next.input)) next.good = hasGrids(next.input) ? next.input : "";
  next.grid = clamp(next.grid, 0, inputOf(next.good).count() - 1);
  return next;
}

/**
 * The change that puts a whole new input in Explore.
 * @param {string} text
 * @returns {Change}
 */
const opened = (text) => ({ input: withUnixLineEnds(text), grid: 0, uncut: {}, tab: "explore" });

/**
 * A text box has no others, and its text must equal the state's.
 * @param {string} text
 */
const withUnixLineEnds = (text) => text.replace(/\r\n?/g, "\n");

/**
 * The choices after an undo or a redo. They stay as they are in `from`, except to show the tab and
 * the grid where `to` differs.
 * @param {State} from
 * @param {State} to
 * @returns {Change}
 */
function viewOfStep(from, to) {
  const { grid, asMap, usesOwnInput, generator } = from;
  const choices = { grid, asMap, usesOwnInput, generator };
  if (from.input !== to.input) {
    const changedGrid = inputOf(to.good).changed_grid(inputOf(from.good), to.grid);
    return { ...choices, tab: "explore", grid: changedGrid };
  }
  return { ...choices, tab: "check", usesOwnInput: usesOwnInput || from.ownInput !== to.ownInput };
}
