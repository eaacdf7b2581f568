import "../player/element.ts";
import { h } from "../lib/dom.ts";
import { applyView, readLink } from "../lib/link.ts";

const player = h("stepstones-player");
player.toggleAttribute("fit");

async function open(): Promise<void> {
  applyView(player, (await readLink(location.hash)).view);
  document.body.append(player);
}

addEventListener("hashchange", open);
void open();
