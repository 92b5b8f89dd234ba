// Links: `#input=TEXT`, with `&grid=K` after it for any grid but the first. People keep links for
// years, so this form must always be read.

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
  let text = isWhole ? good : inputOf(good).only(grid);
  // The last line shows that a link has not been cut short.
  if (!isTerminated(text)) text = inputOf(text).text();
  // A lone half of a surrogate pair has no percent-encoding, and this round trip replaces it.
  const encoded = encodeURIComponent(new TextDecoder().decode(new TextEncoder().encode(text)));
  return `#input=${encoded}${isWhole && grid > 0 ? `&grid=${grid + 1}` : ""}`;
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
 * The change that opens a link. Mail and chat programs add text to the end of one, such as a full
 * stop or `&utm_source=x`.
 * @param {string} hash
 * @returns {Change}
 */
function openedLink(hash) {
  const [, encoded = "", rest = ""] = /^#input=([^&?]*)(.*)/.exec(hash) ?? [];
  const escaped = encoded.replace(/(%0A)[.,;:!)]+$/, "$1").replaceAll("+", "%2B");
  // Unlike `decodeURIComponent`, this takes a link that was cut in the middle of an escape.
  const text = new URLSearchParams(`text=${escaped}`).get("text") ?? "";
  const number = Number(/[&;]grid=(\d+)/.exec(rest)?.[1] ?? 1);
  // No earlier grid may stay on show as if it were the link's.
  return { ...opened(text), good: "", grid: number - 1, cutLink: isTerminated(text) ? "" : hash };
}

/**
 * What is wrong with the link that was opened, if anything.
 * @param {State} state
 */
function linkFault({ cutLink, input }) {
  if (!cutLink) return "";
  if (cutLink === TOO_LARGE) {
    return "This link has no grids, because the input was too large for a link. Open it as a file.";
  }
  return hasGrids(input)
    ? "This link may be cut short: its input does not end with 0 0 0. Some grids may be missing."
    : "This link is cut short, so its grids cannot be read. Ask for the whole link, or for a file.";
}

/**
 * What a link to this state lacks, if anything.
 * @param {State} state
 */
function linkLimit({ good, grid }) {
  if (good.length <= MAX_LINK_TEXT) return "";
  return gridFitsLink(good, grid)
    ? `This input is too large for a link. A link holds only grid ${grid + 1}. Share a file instead.`
    : "This input is too large for a link. Share a file instead.";
}
