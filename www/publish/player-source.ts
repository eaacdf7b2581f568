// The text of stepstones.js, for a page that cannot fetch it because it was opened from disk.
import source from "#player-source";
import { offer } from "../lib/load.ts";

offer(source);
