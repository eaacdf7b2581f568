// The problem tabs, the language and the theme.
import { h, icon, label } from "../lib/dom.ts";
import { remember } from "../lib/storage.ts";
import type { App } from "./app.ts";
import { button, showChoices } from "./widgets.ts";

const LOGO = "M4 20v-3M12 20v-9M20 20V4";
const MOON = "M20 14.5A8 8 0 0 1 9.5 4a8 8 0 1 0 10.5 10.5z";
const SUN =
  "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5 19 19M5 19l1.5-1.5M17.5 6.5 19 5";

/** `extras` stand before the language and theme buttons. */
export function header(app: App, ...extras: HTMLElement[]): HTMLElement {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => app.theme === "dark" || (app.theme !== "light" && prefersDark.matches);
  const set = (name: "lang" | "theme", value: string) => {
    remember(name, value);
    app.prefer(name, value);
  };
  const tabs = h("nav", { className: "tabs" });
  const language = button(() => set("lang", app.lang === "ko" ? "en" : "ko"), "button quiet");
  const theme = button(() => set("theme", isDark() ? "light" : "dark"), "button quiet");

  function render(): void {
    const root = document.documentElement;
    [root.lang, root.dataset.theme] = [app.lang, isDark() ? "dark" : "light"];
    document.title = `${app.say(app.problem.title)} · Stepstones`;
    tabs.ariaLabel = app.say("Problems", "문제");
    showChoices(
      tabs,
      app.problems.map(({ id, intro }) => ({
        label: app.say(intro.tab),
        isChosen: id === app.problem.id,
        choose: () => app.setProblem(id),
      })),
      "tab",
    );
    [language.textContent, language.lang] = [app.say("한국어", "English"), app.say("ko", "en")];
    theme.replaceChildren(icon(isDark() ? SUN : MOON));
    label(theme, isDark() ? app.say("Light theme", "밝은 테마") : app.say("Dark theme", "어두운 테마"));
  }

  app.onChange(render);
  prefersDark.onchange = render;
  return h(
    "header",
    {},
    h("p", { className: "brand", translate: false }, icon(LOGO), h("span", {}, "Stepstones")),
    tabs,
    h("div", { className: "actions" }, ...extras, language, theme),
  );
}
