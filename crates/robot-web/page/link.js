// Links: `#input=TEXT&grid=K`. People keep links for years, so this form must always be read, and
// without `&grid=K` too.

const LINK_START = "#input=";
/** Browsers refuse an address of a few megabytes. */
const MAX_LINK_TEXT = 200_000;
/** The address of an input that no link can hold. */
const TOO_LARGE = "#too-large";

/**
 * The end of the address for a state. If its input is too large, that holds only the shown grid.
 * @param {State} state
 */
function linkTo({ good, grid, cutLink }) {
  if (cutLink || !good) return cutLink || "#";
  const isWhole = good.length <= MAX_LINK_TEXT;
  if (!isWhole && !gridFitsLink(good, grid)) return TOO_LARGE;
  const text = isWhole ? good : inputOf(good).only(grid);
  // A lone half of a surrogate pair has no percent-encoding, and this round trip replaces it.
  const encoded = encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(text)));
  // The grid's number also shows where the text ends, and that the link has not been cut short.
  return `${LINK_START}${encoded}&grid=${isWhole ? grid + 1 : 1}`;
}

/**
 * @param {string} text
 * @param {number} grid
 */
function gridFitsLink(text, grid) {
  const { rows, cols } = viewOf(text, grid, false);
  return rows * (cols + 1) <= MAX_LINK_TEXT;
}

/**
 * The change that an address asks for. It may be a link to an input, or the name of a tab.
 * @param {string} hash
 * @returns {Change}
 */
function openedAddress(hash) {
  const isLink = hash === TOO_LARGE || LINK_START.startsWith(hash.slice(0, LINK_START.length));
  if (isLink) return openedLink(hash);
  const tab = TABS.find((name) => hash === `#${name}`);
  return tab ? { tab } : {};
}

/**
 * Mail and chat programs cut links short, and add text such as a full stop or `&utm_source=x`.
 * @param {string} hash
 * @returns {Change}
 */
function openedLink(hash) {
  const [, encoded = "", rest = ""] = /^#input=([^&?]*)(.*)/.exec(hash) ?? [];
  const number = /[&;]grid=(\d+)/.exec(rest)?.[1];
  // Unlike `decodeURIComponent`, this takes a link that was cut in the middle of a character.
  const escaped = encoded.replace(/%\w?$/, "").replaceAll("+", "%2B");
  const decoded = new URLSearchParams(`text=${escaped}`).get("text") ?? "";
  const text = number ? decoded : decoded.replace(/[\p{Punctuation}\p{Symbol}]+$/u, "");
  const cutLink = number || isSettled(text) ? "" : hash;
  // No earlier grid may stay on show as if it were the link's.
  return { ...opened(text), good: "", grid: Number(number ?? 1) - 1, cutLink };
}

/**
 * Whether more text would make no difference: the grids end with `0 0 0`, or an error comes first.
 * @param {string} text
 */
function isSettled(text) {
  const oneMoreGrid = "\n1 1 1\nN\n";
  if (!hasError(text)) return inputOf(text + oneMoreGrid).count() === inputOf(text).count();
  const title = (/** @type {string} */ it) => inputOf(it).faults[0]?.title(language);
  return ["N", "1"].every((next) => title(text + next + oneMoreGrid) === title(text));
}

/**
 * What is wrong with the link that was opened, if anything.
 * @param {State} state
 */
function linkFault({ cutLink, input }) {
  if (!cutLink) return "";
  if (cutLink === TOO_LARGE) return sentence("page-link-empty");
  return hasGrids(input) ? sentence("page-link-unended") : sentence("page-link-cut");
}

/**
 * What a link to this state lacks, if anything.
 * @param {State} state
 */
function linkLimit({ good, grid }) {
  if (good.length <= MAX_LINK_TEXT) return "";
  return gridFitsLink(good, grid)
    ? sentence("page-link-one-grid", { number: grid + 1 })
    : sentence("page-link-too-large");
}
