// How tall an iframe must be. The heights live in the player's styles, so this measures a player.
import { h } from "../lib/dom.ts";
import { applyView, type View } from "../lib/link.ts";

export const FOOTER_HEIGHT = 28;
/** A post's column on a phone, in CSS pixels. */
const PHONE = 340;

/**
 * One height for a frame of at most `width`: what the view takes at that width or on a phone, whichever is
 * more. In between, the player shares that height out. The page must have defined <stepstones-player>.
 */
export async function frameHeight(view: View, width: number): Promise<number> {
  const player = h("stepstones-player", { className: "framed", inert: true });
  player.style.cssText = "position: fixed; top: 0; visibility: hidden";
  // No input changes the picture's height, and a large one is slow to run.
  const isLarge = view.recipe !== undefined || (view.input?.length ?? 0) > 2000;
  const sample = isLarge && { input: undefined, recipe: undefined, case: undefined };
  applyView(player, { ...view, ...sample, from: undefined, to: undefined, autoplay: undefined });
  let tallest = 0;
  for (const column of [Math.min(PHONE, width), width]) {
    player.style.width = `${column}px`;
    // Connecting it lays it out at once, even in a hidden tab.
    document.body.append(player);
    await player.ready;
    tallest = Math.max(tallest, player.offsetHeight);
  }
  player.remove();
  return Math.ceil((tallest + FOOTER_HEIGHT) / 10) * 10;
}
