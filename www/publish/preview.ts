// The live preview. What the author does in it changes the figure, just as the dialog's own controls do.
import { h } from "../lib/dom.ts";
import { applyView, type View } from "../lib/link.ts";
import { asRefusal, type Refusal } from "../lib/words.ts";
import type { Player } from "../player/element.ts";
import type { Desk } from "./desk.ts";
import type { Share } from "./share.ts";

/** Fast play takes a step at every frame. The outputs follow it this often. */
const FOLLOW_MS = 200;

export class Preview {
  readonly player: Player;
  /** What is wrong with the input that the author is typing. No output can be made meanwhile. */
  fault?: Refusal;
  #share: Share;
  #desk: Desk;
  #onFault: () => void;
  /** The input as it was typed, where the figure holds only its values. */
  #typed?: string;
  /** Whether the figure is changing because the player did, so that the player needs no telling. */
  #isFollowing = false;
  #timer = 0;

  /** `view` gives the attributes of the form. `onFault` is called when `fault` changes. */
  constructor(share: Share, desk: Desk, signal: AbortSignal, view: () => View, onFault: () => void) {
    [this.#share, this.#desk, this.#onFault] = [share, desk, onFault];
    const { trace } = share.figure;
    this.player = h(trace ? "stepstones-trace" : "stepstones-player");
    if (trace) this.player.setAttribute("trace", trace);
    this.player.addEventListener("stepchange", () => this.#onStep(), { signal });
    this.player.addEventListener(
      "settingchange",
      (event) => this.#onSetting((event as CustomEvent<{ name: string; value: string }>).detail),
      { signal },
    );
    // The dialog's styles give a player its height where the preview has one of its own, as a frame does.
    const resizes = new ResizeObserver(() => {
      const hasHeight = getComputedStyle(desk.preview).containerType === "size";
      this.player.toggleAttribute("fit", hasHeight || share.form === "iframe");
    });
    resizes.observe(desk.preview);
    signal.addEventListener("abort", () => {
      resizes.disconnect();
      clearTimeout(this.#timer);
    });
    share.watch(
      () => [share.openings, share.view.editable],
      () => {
        this.#typed = this.fault = undefined;
      },
      signal,
    );
    share.watch(
      () => [share.view, share.shownStep, share.isPlainLink],
      () => this.#isFollowing || this.#apply(view()),
      signal,
    );
    // Autoplay would carry the preview away from the round that the author is writing on.
    share.watch(
      () => [share.isWriting, share.view.autoplay],
      () => share.isWriting && this.player.pause(),
      signal,
    );
  }

  #apply(view: View): void {
    const { stage, shownStep } = this.#share;
    const input = this.#typed ?? view.input;
    applyView(this.player, { ...view, input, at: stage.position(shownStep) });
  }

  #follow(change: () => void): void {
    this.#isFollowing = true;
    try {
      change();
    } finally {
      this.#isFollowing = false;
    }
  }

  #onStep(): void {
    if (!this.player.playing) this.#takeStep();
    else this.#timer ||= setTimeout(() => this.#takeStep(), FOLLOW_MS);
  }

  #takeStep(): void {
    const [share, player] = [this.#share, this.player];
    clearTimeout(this.#timer);
    this.#timer = 0;
    // Autoplay is the figure at work, not a choice of where it opens.
    const isAutoplay = player.playing && player.hasAttribute("autoplay");
    if (isAutoplay || this.fault || !player.isConnected || player.step === share.shownStep) return;
    this.#follow(() => share.showStep(player.step));
  }

  #onSetting({ name, value }: { name: string; value: string }): void {
    if (name !== "input" && name !== "recipe") {
      this.#follow(() => this.#share.set({ [name]: value }));
      return;
    }
    const hadNotes = this.#share.view.notes !== undefined;
    if (hadNotes) this.#share.keep();
    this.#typed = name === "input" ? value : undefined;
    this.fault = undefined;
    try {
      this.#follow(() => this.#share.setInput({ [name]: value }));
    } catch (thrown) {
      this.fault = asRefusal(thrown);
    }
    this.#onFault();
    if (!hadNotes || this.fault) return;
    const message = this.#share.say(
      "Your captions were about the earlier input. That figure is in My figures.",
      "써 둔 설명은 이전 입력에 대한 것이라 뺐습니다. 이전 그림은 ‘내 그림’에 있습니다.",
    );
    this.#desk.notice("notes", { message });
  }
}
