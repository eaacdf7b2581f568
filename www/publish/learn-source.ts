// The text of stepstones-learn.js, for a page that cannot fetch it because it was opened from disk.
import source from "#learn-source";
import { offer } from "../lib/load.ts";

offer(source);
