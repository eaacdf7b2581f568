// The text of stepstones.js, for a page that cannot fetch it because it was opened from disk.
import source from "#player-source";
import { offer } from "./load.ts";

offer(source);
