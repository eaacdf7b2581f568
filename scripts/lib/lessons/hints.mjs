// The lessons' hints, for the checker's report.
import { Facts } from "./facts.mjs";
import { items } from "./prose.mjs";
import { lessonIds, readLesson } from "./sources.mjs";

/** Each problem's hints, in order, as HTML. @param {any} engine @returns {Record<string, { en: string, ko: string }[]>} */
export function lessonHints(engine) {
  const hintsOf = (problem) => {
    const [en, ko] = ["en", "ko"].map((lang) =>
      items(new Facts(engine, problem, lang), readLesson(problem.id, lang).sections.hints),
    );
    if (en.length !== ko.length)
      throw new Error(`The lessons of ${problem.id} differ in their number of hints.`);
    return en.map((hint, index) => ({ en: `${hint}`, ko: `${ko[index]}` }));
  };
  const taught = engine.catalog().filter(({ id }) => lessonIds().includes(id));
  return Object.fromEntries(taught.map((problem) => [problem.id, hintsOf(problem)]));
}
