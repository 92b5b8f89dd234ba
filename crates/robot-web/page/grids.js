// What the kit makes of a text. The latest results are kept, so that drawing the page is quick.

/** @typedef {wasm_bindgen.Input} Input */
/** @typedef {wasm_bindgen.View} View */

/** More than one drawing of the page, or one edit, ever uses. */
const KEPT_RESULTS = 8;

/**
 * Remembers a function's latest results, and frees the wasm memory of older ones.
 * @template {unknown[]} Arguments
 * @template {{ free(): void }} Result
 * @param {(...values: Arguments) => Result} compute
 * @returns {(...values: Arguments) => Result}
 */
function remembered(compute) {
  /** @type {{ values: Arguments, result: Result }[]} The latest first. */
  const kept = [];
  return (...values) => {
    const at = kept.findIndex((entry) => entry.values.every((it, index) => it === values[index]));
    const [entry] = at >= 0 ? kept.splice(at, 1) : [{ values, result: compute(...values) }];
    kept.unshift(entry);
    for (const old of kept.splice(KEPT_RESULTS)) old.result.free();
    return entry.result;
  };
}

/** @type {(text: string) => Input} */
const inputOf = remembered((text) => wasm_bindgen.Input.read(new TextEncoder().encode(text)));

/** @type {(text: string, grid: number, asMap: boolean, spoken: Language) => View} */
const viewIn = remembered((text, grid, asMap, spoken) => inputOf(text).view(grid, asMap, spoken));

/** @type {(text: string, grid: number, asMap: boolean) => View} */
const viewOf = (text, grid, asMap) => viewIn(text, grid, asMap, language);

/** @param {string} text */
const hasGrids = (text) => inputOf(text).count() > 0;

/** @param {string} text */
const hasError = (text) => inputOf(text).has_error;
