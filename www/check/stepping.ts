// Where "Step through my code" joins the Check view.
import { h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import type { Submission } from "./jobs.ts";
import type { Runtimes } from "./runtimes.ts";

export interface Stepping {
  readonly root: HTMLElement;
  open(submission: Submission, inputText: string): void;
  show(lang: Lang): void;
  close(): void;
}

export function stepping(_runtimes: Runtimes): Stepping {
  return { root: h("div", { hidden: true }), open() {}, show() {}, close() {} };
}
