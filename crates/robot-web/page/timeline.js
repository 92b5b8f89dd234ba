// The page's one history: a list of states, and a place in it. Undo and Redo move along the list.
// Each entry of the browser's own history names a state in it, so Back and Forward do the same.

const MAX_STATES = 200;
/** Fewer states are kept if their texts have more characters than this in all. */
const MAX_CHARACTERS = 200_000_000;
/** The longest text that the browser is asked to keep for a reload. */
const MAX_KEPT_TEXT = 2_000_000;
const RETRY_MS = 1000;

/** @typedef {{ id: number, state: State }} Moment The id stays the same while the work does. */

class Timeline {
  /** @param {(state: State) => void} draw */
  constructor(draw) {
    this.draw = draw;
    /** @type {Moment[]} */
    this.moments = [{ id: Math.random(), state: firstState() }];
    this.at = 0;
    /** @type {{ run: string, moments: Moment[], at: number } | undefined} All before the typing. */
    this.beforeTyping = undefined;
    /** @type {State | undefined} What the browser's entry holds. */
    this.saved = undefined;
    this.retryTimer = 0;
  }

  get state() {
    return this.moments[this.at].state;
  }

  get canUndo() {
    return this.at > 0;
  }

  get canRedo() {
    return this.at + 1 < this.moments.length;
  }

  /** Draws the page for the first time. */
  start() {
    this.moments = [{ id: history.state?.id ?? Math.random(), state: this.stateOfEntry() }];
    addEventListener("popstate", () => this.followBrowser());
    this.publish();
  }

  /** @param {Change} change */
  change(change) {
    const next = changed(this.state, change);
    if (!isSameWork(next, this.state)) this.beforeTyping = undefined;
    this.record(next);
    this.publish();
  }

  /**
   * A change that Back undoes too.
   * @param {Change} change
   */
  visit(change) {
    this.save("pushState");
    this.change(change);
  }

  /**
   * One key in a run of typing. The whole run is one step, so each key's change is made to the
   * state before the run.
   * @param {string} run
   * @param {(before: State) => Change} change
   */
  type(run, change) {
    if (this.beforeTyping?.run !== run) {
      this.beforeTyping = { run, moments: this.moments, at: this.at };
    }
    ({ moments: this.moments, at: this.at } = this.beforeTyping);
    this.record(changed(this.state, change(this.state)));
    this.publish();
  }

  endTyping() {
    this.beforeTyping = undefined;
    if (this.state.draft) this.change({ draft: undefined });
  }

  undo() {
    // Typing in a field such as the grid's number makes no step, and is undone by itself.
    if (this.beforeTyping && this.beforeTyping.moments[this.beforeTyping.at].id === this.id) {
      ({ moments: this.moments, at: this.at } = this.beforeTyping);
      this.beforeTyping = undefined;
      this.publish();
    } else if (this.canUndo) {
      this.stepTo(this.at - 1);
    }
  }

  redo() {
    if (this.canRedo) this.stepTo(this.at + 1);
  }

  get id() {
    return this.moments[this.at].id;
  }

  /** @param {number} at */
  stepTo(at) {
    const view = viewOfStep(this.state, this.moments[at].state);
    this.at = at;
    this.beforeTyping = undefined;
    this.change({ ...AT_REST, ...view });
  }

  /** Back, Forward, or a link to this page. */
  followBrowser() {
    this.beforeTyping = undefined;
    const known = this.moments.findIndex(({ id }) => id === history.state?.id);
    if (known >= 0) this.at = known;
    this.record(this.stateOfEntry());
    this.saved = undefined;
    this.publish();
  }

  /** The present state, changed by what the browser's entry holds: a state, or only a link. */
  stateOfEntry() {
    /** @type {{ id: number, kept: Change } | null} */
    const entry = history.state;
    const isOwnAddress = entry ? entry.id === this.id : location.hash === linkTo(this.state);
    const link = location.hash && !isOwnAddress ? openedAddress(location.hash) : {};
    return changed(this.state, { ...AT_REST, ...link, ...entry?.kept });
  }

  /**
   * Makes a state the present one. If its work is new, it is a new step.
   * @param {State} state
   */
  record(state) {
    if (isSameWork(state, this.state)) {
      this.moments = this.moments.map((it, at) => (at === this.at ? { id: it.id, state } : it));
      return;
    }
    const moments = [...this.moments.slice(0, this.at + 1), { id: Math.random(), state }];
    const characters = WORK.reduce((sum, key) => sum + state[key].length, 1);
    this.moments = moments.slice(-clamp(Math.floor(MAX_CHARACTERS / characters), 2, MAX_STATES));
    this.at = this.moments.length - 1;
  }

  publish() {
    this.draw(this.state);
    const { saved, state } = this;
    const keys = /** @type {(keyof State)[]} */ (Object.keys(state));
    if (keys.some((key) => !(key in AT_REST) && state[key] !== saved?.[key])) {
      this.save("replaceState");
    }
  }

  /**
   * Puts the state in the browser's entry, for Back and for a reload.
   * @param {"pushState" | "replaceState"} method
   */
  save(method) {
    const entry = { id: this.id, kept: keptPart(this.state), stamp: Math.random() };
    this.saved = this.state;
    try {
      history[method](entry, "", linkTo(this.state));
    } catch {
      // After very many calls in a row, some browsers throw, and others ignore the call.
    }
    clearTimeout(this.retryTimer);
    if (history.state?.stamp !== entry.stamp) {
      this.retryTimer = setTimeout(() => this.save("replaceState"), RETRY_MS);
    }
  }
}

/**
 * What a reload brings back.
 * @param {State} state
 * @returns {Change}
 */
function keptPart({ input, good, grid, uncut, cutLink, ownInput, output, ...choices }) {
  const fits = (/** @type {string[]} */ ...texts) => texts.every(survivesReload);
  return {
    ...choices,
    ...AT_REST,
    ...(fits(input, good) && { input, good, grid, cutLink }),
    ...(fits(input, good, Object.values(uncut).join("")) && { uncut }),
    ...(fits(ownInput) && { ownInput }),
    ...(fits(output) && { output }),
  };
}

/** @param {string} text */
const survivesReload = (text) => text.length <= MAX_KEPT_TEXT;
