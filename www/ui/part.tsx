// A part of the page that loads on demand. Its script offers a function that starts it and gives its component.
import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { say } from "#store";
import { load, offer, wayOn } from "../lib/load.ts";
import { asRefusal, type Refusal } from "../lib/words.ts";
import { Button } from "./controls.tsx";

type Start = () => Promise<ComponentType>;

/** Ends a part's script. Its styles join the page once, when it has started. */
export function offerPart(component: ComponentType, css: string, start: () => Promise<void>): void {
  const offered: Start = async () => {
    await start();
    const styles = new CSSStyleSheet();
    styles.replaceSync(css);
    document.adoptedStyleSheets.push(styles);
    return component;
  };
  offer(offered);
}

export class Part {
  readonly component = signal<ComponentType | undefined>(undefined);
  readonly failure = signal<Refusal | undefined>(undefined);
  readonly isLoading = signal(false);
  readonly #script: string;

  constructor(script: string) {
    this.#script = script;
  }

  /** Loads it, unless it has come or is on its way. */
  async request(): Promise<void> {
    if (this.component.peek() || this.isLoading.peek()) return;
    [this.isLoading.value, this.failure.value] = [true, undefined];
    try {
      const start = await load<Start>(this.#script);
      this.component.value = await start();
    } catch (thrown) {
      this.failure.value = asRefusal(thrown);
    }
    this.isLoading.value = false;
  }
}

interface FailureProps {
  failure: Refusal;
  retry(): unknown;
}

/** Why a download failed, and the way on. */
export function Failure({ failure, retry }: FailureProps): VNode {
  const { label, take } = wayOn(failure, retry);
  return (
    <div class="alert">
      <p role="alert">{say(failure.text)}</p>
      <Button onClick={take}>{say(label)}</Button>
    </div>
  );
}
