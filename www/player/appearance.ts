import { type Lang, langOf } from "../lib/words.ts";

export const prefersDark: MediaQueryList = matchMedia("(prefers-color-scheme: dark)");

export interface Appearance {
  lang: Lang;
  theme: "light" | "dark";
}

/** From the element's own attributes, else from its page and the system. */
export function appearanceOf(element: Element): Appearance {
  const theme = element.getAttribute("theme")?.trim().toLowerCase();
  const isDark = theme === "dark" || (theme !== "light" && prefersDark.matches);
  return { lang: langOf(element.closest("[lang]")?.getAttribute("lang")), theme: isDark ? "dark" : "light" };
}
