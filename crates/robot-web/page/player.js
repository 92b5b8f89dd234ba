// Moves the robot along a path that is already drawn whole. At step N it stands on the cell with
// the number N. One more place comes after the last step, and shows where that step leads.

/** One step takes at most this long, and so does a whole path. */
const STEP_MS = 350;
const PATH_MS = 30_000;
/** On a long path, the robot takes several steps at once rather than move more often than this. */
const FRAME_MS = 30;

class Player {
  /**
   * @param {Timeline} timeline
   * @param {Board} board
   */
  constructor(timeline, board) {
    this.timeline = timeline;
    this.board = board;
    /** The number of steps on the path. */
    this.end = 0;
    this.timer = 0;

    /** @param {number} step */
    const stopAt = (step) => timeline.change({ step, isPlaying: false });
    onClick("step-back", () => stopAt(timeline.state.step - 1));
    onClick("step-on", () => stopAt(timeline.state.step + 1));
    field("step").addEventListener("input", () => stopAt(field("step").valueAsNumber - 1));
    onClick("play", () => {
      const { step, isPlaying } = timeline.state;
      timeline.change({ step: step === this.end ? 0 : step, isPlaying: !isPlaying });
    });
  }

  /**
   * @param {State} state
   * @param {View | undefined} view
   */
  draw({ step, isPlaying }, view) {
    const path = view?.path ?? [];
    this.end = path.length;
    this.keepTime(isPlaying);
    show("player", this.end > 0);
    if (!view || this.end === 0) return;

    const stop = step < this.end ? step : view.loop_start;
    const cellOf = (/** @type {number} */ index) => ({
      row: Math.floor(index / view.cols),
      col: index % view.cols,
    });
    this.board.mark("robot", stop === undefined ? undefined : cellOf(path[stop]));
    if (step < this.end)
      say("step-text", sentence("page-at-step", { step: step + 1, steps: this.end }));
    else if (stop === undefined) say("step-text", sentence("page-has-left"));
    else say("step-text", sentence("page-back-at-step", { step: stop + 1 }));
    // A screen reader could not keep up with each step.
    element("step-text").setAttribute("aria-live", isPlaying ? "off" : "polite");
    Object.assign(field("step"), { max: this.end + 1, value: step + 1 });
    say("play", sentence(isPlaying ? "page-pause" : "page-play"));
    enable("step-back", step > 0);
    enable("step-on", step < this.end);
  }

  /** @param {boolean} isPlaying */
  keepTime(isPlaying) {
    if (!isPlaying) {
      clearInterval(this.timer);
      this.timer = 0;
    } else if (!this.timer) {
      const stride = Math.ceil((this.end * FRAME_MS) / PATH_MS);
      const pause = Math.min(STEP_MS, (PATH_MS * stride) / this.end);
      this.timer = setInterval(() => {
        const step = Math.min(this.timeline.state.step + stride, this.end);
        this.timeline.change({ step, isPlaying: step < this.end });
      }, pause);
    }
  }
}
