// Defines <stepstones-figure>: a hands-on figure, opened from its attributes.
import { FigureStage, figureStyle } from "#engine";
import { onDensityChange } from "../../lib/density.ts";
import { h } from "../../lib/dom.ts";
import { loadEngine } from "../../lib/engine.ts";
import { asRefusal, explain, type Refusal } from "../../lib/words.ts";
import { appearanceOf, prefersDark } from "../../player/appearance.ts";
import { adoptStyles } from "../../player/styles.ts";
import { FigureView } from "./view.ts";

/** A change to one of these starts the figure afresh. */
const SUBJECT = ["problem", "figure", "input"] as const;

export class FigureElement extends HTMLElement {
  static observedAttributes: string[] = [...SUBJECT, "lang", "theme"];

  /** Settles once the attributes so far are on show. */
  ready: Promise<void> = Promise.resolve();
  error: Refusal | null = null;
  #view?: FigureView;
  #isStale = true;
  #connection?: AbortController;
  #resizes = new ResizeObserver(() => this.#view?.rest());

  connectedCallback(): void {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    prefersDark.addEventListener("change", () => this.#refresh(), { signal });
    onDensityChange(() => this.#view?.rest(), signal);
    this.#resizes.observe(this);
    this.#refresh();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#resizes.disconnect();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    this.#isStale ||= SUBJECT.some((subject) => subject === name);
    if (this.isConnected) this.#refresh();
  }

  #refresh(): void {
    this.ready = this.#show().catch((thrown) => this.#fail(asRefusal(thrown)));
  }

  async #show(): Promise<void> {
    await loadEngine();
    // Markup from the build declares its own root, with the first state in it. The parser has seen that by now.
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    adoptStyles(root, figureStyle());
    if (this.#isStale) {
      this.#view?.close();
      this.#view = undefined;
      const [problem = "", figure = "", input = ""] = SUBJECT.map((name) => this.getAttribute(name) ?? "");
      this.#view = new FigureView(new FigureStage(problem, figure, input));
      [this.#isStale, this.error] = [false, null];
      root.replaceChildren(this.#view.box);
    }
    this.#view?.show(appearanceOf(this));
  }

  #fail(error: Refusal): void {
    this.error = error;
    // Where the engine cannot run, a still picture is better than a message.
    if (error.code === "unexpected" && this.shadowRoot?.querySelector("svg")) return;
    const message = h("p", { role: "alert" }, explain(error, appearanceOf(this).lang));
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    root.replaceChildren(h("div", { className: "figure" }, message));
  }
}

// A page may load the script twice.
if (!customElements.get("stepstones-figure")) customElements.define("stepstones-figure", FigureElement);

declare global {
  interface HTMLElementTagNameMap {
    "stepstones-figure": FigureElement;
  }
}
