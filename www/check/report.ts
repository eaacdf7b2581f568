// Shows a finished check.
import type { Chart, Example, Report, Tally } from "#check-engine";
import { button, causeBox, element, fieldRow } from "./dom.ts";
import type { Lang } from "./mount.ts";
import { words } from "./words.ts";

export interface Context {
  lang: Lang;
  /** The code that was checked. */
  code: string;
  play(inputText: string): void;
  goTo(line: number): void;
}

const SIGNS = { good: "✓", bad: "✗", warn: "!" };

export function showReport(report: Report, context: Context): HTMLElement {
  const { lang } = context;
  // The judge may never ask the input behind "too-large", so it is a warning.
  const isBad = report.verdict === "wrong" || (report.verdict === "error" && report.finding !== "too-large");
  const tone = isBad ? "bad" : report.finding ? "warn" : "good";
  const card = element(
    "section",
    { className: `card ck-report ck-${tone}`, ariaLabel: words.report[lang] },
    element(
      "div",
      "ck-verdict",
      element("span", { className: "ck-sign", ariaHidden: "true" }, SIGNS[tone]),
      element("h3", "", report.title[lang]),
    ),
    element("p", "ck-summary", report.summary[lang]),
    Boolean(report.line || report.error) && errorBox(report, context),
    ...report.hints.map((hint) => element("p", "ck-hint", hint[lang])),
    report.cause && causeBox(report.cause, words.causeBasis, lang),
    report.charts.length > 0 && chartsBox(report.charts, lang),
    report.example && exampleBox(report.example, context),
    report.printed &&
      element(
        "div",
        "",
        element("h4", "ck-name", words.printed[lang]),
        element("pre", { className: "ck-output", tabIndex: 0 }, report.printed),
      ),
    report.tallies.length > 0 && talliesBox(report.tallies, lang),
  );
  card.dataset.verdict = report.verdict;
  if (report.finding) card.dataset.finding = report.finding;
  return card;
}

function errorBox({ line, error, verdict }: Report, { lang, code, goTo }: Context): HTMLElement {
  const source = line && code.split("\n")[line - 1]?.trim().slice(0, 200);
  return element(
    "div",
    "ck-error",
    error && element("code", "ck-thrown", error),
    verdict === "slow" && element("p", "ck-small", words.stoppedAt[lang]),
    line
      ? element(
          "p",
          "ck-line",
          button("ck-copy", words.line(line)[lang], () => goTo(line)),
          element("code", "", source || ""),
        )
      : undefined,
  );
}

function exampleBox(example: Example, { lang, play }: Context): HTMLElement {
  const { miniature, returned } = example;
  return element(
    "div",
    "ck-example",
    element(
      "div",
      "ck-fields",
      ...example.params.map((param) => fieldRow(param, lang)),
      fieldRow(example.expected, lang, words.expected[lang], "ck-expected"),
      returned &&
        element(
          "div",
          "ck-field ck-returned",
          element("span", "ck-name", words.returned[lang]),
          element("code", "", returned),
        ),
    ),
    element(
      "div",
      "ck-actions",
      button("button primary", words.play[lang], () => play(example.text)),
      miniature && button("button", words.playMiniature[lang], () => play(miniature)),
    ),
    element("p", "ck-small", words.forTheJudge[lang]),
  );
}

function chartsBox(charts: Chart[], lang: Lang): HTMLElement {
  const figure = (chart: Chart): HTMLElement =>
    element(
      "figure",
      chart.finding ? "ck-hurts" : "",
      element(
        "figcaption",
        "",
        element("strong", "", chart.name[lang]),
        element("span", "ck-small", chart.note[lang]),
      ),
      // The engine draws this from numbers alone.
      element("div", { innerHTML: chart.svg }),
    );
  return element(
    "div",
    "ck-speed",
    element(
      "div",
      "ck-legend",
      element("h4", "ck-name", words.speed[lang]),
      element("span", "ck-small ck-yours", words.yours[lang]),
      element("span", "ck-small ck-ours", words.ours[lang]),
    ),
    element("div", "ck-charts", ...charts.map(figure)),
  );
}

function talliesBox(tallies: Tally[], lang: Lang): HTMLElement {
  const item = ({ name, run, passed }: Tally): HTMLElement =>
    element(
      "li",
      passed < run ? "ck-failed" : "",
      element("span", "", name[lang]),
      element("strong", "", `${passed.toLocaleString(lang)} / ${run.toLocaleString(lang)}`),
    );
  return element(
    "div",
    "",
    element("h4", "ck-name", words.tallies[lang]),
    element("ul", "ck-tallies", ...tallies.map(item)),
  );
}
