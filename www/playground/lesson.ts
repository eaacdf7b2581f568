// Addresses in the problem's lesson. A problem that has none gives none.
import lessons from "#lessons";
import { drawn, lang, position, problem } from "#store";

/** The most characters that a link to a lesson spends on its run. */
const LONGEST_RUN = 8000;

export function lessonAddress(section?: string): string | undefined {
  const { id } = problem.value;
  return lessons.includes(id) ? `${lang.value}/${id}.html${section ? `#${section}` : ""}` : undefined;
}

/** Also names the run and its step, for the section's figure. A fragment never reaches a server. */
export function lessonAddressOfRun(section: string): string | undefined {
  const { view, reading } = drawn.value ?? {};
  const [name, run = ""] = view?.input === undefined ? ["recipe", view?.recipe] : ["input", reading?.values];
  if (!reading || run.length > LONGEST_RUN) return lessonAddress(section);
  const keys = `${new URLSearchParams({ [name]: run, at: position.value })}`;
  return lessonAddress(keys.length > LONGEST_RUN ? section : `${section}&${keys}`);
}
