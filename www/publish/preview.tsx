// The live preview. What the author does in it changes the figure, just as the dialog's own controls do.
import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { FOOTER_HEIGHT, frameHeight } from "../embed/height.ts";
import { applyView } from "../lib/link.ts";
import type { Player } from "../player/element.ts";
import { Mount } from "../ui/mount.tsx";
import { form, isPlainLink } from "./destination.ts";
import { set, setInput, showStep } from "./edits.ts";
import { attributesOf } from "./figure.ts";
import { embedded, linked } from "./post.ts";
import { steady, useAwaited, useWork } from "./signals.ts";
import { isWriting, opening, shownStep, stage, step, trace, view, width } from "./state.ts";

/** Fast play takes a step at every frame. The outputs follow it this often. */
const FOLLOW_MS = 200;

/** The attributes of the live form. */
export const liveView = computed(() => (isPlainLink.value ? linked(step.value) : embedded.value));

const framed = steady(() => attributesOf({ ...embedded.value, at: undefined, speed: undefined }));
export const iframeHeight = computed(() => frameHeight(framed.value, width.value));

interface Edit {
  /** The input as it was typed, where the figure holds only its values. */
  typed?: string;
  /** No output can be made meanwhile. */
  isFaulty: boolean;
  hasDroppedNotes: boolean;
}

/** An edit ends when this changes. */
const editor = steady(() => [opening.value, view.value.editable, isPlainLink.value]);
const lastEdit = signal<(Edit & { editor: object }) | undefined>(undefined);
/** What the author has done to the input in the preview. */
export const edit = computed(() => (lastEdit.value?.editor === editor.value ? lastEdit.value : undefined));

function takeInput(name: "input" | "recipe", value: string): void {
  const hasDroppedNotes = view.value.notes !== undefined || edit.value?.hasDroppedNotes === true;
  const made = { editor: editor.value, typed: name === "input" ? value : undefined, hasDroppedNotes };
  try {
    setInput({ [name]: value });
    lastEdit.value = { ...made, isFaulty: false };
  } catch {
    // The player says what is wrong.
    lastEdit.value = { ...made, isFaulty: true };
  }
}

function useFollowing(player: Player): void {
  /** Whether the figure is changing because the player did, so that the player needs no telling. */
  const following = useMemo(() => ({ isOn: false }), []);
  useWork(() => {
    const shown = { ...liveView.value, at: stage.value.position(shownStep.value) };
    const input = edit.value?.typed ?? shown.input;
    if (!following.isOn) applyView(player, { ...shown, input });
  });
  useWork((signal) => {
    let timer = 0;
    function follow(change: () => void): void {
      following.isOn = true;
      change();
      following.isOn = false;
    }
    function takeStep(): void {
      clearTimeout(timer);
      timer = 0;
      // Autoplay is the figure at work, not a choice of where it opens.
      const isAutoplay = player.playing && player.hasAttribute("autoplay");
      if (signal.aborted || isAutoplay || edit.value?.isFaulty || player.step === shownStep.value) return;
      follow(() => showStep(player.step));
    }
    function onStep(): void {
      if (!player.playing) takeStep();
      else timer ||= setTimeout(takeStep, FOLLOW_MS);
    }
    function onSetting(event: Event): void {
      const { name, value } = (event as CustomEvent<{ name: string; value: string }>).detail;
      follow(() => (name === "input" || name === "recipe" ? takeInput(name, value) : set({ [name]: value })));
    }
    player.addEventListener("stepchange", onStep, { signal });
    player.addEventListener("settingchange", onSetting, { signal });
    signal.addEventListener("abort", () => {
      lastEdit.value = undefined;
    });
  });
}

export function LivePreview(): VNode {
  const player = useMemo(() => {
    const element = document.createElement(trace.value ? "stepstones-trace" : "stepstones-player");
    if (trace.value) element.setAttribute("trace", trace.value);
    return element;
  }, []);
  useFollowing(player);
  // The dialog's styles give a player its height where the preview has one of its own, as a frame does.
  useWork((outdated) => {
    const [room, isFrame] = [player.closest(".preview") ?? player, form.value === "iframe"];
    const fit = () =>
      player.toggleAttribute("fit", isFrame || getComputedStyle(room).containerType === "size");
    const resizes = new ResizeObserver(fit);
    resizes.observe(room);
    outdated.addEventListener("abort", () => resizes.disconnect());
  });
  // Autoplay would carry the preview away from the round that the author is writing on.
  useLayoutEffect(() => void (isWriting.value && player.pause()), [isWriting.value, view.value.autoplay]);
  const [height] = useAwaited(() => (form.value === "iframe" ? iframeHeight.value : undefined));
  return (
    <div
      class="live"
      style={{ maxWidth: `${width.value}px`, "--frame": height && `${height - FOOTER_HEIGHT}px` }}
    >
      <Mount element={player} />
    </div>
  );
}
