// Under the player: what it shows, and a link to the same view in the playground.
import { h } from "../lib/dom.ts";
import { leftOutNotice, type View, writeLink } from "../lib/link.ts";
import { langOf, text } from "../lib/words.ts";
import { ATTRIBUTES } from "../player/attributes.ts";
import type { Player } from "../player/element.ts";
import { FOOTER_HEIGHT } from "./height.ts";

/** These suit a post. The playground opens at rest, with everything showing. */
const LEFT_BEHIND = { autoplay: undefined, loop: undefined, editable: undefined, captions: undefined };

export class Footer {
  #title = h("span");
  #link = h("a", { target: "_blank" });
  #address = h("input", { readOnly: true, translate: false });
  readonly box = h("footer", { slot: "footer" }, this.#title, this.#link);
  #player: Player;
  #turn = 0;

  constructor(player: Player) {
    this.#player = player;
    this.box.style.height = `${FOOTER_HEIGHT}px`;
    for (const type of ["stepchange", "settingchange"]) player.addEventListener(type, () => this.#aim());
    this.#link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (open(this.#link.href)) return;
      // A sandbox may forbid new tabs, but its reader can still copy the address.
      this.#address.value = this.#link.href;
      this.#title.replaceChildren(this.#address);
      this.#address.select();
      this.#link.textContent = this.#address.ariaLabel = this.#say(
        "← Copy into a new tab",
        "← 복사해 새 탭에서 열기",
      );
    };
  }

  /** `without` is what the link left out of its author's own. */
  show(without?: string): void {
    const { error, internals } = this.#player;
    const title = (!error && internals.stage?.title()) || "";
    this.#title.textContent = this.#title.title = without
      ? leftOutNotice(without)[langOf(this.#player.lang)]
      : title;
    document.title = (!error && internals.stage?.heading()) || title || "Stepstones";
    this.#link.textContent = this.#say("Open in Stepstones ↗", "Stepstones에서 열기 ↗");
    void this.#aim();
  }

  #say(en: string, ko: string): string {
    return text(en, ko)[langOf(this.#player.lang)];
  }

  async #aim(): Promise<void> {
    const [player, turn] = [this.#player, ++this.#turn];
    await player.ready;
    const view: View = Object.fromEntries(
      ATTRIBUTES.map((name) => [name, player.getAttribute(name) ?? undefined]),
    );
    const { fragment } = await writeLink({ ...view, ...LEFT_BEHIND, at: player.position });
    const hash = player.error?.code === "bad-link" ? location.hash : `#${fragment}`;
    if (turn === this.#turn) this.#link.href = `index.html${hash}`;
  }
}
