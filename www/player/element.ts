// Defines <stepstones-player>.
import { Player } from "./player.ts";

export { Player };

// A page may load the script twice, or both scripts.
if (!customElements.get("stepstones-player")) customElements.define("stepstones-player", Player);

declare global {
  interface HTMLElementTagNameMap {
    "stepstones-player": Player;
  }
}
