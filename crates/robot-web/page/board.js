// The kit's picture of a grid, and marks on it.

/** A cell's side, in the picture's units. */
const CELL = 100;

class Board {
  /** @param {HTMLElement} holder */
  constructor(holder) {
    this.holder = holder;
    holder.hidden = true;
    /** @type {View | undefined} */
    this.view = undefined;
    this.rows = 0;
    this.cols = 0;
  }

  /** @param {View | undefined} view */
  draw(view) {
    if (view === this.view) return;
    this.view = view;
    this.rows = view?.rows ?? 0;
    this.cols = view?.cols ?? 0;
    // The picture has only the kit's shapes, numbers and four letters, and no text from outside.
    this.holder.innerHTML = view?.picture ?? "";
    const svg = this.holder.querySelector("svg");
    this.holder.hidden = !svg;
    if (!svg) return;
    svg.style.setProperty("--cols", String(svg.viewBox.baseVal.width / CELL));
    svg.style.setProperty("--rows", String(svg.viewBox.baseVal.height / CELL));
    svg.classList.toggle("unlabelled", !svg.querySelector(".letter"));
    svg.insertAdjacentHTML(
      "beforeend",
      `<rect class="cursor" width="${CELL}" height="${CELL}" visibility="hidden"/>
       <circle class="robot" cx="${CELL / 2}" cy="${CELL / 2}" r="45" visibility="hidden"/>`,
    );
  }

  /**
   * Puts a mark on a cell, or hides it.
   * @param {"robot" | "cursor"} name
   * @param {Cell | undefined} cell
   */
  mark(name, cell) {
    /** @type {SVGElement | null} */
    const mark = this.holder.querySelector(`.${name}`);
    mark?.setAttribute("visibility", cell ? "visible" : "hidden");
    if (mark && cell) mark.style.translate = `${cell.col * CELL}px ${cell.row * CELL}px`;
  }

  /** @param {"robot" | "cursor"} name */
  scrollTo(name) {
    this.holder.querySelector(`.${name}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /**
   * Whether a mark is shown, and neither the window nor the board is scrolled away from it.
   * @param {"robot" | "cursor"} name
   */
  isInView(name) {
    const mark = this.holder.querySelector(`.${name}[visibility=visible]`);
    if (!mark) return false;
    const { x, y, width, height } = mark.getBoundingClientRect();
    return this.holder.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }

  /**
   * @param {MouseEvent} pointer
   * @returns {Cell | undefined}
   */
  cellAt(pointer) {
    const toScreen = this.holder.querySelector("svg")?.getScreenCTM();
    if (!toScreen || pointer.target === this.holder) return undefined;
    const onScreen = new DOMPoint(pointer.clientX, pointer.clientY);
    const point = onScreen.matrixTransform(toScreen.inverse());
    const row = Math.max(-1, Math.floor(point.y / CELL));
    const col = Math.floor(point.x / CELL);
    return row < this.rows && col >= 0 && col < this.cols ? { row, col } : undefined;
  }

  /**
   * The nearest cell that there is.
   * @param {Cell} cell
   */
  nearest({ row, col }) {
    return { row: clamp(row, -1, this.rows - 1), col: clamp(col, 0, this.cols - 1) };
  }
}
