// Each problem's input: the one on show, the learner's own, which is kept across visits, and their earlier ones.
import { storedDraft } from "../drafts/draft.ts";
import { DraftsFold } from "../drafts/fold.ts";
import type { View } from "../lib/link.ts";
import type { App } from "./app.ts";

export type Draft = Pick<View, "input" | "recipe" | "case" | "trap">;

export function draftOf({ input, recipe, case: chosen, trap }: View): Draft {
  return { input, recipe, case: chosen, trap };
}

function parse(stored: string): Draft | undefined {
  try {
    const { input, recipe, case: chosen } = JSON.parse(stored);
    const text = (value: unknown) => (typeof value === "string" && value.trim() ? value : undefined);
    const draft = { input: text(input), recipe: text(recipe), case: text(chosen) };
    return draft.input || draft.recipe ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class Drafts {
  /** What each problem last showed on this visit: perhaps an example, a trap or a link's input. */
  #shown = new Map<string, Draft>();
  /** The same stored text gives the same object. */
  #own = new Map<string, { stored: string; draft?: Draft }>();

  get(problem: string): Draft {
    return this.#shown.get(problem) ?? this.own(problem) ?? {};
  }

  hold(problem: string, view: View): void {
    this.#shown.set(problem, draftOf(view));
  }

  own(problem: string): Draft | undefined {
    const stored = storedDraft(problem).open();
    if (this.#own.get(problem)?.stored !== stored) this.#own.set(problem, { stored, draft: parse(stored) });
    return this.#own.get(problem)?.draft;
  }

  isOwnShown(problem: string): boolean {
    const [own, shown] = [this.own(problem), this.get(problem)];
    return own?.input === shown.input && own?.recipe === shown.recipe;
  }

  /** The inputs that were set aside, as they are stored. */
  earlier(problem: string): string[] {
    const { saved, texts } = storedDraft(problem);
    return texts.filter((text) => text !== saved);
  }

  known(problem: string): (Draft | undefined)[] {
    return [this.get(problem), this.own(problem), ...this.earlier(problem).map(parse)];
  }

  /** If the new input `replaces` the saved one, rather than edits it, that is set aside. */
  save(problem: string, own: Draft | undefined, replaces: boolean): void {
    const draft = own?.recipe || own?.input?.trim() ? own : undefined;
    const [kept, stored] = [storedDraft(problem), draft ? JSON.stringify(draft) : ""];
    // An input that storage had no room for would only keep the next ones out.
    if (this.own(problem) && replaces && kept.isKept) kept.replace(stored);
    else kept.edit(stored);
    this.#own.set(problem, { stored, draft });
  }

  /** Whether storage refused the learner's latest edit. */
  isUnsaved(problem: string): boolean {
    return !storedDraft(problem).isKept;
  }
}

export function earlierInputs(app: App): HTMLElement {
  const fold = new DraftsFold({
    describe: (stored) => parse(stored)?.input ?? `recipe = ${parse(stored)?.recipe}`,
    open: (stored) => app.setInput(parse(stored) ?? {}, "push", true),
    changed: render,
  });
  function render(): void {
    const texts = app.drafts.earlier(app.problem.id);
    const en =
      texts.length === 1 ? "Your earlier input is kept" : `Your ${texts.length} earlier inputs are kept`;
    fold.show(
      storedDraft(app.problem.id),
      texts,
      app.say(en, `이전 입력 ${texts.length}개를 보관하고 있습니다`),
      app.lang,
    );
  }
  app.onChange(render);
  return fold.box;
}
