// The player alone, filling the frame that a post gives it.
import "../player/on-demand.ts";
import { h } from "../lib/dom.ts";
import { applyView, OMITTED, readLink } from "../lib/link.ts";
import { langOf, refusal } from "../lib/words.ts";
import { Footer } from "./footer.ts";

const player = h("stepstones-player", { className: "framed" });
const footer = new Footer(player);
let opening = 0;
/** The frame's width when its height was last posted. */
let width = 0;
let measuring = Promise.resolve();

/** One at a time, or one would measure the frame that another has just gone back to filling. */
function postHeight(): void {
  measuring = measuring.then(measureAndPost);
}

/** Tells the host how tall the player would be if it were free to choose. Nothing is painted meanwhile. */
async function measureAndPost(): Promise<void> {
  width = innerWidth;
  player.toggleAttribute("fit", false);
  await player.ready;
  const height = Math.ceil(player.getBoundingClientRect().height);
  player.toggleAttribute("fit", true);
  if (height === 0) return;
  const message = { src: location.href, context: "iframe.resize", height };
  // Embedly and the scripts modelled on it listen for JSON text, and others for the object.
  for (const form of [message, JSON.stringify(message)]) parent.postMessage(form, "*");
}

async function open(): Promise<void> {
  const turn = ++opening;
  const { view, error } = await readLink(location.hash);
  if (turn !== opening) return;
  const trouble = view.omitted === undefined ? error : refusal("bad-link", "input", OMITTED);
  document.documentElement.lang = langOf(view.lang);
  applyView(player, { at: "", ...view });
  player.refuse(trouble);
  if (!player.isConnected) document.body.replaceChildren(h("main", {}, player));
  await player.ready;
  footer.show(view.without);
  postHeight();
}

player.append(footer.box);
player.addEventListener("settingchange", postHeight);
addEventListener("resize", () => {
  if (width !== innerWidth && player.isConnected) postHeight();
});
addEventListener("hashchange", open);
void open();
