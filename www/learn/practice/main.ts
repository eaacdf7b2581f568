// Gives practice to <stepstones-player>, whichever script defined it.
import { hasPractice } from "#engine";
import { loadEngine } from "../../lib/engine.ts";
import type { Player } from "../../player/element.ts";
import { noQuestions } from "./no-questions.ts";
import { Panel } from "./panel.ts";

// A player from the first release has no practice to be given.
const defined = customElements.get("stepstones-player") as Partial<typeof Player> | undefined;

defined?.providePractice?.(async () => {
  await loadEngine();
  return (host) =>
    hasPractice(host.element.getAttribute("problem") ?? "") ? new Panel(host) : noQuestions();
});
