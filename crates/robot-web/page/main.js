// Starts the wasm, and connects the tabs to the one history.

/** @param {Timeline} timeline */
function listenToTabs(timeline) {
  for (const tab of TABS) onClick(`${tab}-tab`, () => timeline.change({ tab, isPlaying: false }));
  element("tabs").addEventListener("keydown", (event) => {
    const move = CURSOR_MOVES[event.key]?.col;
    if (!move) return;
    const tab = TABS[(TABS.indexOf(timeline.state.tab) + move + TABS.length) % TABS.length];
    timeline.change({ tab, isPlaying: false });
    element(`${tab}-tab`).focus();
  });
  onClick("print", () => print());
}

/** @param {State} state */
function drawTabs(state) {
  for (const tab of TABS) {
    show(tab, tab === state.tab);
    element(`${tab}-tab`).setAttribute("aria-selected", String(tab === state.tab));
    element(`${tab}-tab`).tabIndex = tab === state.tab ? 0 : -1;
  }
}

/**
 * The browser's own undo knows only the fields, so the page's takes its place everywhere.
 * @param {Timeline} timeline
 */
function listenToUndo(timeline) {
  for (const id of ["undo", "undo-check"]) onClick(id, () => timeline.undo());
  onClick("redo", () => timeline.redo());
  for (const type of ["change", "focusout"]) addEventListener(type, () => timeline.endTyping());
  addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) timeline.redo();
    else timeline.undo();
  });
  // From a menu, or by shaking a phone.
  addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    if (event.inputType === "historyRedo") timeline.redo();
    else timeline.undo();
  });
}

/**
 * A file may be dropped, and text pasted, anywhere on the page.
 * @param {(target: EventTarget | null) => TextBox} boxFor
 */
function listenToTransfers(boxFor) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  const receive = (event, data) => {
    const box = boxFor(event.target);
    const file = data?.files[0];
    // A file that is dropped may bring its name as text, and text that is pasted its picture.
    const text = file && event.type === "drop" ? "" : data?.getData("text/plain");
    const isNumberField =
      event.target instanceof HTMLInputElement && event.target.type === "number";
    if (text && (isNumberField || (event.target === box.area && box.takes(text)))) return;
    event.preventDefault();
    if (text) box.open(new TextEncoder().encode(text), true);
    else readFile(file, box.open);
  };
  // A slip of the mouse drags selected text, whose drop would replace what is in a box.
  addEventListener("dragstart", (event) => event.preventDefault());
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("paste", (event) => receive(event, event.clipboardData));
}

/** Gives a function that tells which control's event is being handled, if any. */
function listenToControls() {
  /** @type {Event | undefined} */
  let latest;
  for (const type of ["click", "input", "submit", "keydown"]) {
    addEventListener(type, (event) => (latest = event), { capture: true });
  }
  return () => {
    if (latest?.eventPhase === Event.NONE || !(latest?.target instanceof Element)) return undefined;
    return latest.target.closest("button, input, select, textarea, form, .board") ?? undefined;
  };
}

async function loadWasm() {
  const base64 = element("wasm").textContent ?? "";
  const packed = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const wasm = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(wasm).arrayBuffer() });
}

async function start() {
  await loadWasm();
  speak(preferredLanguage());
  const controlInUse = listenToControls();
  const draw = (/** @type {State} */ state) => {
    drawTabs(state);
    explore.draw(state);
    check.draw(state);
    for (const id of ["undo", "undo-check"]) enable(id, timeline.canUndo);
    enable("redo", timeline.canRedo);
  };
  const timeline = new Timeline((state) => holdStill(controlInUse(), () => draw(state)));
  const explore = new Explore(timeline);
  const check = new Check(timeline);
  offerLanguages(() => timeline.change({ generated: "" }));
  listenToTabs(timeline);
  listenToUndo(timeline);
  listenToTransfers((target) =>
    timeline.state.tab === "check" ? check.boxFor(target) : explore.box,
  );
  timeline.start();
}

start().catch((error) => {
  show("explore", false);
  show("problem", true);
  show("start-fault", true);
  element("start-fault").append(create("code", "", String(error)));
});
