// dist/stepstones-learn.js: the player, with practice, hands-on figures and recorded traces.
import "../player/element.ts";
import "./figure/element.ts";
import "./practice/main.ts";
import "../trace/element.ts";
import { offer } from "../lib/load.ts";

// It brings its own engine.
offer(true, true);
