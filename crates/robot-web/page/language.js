// The page's language. It is no part of the state, so Undo and Back leave it alone.

/** @typedef {wasm_bindgen.Language} Language */

const LANGUAGE_KEY = "robot-language";

/** @type {Language} */
let language;

/**
 * A sentence from the kit's files of sentences, in the page's language.
 * @param {string} key
 * @param {Record<string, string | number>} slots
 */
const sentence = (key, slots = {}) =>
  language.sentence(key, Object.keys(slots), Object.values(slots));

/**
 * A browser may forbid storage. A choice then lasts only while the page is open.
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** What the person chose last time, or else what their browser asks for. */
function preferredLanguage() {
  const chosen = withStorage((storage) => storage.getItem(LANGUAGE_KEY)) ?? "";
  return wasm_bindgen.Language.first_of([chosen, ...navigator.languages]);
}

/**
 * Sets the language, and the text that does not depend on the state.
 * @param {Language} spoken
 */
function speak(spoken) {
  language = spoken;
  document.documentElement.lang = language.code();
  for (const it of document.querySelectorAll("article")) it.hidden = it.lang !== language.code();
  for (const it of document.querySelectorAll("*")) {
    if (!(it instanceof HTMLElement)) continue;
    const { text, label, placeholder } = it.dataset;
    if (text) it.replaceChildren(...richText(sentence(text)));
    if (label) it.setAttribute("aria-label", sentence(label));
    if (placeholder) it.setAttribute("placeholder", sentence(placeholder));
  }
  say("toast");
}

/**
 * Fills the switch. Each language stands there under its own name.
 * @param {() => void} redraw
 */
function offerLanguages(redraw) {
  for (const offered of wasm_bindgen.Language.all()) {
    const code = offered.code();
    const radio = Object.assign(document.createElement("input"), {
      type: "radio",
      name: "language",
      id: `language-${code}`,
      checked: code === language.code(),
    });
    radio.addEventListener("change", () => {
      withStorage((storage) => storage.setItem(LANGUAGE_KEY, code));
      speak(offered);
      redraw();
    });
    const label = create("label", "", radio, offered.sentence("language-name", [], []));
    label.lang = code;
    element("languages").append(label);
  }
}
