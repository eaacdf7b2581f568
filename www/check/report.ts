// Shows a finished check.
import type { Chart, Example, Report, Tally } from "#engine";
import { h } from "../lib/dom.ts";
import type { Lang } from "../lib/words.ts";
import { button, causeBox, fieldRow, verbatim } from "./parts.ts";
import { words } from "./words.ts";

export interface ReportContext {
  lang: Lang;
  /** The code that was checked. */
  code: string;
  play(inputText: string): void;
  goTo(line: number): void;
  /** Opens the trace of the report's input. It is absent where the code cannot start. */
  step: (() => void) | undefined;
  /** The search for the faulty line, if there is one. */
  repair: HTMLElement | undefined;
}

const SIGNS = { good: "✓", bad: "✗", warn: "!" };

export function showReport(report: Report, context: ReportContext): HTMLElement {
  const { lang } = context;
  // The judge may never ask the input behind "too-large", so it is a warning.
  const isBad = report.verdict === "wrong" || (report.verdict === "error" && report.finding !== "too-large");
  const tone = isBad ? "bad" : report.finding ? "warn" : "good";
  const card = h(
    "section",
    { className: `card ck-report ck-${tone}`, ariaLabel: words.report[lang] },
    h(
      "div",
      { className: "ck-verdict" },
      h("span", { className: "ck-sign", ariaHidden: "true" }, SIGNS[tone]),
      h("h3", {}, report.title[lang]),
    ),
    h("p", { className: "muted" }, report.summary[lang]),
    Boolean(report.line || report.error) && errorBox(report, context),
    ...report.hints.map((hint) => h("p", { className: "ck-hint" }, hint[lang])),
    report.charts.length > 0 && chartsBox(report.charts, lang),
    report.example && exampleBox(report.example, context),
    !report.example && stepButton(context),
    context.repair,
    report.cause && causeBox(report.cause, words.causeBasis, lang),
    report.printed &&
      h(
        "div",
        {},
        h("h4", { className: "ck-name" }, words.printed[lang]),
        h("pre", { className: "ck-output", tabIndex: 0, translate: false }, report.printed),
      ),
    report.tallies.length > 0 && talliesBox(report.tallies, lang),
  );
  card.dataset.verdict = report.verdict;
  if (report.finding) card.dataset.finding = report.finding;
  return card;
}

function errorBox({ line, error, verdict }: Report, { lang, code, goTo }: ReportContext): HTMLElement {
  const source = line && code.split("\n")[line - 1]?.trim().slice(0, 200);
  return h(
    "div",
    { className: "ck-error" },
    error && verbatim(error, "ck-thrown"),
    verdict === "slow" && h("p", { className: "ck-small" }, words.stoppedAt[lang]),
    line
      ? h(
          "p",
          { className: "ck-line" },
          button("button small", words.line(line)[lang], () => goTo(line)),
          verbatim(source || ""),
        )
      : undefined,
  );
}

const stepButton = ({ lang, step }: ReportContext): HTMLElement | undefined =>
  step && button("button", words.step[lang], step);

function exampleBox(example: Example, context: ReportContext): HTMLElement {
  const { lang, play } = context;
  const { miniature, returned } = example;
  return h(
    "div",
    { className: "ck-example" },
    h(
      "div",
      { className: "ck-fields" },
      ...example.params.map((param) => fieldRow(param, lang)),
      fieldRow(example.expected, lang, words.expected[lang], "ck-expected"),
      returned &&
        h(
          "div",
          { className: "ck-field ck-returned" },
          h("span", { className: "ck-name" }, words.returned[lang]),
          verbatim(returned),
        ),
    ),
    h(
      "div",
      { className: "ck-actions" },
      miniature && button("button primary", words.playMiniature[lang], () => play(miniature)),
      button(miniature ? "button" : "button primary", words.play[lang], () => play(example.text)),
      stepButton(context),
    ),
    h("p", { className: "ck-small" }, words.forTheJudge[lang]),
  );
}

function chartsBox(charts: Chart[], lang: Lang): HTMLElement {
  // The engine draws these from numbers alone.
  const drawing = (className: string, svg: string): HTMLElement =>
    Object.assign(h("div", { className, ariaHidden: "true" }), { innerHTML: svg });
  const figure = (chart: Chart): HTMLElement =>
    h(
      "figure",
      { className: chart.finding ? "ck-hurts" : "" },
      h(
        "figcaption",
        {},
        h("strong", {}, chart.name[lang]),
        h("span", { className: "ck-small" }, chart.note[lang]),
      ),
      drawing("ck-light", chart.svg.light),
      drawing("ck-dark", chart.svg.dark),
    );
  return h(
    "div",
    { className: "ck-speed" },
    h(
      "div",
      { className: "ck-legend" },
      h("h4", { className: "ck-name" }, words.speed[lang]),
      h(
        "p",
        { className: "ck-small" },
        h("span", { className: "ck-yours" }, words.yours[lang]),
        h("span", {}, words.ours[lang]),
      ),
    ),
    h("div", { className: "ck-charts" }, ...charts.map(figure)),
  );
}

function talliesBox(tallies: Tally[], lang: Lang): HTMLElement {
  const item = ({ name, run, passed }: Tally): HTMLElement =>
    h(
      "li",
      { className: passed < run ? "ck-failed" : "" },
      h("span", {}, name[lang]),
      h("strong", {}, `${passed.toLocaleString(lang)} / ${run.toLocaleString(lang)}`),
    );
  return h(
    "div",
    {},
    h("h4", { className: "ck-name" }, words.tallies[lang]),
    h("ul", { className: "ck-tallies" }, ...tallies.map(item)),
  );
}
