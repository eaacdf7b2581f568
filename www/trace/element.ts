// <stepstones-trace>: the player, playing a recorded trace. It runs no code.
import { Stage } from "#engine";
import { appearanceOf } from "../player/appearance.ts";
import { Player } from "../player/player.ts";
import type { Run } from "../player/run.ts";
import { adoptStyles } from "../player/styles.ts";
import { FindingBar } from "./finding.ts";
import { unpack } from "./packing.ts";
import { Readout } from "./readout.ts";
import css from "./trace.css";
import { words } from "./words.ts";

/** The pixels that stay in view around a change. */
const EDGE = 28;

export class TracePlayer extends Player {
  static override observedAttributes: readonly string[] = [...Player.observedAttributes, "trace"];
  static override runAttributes: readonly string[] = ["trace"];

  readonly #region = this.shadowRoot?.querySelector(".player") as HTMLElement;
  readonly #picture = this.#region.querySelector(".picture") as HTMLElement;
  readonly #readout = new Readout();
  readonly #finding = new FindingBar((step) => {
    this.pause();
    this.step = step;
    if (this.getBoundingClientRect().bottom > innerHeight) this.scrollIntoView();
  });

  constructor() {
    super();
    this.#region.role = "region";
    this.#region.classList.add("trace");
    this.#region.prepend(this.#finding.bar);
    this.#region.append(this.#finding.ours, this.#readout.output, this.#readout.unseen);
    this.addEventListener("stepchange", () => this.#showStep());
  }

  protected override openRun(): Run {
    return { stage: Stage.ofTrace(unpack(this.getAttribute("trace") ?? ""), true) };
  }

  protected override drawn(): void {
    const appearance = appearanceOf(this);
    const reach = (name: string, usual: string) =>
      this.internals.stage?.stepAt(name, this.getAttribute(name) || usual);
    this.#region.ariaLabel = words.region[appearance.lang];
    const range = this.error ? [] : [reach("from", "0"), reach("to", "end")];
    this.#finding.show(this.internals.stage, range, appearance);
    this.#showStep();
  }

  override connectedCallback(): void {
    // The code is what a trace is about, so it shows unasked.
    if (!this.hasAttribute("code")) this.setAttribute("code", "");
    super.connectedCallback();
    const shadow = this.shadowRoot as ShadowRoot;
    const inherited = [...shadow.adoptedStyleSheets];
    adoptStyles(shadow, css);
    shadow.adoptedStyleSheets = [...inherited, ...shadow.adoptedStyleSheets];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#finding.close();
  }

  #showStep(): void {
    const reading = this.internals.stage?.traceReading();
    if (!reading) return;
    this.#region.dataset.line = `${reading.line}`;
    this.#readout.show(reading, appearanceOf(this).lang);
    this.#reveal();
  }

  /** A picture with many variables scrolls inside its box. `scrollIntoView` would scroll the host page too. */
  #reveal(): void {
    const [box, focus] = [this.#picture, this.internals.stage?.traceFocus()];
    if (!focus) return;
    const [top, bottom] = [focus[0] - EDGE, focus[1] + EDGE];
    // The shapes stand at the top, so it goes back there whenever the change shows from there too.
    const wanted = bottom > box.clientHeight ? Math.max(box.scrollTop, bottom - box.clientHeight) : 0;
    box.scrollTop = Math.min(top, wanted);
  }
}

if (!customElements.get("stepstones-trace")) customElements.define("stepstones-trace", TracePlayer);

declare global {
  interface HTMLElementTagNameMap {
    "stepstones-trace": TracePlayer;
  }
}
