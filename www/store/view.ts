// What the page shows, and all that follows from it. A View is the player's attributes, which are also the address.
import { computed, signal } from "@preact/signals";
import problems from "#catalog";
import type { ProblemInfo, Text } from "#engine";
import type { View } from "../lib/link.ts";
import { langOf, type Refusal } from "../lib/words.ts";
import { prefersDark } from "../player/appearance.ts";
import { choices } from "./choices.ts";

export type Place = "learn" | "watch" | "compare" | "check";

/** Why an input is on show. It stands over the picture while that input does. */
export interface Reason {
  title: Text;
  detail?: Text;
  /** What the mistaken code returns. */
  wrong?: string;
  isFromReport?: boolean;
}

export interface Showing {
  view: View;
  /** The position to go to. Without one, the player keeps its step unless it has another run to show. */
  at?: string;
  /** Counts the changes that Back can undo. */
  visit: number;
  /** What went wrong before the player got its input: a damaged link, or a file that cannot be read. */
  trouble?: Refusal;
  /** What the checker said of the input. */
  finding?: Reason;
}

export { problems };

/** Only actions.ts writes this. */
export const showing = signal<Showing>({ view: {}, visit: 0 });

/** Whether the checker holds a finished report. A reason can outlive its report, in the history. */
export const hasReport = signal(false);

/** What Share opens on, in place of what the page shows. */
export interface Subject {
  trace?: { trace: string; problem: string; step: number };
  /** One of our own links or snippets. */
  pasted?: string;
}

/** Share is open while this is set. */
export const sharing = signal<Subject | undefined>(undefined);

/** The first problem stands in while a link names an unknown one, whose error the player shows. */
export function problemOf(id: string | undefined): ProblemInfo {
  return problems.find((problem) => problem.id === id?.trim().toLowerCase()) ?? (problems[0] as ProblemInfo);
}

/** Whether it races on the input that Compare opens on, or on that of one of its questions. */
export function isReadyRace({ problem, versus, recipe }: View): boolean {
  const { race, questions } = problemOf(problem).intro;
  return Boolean(versus) && [race, ...questions].some((it) => it.recipe === recipe);
}

export const view = computed(() => showing.value.view);
export const trouble = computed(() => showing.value.trouble);
export const problem = computed(() => problemOf(view.value.problem));
export const trap = computed(() => problem.value.traps.find(({ id }) => id === view.value.trap));
export const isBlank = computed(() => view.value.input?.trim() === "");
export const isChart = computed(() => view.value.chart !== undefined);

/** Practice is the one part of Learn that the playground shows. */
export const place = computed((): Place => {
  const { view: named, versus, quiz } = view.value;
  if (named === "check") return named;
  if (versus || isChart.value) return "compare";
  return quiz !== undefined && problem.value.hasPractice ? "learn" : "watch";
});

/** The question that the race on show answers. */
export const question = computed(() => {
  const { approach, versus, recipe, input } = view.value;
  if (input !== undefined || isChart.value) return undefined;
  return problem.value.intro.questions.find(
    (it) => it.approach === approach && it.versus === versus && it.recipe === recipe,
  );
});

export const reason = computed((): Reason | undefined => {
  if (trap.value) return { title: trap.value.name, detail: trap.value.lesson, wrong: trap.value.wrong };
  return question.value
    ? { title: question.value.question, detail: question.value.answer }
    : showing.value.finding;
});

export const lang = computed(() => langOf(view.value.lang ?? choices.value.lang));
export const theme = computed(() => view.value.theme ?? choices.value.theme ?? "auto");

/** The language of listings and of the checker. That of an author's own code is not the reader's. */
export const codeLanguage = computed(
  () => (!view.value.listing && view.value.code) || choices.value.code || "python",
);

const isSystemDark = signal(prefersDark.matches);
prefersDark.addEventListener("change", ({ matches }) => {
  isSystemDark.value = matches;
});

export const isDark = computed(
  () => theme.value === "dark" || (theme.value !== "light" && isSystemDark.value),
);

/** In the page's language. A component that says anything is drawn again when that changes. */
export function say(en: string | Text, ko = ""): string {
  return (typeof en === "string" ? { en, ko } : en)[lang.value];
}
