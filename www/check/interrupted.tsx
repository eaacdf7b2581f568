// Tells a learner who comes back that the page died while their code ran.
import type { VNode } from "preact";

export function Interrupted(): VNode | null {
  return null;
}
