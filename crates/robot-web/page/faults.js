// What is wrong with an input: its error, or else its warnings.

/** @type {WeakMap<HTMLElement, { text: string, spoken: Language }>} */
const drawnFaults = new WeakMap();

/**
 * @param {string} id
 * @param {string} text
 */
function drawFaults(id, text) {
  const holder = element(id);
  // A screen reader would say the same faults again.
  const drawn = drawnFaults.get(holder);
  if (drawn?.text === text && drawn.spoken === language) return;
  drawnFaults.set(holder, { text, spoken: language });
  holder.replaceChildren(...(text.trim() ? inputOf(text).faults.flatMap(faultParts) : []));
}

/**
 * The caret belongs to the marked character, so no font and no width of the window can part them.
 * @param {wasm_bindgen.Fault} fault
 */
function faultParts(fault) {
  const [before, marked, after] = fault.line();
  const help = fault.help(language);
  const parts = [create("p", "sentence", ...richText(fault.title(language)))];
  if (before || marked || after) {
    const start = create("span", "before", create("span", "", before));
    parts.push(
      create("pre", "excerpt", start, create("mark", "", marked), create("span", "", after)),
    );
  }
  if (help) parts.push(create("p", "", ...richText(sentence("page-input-help", { help }))));
  return parts;
}
