// All the tests of the page, in one browser that is started once.

import "./check.mjs";
import "./explore.mjs";
import "./history.mjs";
import "./layout.mjs";
import "./terminal.mjs";
