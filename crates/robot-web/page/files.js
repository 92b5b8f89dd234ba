// Text on its way in and out: files, downloads and the clipboard.

/** The page reads a file all at once, and with more it would stop for seconds. */
const MAX_FILE_MB = 32;
const DOWNLOAD_MS = 60_000;

/** @typedef {(bytes: Uint8Array, isPasted?: boolean) => void} Receiver */

/**
 * @param {File | undefined} file
 * @param {Receiver} receive
 */
async function readFile(file, receive) {
  if (!file) return;
  const { name } = file;
  if (file.size > MAX_FILE_MB * 1e6) {
    toast(sentence("page-file-too-large", { name, megabytes: MAX_FILE_MB }));
    return;
  }
  if (file.size === 0) toast(sentence("page-file-empty", { name }));
  const buffer = await file
    .arrayBuffer()
    .catch(() => toast(sentence("page-file-unreadable", { name })));
  if (buffer) receive(new Uint8Array(buffer));
}

/** @param {Receiver} receive */
function chooseFile(receive) {
  const chooser = Object.assign(document.createElement("input"), { type: "file" });
  chooser.addEventListener("change", () => readFile(chooser.files?.[0], receive));
  chooser.click();
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {string} text
 * @param {string} name Of the file that takes the text if the clipboard will not.
 */
async function copy(text, name, message = sentence("page-copied")) {
  try {
    await navigator.clipboard.writeText(text);
    toast(message);
  } catch {
    download(name, text);
    toast(sentence("page-copy-refused", { name }));
  }
}
