// A box for a text of any size. A browser freezes on a long one, so of that only the start is shown.

const MAX_BOX_CHARACTERS = 200_000;
const MAX_BOX_LINES = 10_000;
const PREVIEW_CHARACTERS = 2000;

/** @param {string} text */
const fitsBox = (text) =>
  text.length <= MAX_BOX_CHARACTERS && text.split("\n").length <= MAX_BOX_LINES;

/** @param {string} text */
const hasSeveralLines = (text) => /[\r\n]/.test(text.trim());

/**
 * A browser scrolls to the caret after it has told of an edit, which would undo an earlier scroll.
 * @param {() => void} scroll
 */
const afterTyping = (scroll) => void requestAnimationFrame(scroll);

/**
 * Whether an edit of a box is one key, and not a paste, a drop or a cut.
 * @param {Event} event
 */
const isOneKey = (event) =>
  event instanceof InputEvent &&
  !/^(insertFrom|deleteBy)/.test(event.inputType) &&
  (event.isComposing || (event.data?.length ?? 0) <= 1);

class TextBox {
  /**
   * The page has the elements ID, ID-note, open-ID and clear-ID.
   * @param {string} id
   * @param {object} options
   * @param {(text: string, run: string) => void} options.type
   * @param {Receiver} options.open
   * @param {() => void} options.clear
   * @param {boolean} [options.takesWholeTexts] Whether a paste of several lines replaces its text.
   */
  constructor(id, { type, open, clear, takesWholeTexts = false }) {
    this.id = id;
    this.area = typed(id, HTMLTextAreaElement);
    this.open = open;
    this.takesWholeTexts = takesWholeTexts;
    /** @type {string | undefined} */
    this.text = undefined;
    this.area.addEventListener("input", (event) => {
      // After a key the box must not scroll, so its text counts as drawn.
      if (isOneKey(event) && fitsBox(this.area.value)) this.text = this.area.value;
      // Runs of letters, of line ends and of deletions are undone apart, and so is each paste.
      const run = isOneKey(event) ? /** @type {InputEvent} */ (event).inputType : Math.random();
      type(this.area.value, `${id} ${run}`);
    });
    onClick(`open-${id}`, () => chooseFile(open));
    onClick(`clear-${id}`, () => {
      clear();
      this.area.focus({ preventScroll: true });
    });
  }

  /**
   * Whether the browser may paste a text into the box. If not, it replaces the box's text.
   * @param {string} text
   */
  takes(text) {
    return !this.area.readOnly && fitsBox(text) && !(this.takesWholeTexts && hasSeveralLines(text));
  }

  /**
   * @param {string} text
   * @param {number} [errorLine] A new text is scrolled to this line, counted from 1.
   */
  draw(text, errorLine) {
    if (text !== this.text) {
      this.fill(text);
      if (errorLine) afterTyping(() => this.scrollToLine(errorLine));
    }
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
    this.area.scrollTo(0, line * height - this.area.clientHeight / 2);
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
