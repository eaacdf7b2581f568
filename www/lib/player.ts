// Our own pages load stepstones.js first, as a post does. This is what they need of it besides the element.
// If another file came in its place this throws, and the page shows www/failed.html.
import type { PlayerScript } from "../player/main.ts";
import { offerOf } from "./load.ts";

export const { loadEngine, maxTextBytes, practiceSupply } = offerOf(
  document.querySelector('script[src^="stepstones.js"]'),
) as PlayerScript;
