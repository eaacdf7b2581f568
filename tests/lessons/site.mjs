import { LANGS, lessonIds } from "../../scripts/lib/lessons/sources.mjs";

export const LESSONS = lessonIds().flatMap((id) =>
  LANGS.map((lang) => ({ id, lang, path: `${lang}/${id}.html` })),
);

export const unfold = (page) =>
  page.locator("details").evaluateAll((all) => all.map((fold) => fold.toggleAttribute("open", true)));

/** Waits until every player has taken its still picture's place. */
export const alive = (page) => page.waitForFunction(() => !document.querySelector(".live:not(.alive)"));
