// A box for a text of any size. A browser freezes on a long one, so of that only the start is shown.

const MAX_BOX_CHARACTERS = 200_000;
const MAX_BOX_LINES = 10_000;
const PREVIEW_CHARACTERS = 2000;

/** @param {string} text */
const fitsBox = (text) =>
  text.length <= MAX_BOX_CHARACTERS && text.split("\n").length <= MAX_BOX_LINES;

class TextBox {
  /**
   * The page has the elements ID, ID-note, open-ID and clear-ID.
   * @param {string} id
   * @param {object} actions
   * @param {(text: string, run: string) => void} actions.type
   * @param {Receiver} actions.open
   * @param {() => void} actions.clear
   */
  constructor(id, { type, open, clear }) {
    this.id = id;
    this.area = typed(id, HTMLTextAreaElement);
    this.open = open;
    /** @type {string | undefined} */
    this.text = undefined;
    this.area.addEventListener("input", (event) => {
      // Letters, line ends, deletions and pastes are undone apart.
      type(this.area.value, `${id} ${event instanceof InputEvent ? event.inputType : ""}`);
    });
    onClick(`open-${id}`, () => chooseFile(open));
    onClick(`clear-${id}`, () => {
      clear();
      this.area.focus();
    });
  }

  /**
   * Whether the browser may paste a text into the box. If not, it replaces the box's text.
   * @param {string} text
   */
  takes(text) {
    return !this.area.readOnly && fitsBox(text);
  }

  /** @param {string} text */
  draw(text) {
    if (text !== this.text) this.fill(text);
    const note = survivesReload(text) ? "page-box-too-long" : "page-box-too-long-to-keep";
    say(`${this.id}-note`, this.area.readOnly ? sentence(note) : "");
    enable(`clear-${this.id}`, text);
  }

  /** @param {string} text */
  fill(text) {
    this.text = text;
    const isWhole = fitsBox(text);
    const shown = isWhole ? text : text.slice(0, PREVIEW_CHARACTERS);
    if (this.area.value !== shown) {
      const caret = commonStart(this.area.value, shown);
      this.area.value = shown;
      this.area.setSelectionRange(caret, caret);
    }
    this.area.readOnly = !isWhole;
  }

  /** @param {number} line Counted from 1. */
  scrollToLine(line) {
    const height = parseFloat(getComputedStyle(this.area).lineHeight);
    this.area.scrollTop = line * height - this.area.clientHeight / 2;
  }
}

/**
 * How many characters two texts share at their start.
 * @param {string} a
 * @param {string} b
 */
function commonStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
