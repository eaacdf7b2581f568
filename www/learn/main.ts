// dist/stepstones-learn.js: the player, with practice, hands-on figures and recorded traces.
import "../player/main.ts";
import "./figure/element.ts";
import "./practice/main.ts";
import "../trace/element.ts";
