// What comes before any run of the learner's code: it is tidied, and some code is turned away.
import { otherProblem, type Text } from "#engine";
import type { Submission } from "./jobs.ts";
import { hasBlock, LANGUAGES, runsHere } from "./languages.ts";
import { parameters, tidy } from "./pasted.ts";
import { runtimes } from "./runtimes.ts";
import { carryTo, code, rewrite, shown, written } from "./source.ts";
import { words } from "./words.ts";

/** Why the code was not run, or not to the end, and what the learner can do about it. */
export interface Message {
  text: Text;
  offer?: { label: Text; take(): void };
  /** What can judge the code in the page's place: the test block, or the trap inputs. */
  fallback?: "block" | "quiz";
}

export interface Prepared {
  submission: Submission;
  isTidied: boolean;
  refused: Message | undefined;
}

function refusalOf(text: string, again: () => unknown): Message | undefined {
  if (text.trim() === "") return { text: words.empty };
  const other = otherProblem(shown.value.problem, parameters(text));
  if (other) {
    const take = (): void => {
      carryTo(other.id);
      again();
    };
    return { text: words.otherProblem(other.title), offer: { label: words.checkThere, take } };
  }
  const language = written.value;
  if (runsHere(language) && runtimes.isBuilt(language)) return undefined;
  if (!hasBlock(language)) return { text: words.otherLanguage, fallback: "quiz" };
  return { text: words.orBlock(words.notBuilt(LANGUAGES[language].name)), fallback: "block" };
}

/** Tidies the code in the editor. `again` is called if the learner takes the code to the problem that it is for. */
export function prepared(again: () => unknown, text = code.value): Prepared {
  const tidied = tidy(text, shown.value.language);
  const isTidied = tidied !== text;
  if (isTidied) rewrite(tidied);
  return { submission: { ...shown.value, code: tidied }, isTidied, refused: refusalOf(tidied, again) };
}
