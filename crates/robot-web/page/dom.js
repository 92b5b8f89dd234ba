// Small helpers for the page's elements.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/** @param {string} id */
const element = (id) => typed(id, HTMLElement);
/** @param {string} id */
const field = (id) => typed(id, HTMLInputElement);

/**
 * All text from outside reaches the page as text, so none becomes markup. The same text is not set
 * twice, since a screen reader would say it again.
 * @param {string} id
 * @param {string | undefined} text
 */
function say(id, text = "") {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function create(tag, className, ...children) {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}

/**
 * A sentence has its code between backticks.
 * @param {string} text
 */
const richText = (text) =>
  text.split(/`(`|[^`]+)`/).map((part, at) => (at % 2 === 1 ? create("code", "", part) : part));

/**
 * @param {string} id
 * @param {unknown} isShown
 */
function show(id, isShown) {
  element(id).hidden = !isShown;
}

/**
 * Leaves the caret where it is if the value is the same.
 * @param {{ value: string }} control
 * @param {string} value
 */
function setValue(control, value) {
  if (control.value !== value) control.value = value;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
function onClick(id, action) {
  element(id).addEventListener("click", () => {
    if (element(id).getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * Unlike `disabled`, this lets a button keep the focus.
 * @param {string} id
 * @param {unknown} isEnabled
 */
function enable(id, isEnabled) {
  element(id).setAttribute("aria-disabled", String(!isEnabled));
}

/** @param {string} id */
function reveal(id) {
  element(id).scrollIntoView({ block: "nearest" });
}

/**
 * Keeps the page long enough to be scrolled this far. If it grew shorter, all of it would move.
 * @param {number} top
 */
function keepScrollRoom(top) {
  document.body.style.minHeight = `${top + document.documentElement.clientHeight}px`;
}

/**
 * Keeps a control at its place in the window, while a change may resize what is above it.
 * @param {Element | undefined} control
 * @param {() => void} change
 */
function holdStill(control, change) {
  keepScrollRoom(scrollY);
  if (!control) return change();
  const before = control.getBoundingClientRect();
  const setGap = (/** @type {number} */ gap) =>
    element("stage").style.setProperty("--gap", `${gap}px`);
  setGap(0);
  change();
  const after = control.getBoundingClientRect();
  if (before.height === 0 || after.height === 0) return;
  const wanted = scrollY + after.top - before.top;
  // A page scrolls by whole pixels, and not beyond its start. The board's card makes up the rest.
  const top = Math.max(0, Math.ceil(wanted));
  setGap(top - wanted);
  keepScrollRoom(top);
  scrollBy(0, Math.round(control.getBoundingClientRect().top - before.top));
}

const TOAST_MS = 6000;
let toastTimer = 0;

/** @param {string} text */
function toast(text) {
  say("toast", text);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => say("toast"), TOAST_MS);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
