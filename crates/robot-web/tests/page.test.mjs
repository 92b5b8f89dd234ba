// All the tests of the page, in one browser that is started once.

import "./check.mjs";
import "./editor.mjs";
import "./explore.mjs";
import "./history.mjs";
import "./language.mjs";
import "./layout.mjs";
import "./terminal.mjs";
