// The Share dialog: where the post lives, the form that suits it, its preview and its settings.
import { Stage } from "#engine";
import { h } from "../lib/dom.ts";
import { loadLearn } from "../lib/learn.ts";
import { offer } from "../lib/load.ts";
import { loadTools } from "../lib/tools.ts";
import { asRefusal, explain } from "../lib/words.ts";
import type { App } from "../playground/app.ts";
import { showChoices } from "../playground/widgets.ts";
import { unpack } from "../trace/packing.ts";
import asideCss from "./aside.css";
import authorCss from "./author.css";
import { authorTools, captionBar } from "./author.ts";
import { checkerLink } from "./checker-link.ts";
import { Desk } from "./desk.ts";
import { attributesOf, type Figure, hasStory, openRun } from "./figure.ts";
import { gif, lengths } from "./gif.ts";
import { guide } from "./guide.ts";
import { library } from "./library.ts";
import { html, iframe, link, script } from "./live.ts";
import { options } from "./options.ts";
import { CROSS, iconAction } from "./parts.ts";
import { FORMS, type Form, PLATFORMS, type PlatformId } from "./platforms.ts";
import { newFigure } from "./settings.ts";
import shareCss from "./share.css";
import { type Say, Share } from "./share.ts";
import { Shelf } from "./shelf.ts";
import { siteField } from "./site.ts";
import { png, sheet, svg } from "./stills.ts";
import { withTag } from "./tag.ts";

/** Each keeps its form on the desk, up to date, until `signal` aborts. */
const MAKERS: Record<Form, (share: Share, desk: Desk, signal: AbortSignal) => void> = {
  gif,
  png,
  svg,
  sheet,
  link,
  iframe,
  script,
  html,
};

/** A run of more steps than this would never end at any speed but the top one. */
const LONG_RUN = 10_000;

/** The figures that were being written when the dialog closed, by the trace or the view that it was opened on. */
const unfinished = new Map<string, Figure>();

/** The figure whose link the page shows: its entry, or else all that the link's `tag` says of it. */
function linkedFigure(shown: Figure, tag: string | undefined): Figure | undefined {
  const linked = withTag(shown, tag);
  if (!linked) return undefined;
  return (
    library.entryOf(linked) ??
    (tag ? { ...linked, id: hasStory(linked.view) ? linked.id : undefined } : undefined)
  );
}

/** Goes on with the figure that was being written, or with the one whose link the page shows. */
function resume(app: App, share: Share, closed: AbortSignal, pasted?: string): void {
  const key = share.figure.trace ?? JSON.stringify({ ...app.shown, at: undefined });
  const left = unfinished.get(key);
  const figure = left
    ? (library.get(left.id) ?? left)
    : !share.isTrace && linkedFigure(share.figure, app.shown.figure);
  try {
    if (figure && !pasted) share.open(figure);
  } catch {
    // A link's tag may be damaged. What the page shows is sound.
  }
  closed.addEventListener("abort", () => {
    const { figure } = share;
    if (figure.id || figure.unfit || hasStory(figure.view)) unfinished.set(key, figure);
    else unfinished.delete(key);
  });
}

function places(share: Share): HTMLElement {
  const question = share.say("Where does your post live?", "어디에 올리시나요?");
  const row = h("div", { className: "chips", role: "group", ariaLabel: question });
  share.onChange(() => {
    const all = (Object.keys(PLATFORMS) as PlatformId[]).map((id) => ({
      label: share.say(PLATFORMS[id].name),
      isChosen: id === share.platformId,
      choose: () => share.setPlatform(id),
    }));
    showChoices(row, all);
  });
  return h("section", { className: "places" }, h("h3", {}, question), row);
}

/** The best form first, then the platform's others, then those that it does not take. */
function forms(share: Share): HTMLElement {
  const row = h("div", { className: "forms", role: "group", ariaLabel: share.say("Form", "형식") });
  share.onChange(() => {
    const order = [...new Set([share.best, ...share.platform.forms, ...share.forms])];
    const all = order
      .filter((form) => share.forms.includes(form))
      .map((form) => ({
        label: share.say(FORMS[form]),
        detail: form === share.best ? share.say("Best", "추천") : undefined,
        isChosen: form === share.form,
        choose: () => share.setForm(form),
      }));
    showChoices(row, all, "form");
  });
  return row;
}

/** The dialog's body and its row of actions. */
function contents(app: App, share: Share, closed: AbortSignal, pasted?: string): HTMLElement[] {
  const [desk, blank] = [new Desk(share.say), share.figure];
  resume(app, share, closed, pasted);
  share.watch(
    () => [share.form, share.openings],
    (outdated) => {
      desk.clear();
      desk.preview.dataset.form = share.form;
      MAKERS[share.form](share, desk, outdated);
    },
    closed,
  );
  closed.addEventListener("abort", () => share.close());
  const shelf = share.isTrace ? undefined : new Shelf(share, desk, app.problems, blank, closed);
  if (pasted) void shelf?.take(() => pasted);
  const onPaste = ({ target, clipboardData }: ClipboardEvent) => {
    const isInField = target instanceof Element && target.matches("input, textarea, stepstones-player");
    const pasted = clipboardData?.getData("text/plain");
    if (!isInField && pasted) void shelf?.take(() => pasted);
  };
  document.addEventListener("paste", onPaste, { signal: closed });
  const easel = h(
    "div",
    { className: "easel" },
    desk.preview,
    captionBar(share),
    lengths(share),
    desk.notices,
  );
  const aside = h(
    "div",
    { className: "aside" },
    h("div", { className: "folds" }, authorTools(share), shelf?.box),
    guide(share),
    desk.fields,
    !share.isTrace && siteField(share.site, share.say),
    options(share),
  );
  return [h("div", { className: "body" }, places(share), forms(share), easel, aside), desk.foot];
}

/** What the playground shows. Throws what its player did, if it shows an error. */
async function shareOfPage(app: App, say: Say): Promise<Share> {
  await app.player.ready;
  if (app.player.error) throw app.player.error;
  const { shown } = app;
  const { stage, view } = openRun({ ...attributesOf(shown), problem: app.problem.id, trap: shown.trap });
  if (view.speed === "max" && stage.steps <= LONG_RUN) view.speed = undefined;
  const share = new Share(say, stage, newFigure(view, app.lang));
  await share.measureLink();
  return share;
}

/** Stands in until a pasted figure has been read, whatever state the playground is in. */
function shareOfExample(app: App, say: Say): Share {
  const { stage, view } = openRun({ problem: app.problem.id, approach: app.problem.defaultApproach });
  return new Share(say, stage, newFigure(view, app.lang));
}

/** What to open on, in place of what the playground shows. */
export interface Subject {
  trace?: SharedTrace;
  /** One of our own links or snippets. */
  pasted?: string;
}

/** The `detail` of a `sharetrace` event. */
export interface SharedTrace {
  trace: string;
  problem: string;
  step: number;
}

function shareOfTrace(app: App, say: Say, { trace, problem, step }: SharedTrace): Share {
  const stage = Stage.ofTrace(unpack(trace));
  // A trace has its own language, whichever is asked for.
  const figure = newFigure({ problem, at: stage.position(step), code: "" }, app.lang);
  return new Share(say, stage, { ...figure, trace });
}

function refusal(app: App, thrown: unknown): HTMLElement {
  const advice = app.say(
    "There is nothing to share until this is put right.",
    "먼저 이 오류를 고쳐야 공유할 수 있습니다.",
  );
  return h(
    "p",
    { className: "obstacle", role: "alert" },
    advice,
    h("br"),
    explain(asRefusal(thrown), app.lang),
  );
}

export async function open(app: App, { trace, pasted }: Subject): Promise<void> {
  app.player.pause();
  await Promise.all([loadTools(), trace && loadLearn()]);
  const say: Say = (en, ko) => app.say(en, ko);
  const closing = new AbortController();
  const close = iconAction(CROSS, say("Close", "닫기"), () => dialog.close());
  const title = h("h2", { id: "share-title" }, say("Share", "공유"));
  const dialog: HTMLDialogElement = h(
    "dialog",
    { className: "share" },
    h("div", { className: "head" }, title, close),
  );
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.setAttribute("closedby", "any");
  try {
    if (trace) dialog.append(...contents(app, shareOfTrace(app, say, trace), closing.signal));
    else if (pasted) dialog.append(...contents(app, shareOfExample(app, say), closing.signal, pasted));
    else if (app.mode === "check") dialog.append(...checkerLink(app.shown, say));
    else dialog.append(...contents(app, await shareOfPage(app, say), closing.signal));
  } catch (thrown) {
    dialog.append(refusal(app, thrown));
  }
  dialog.classList.toggle("brief", !dialog.querySelector(".body"));
  // The Back button shows another view, which this dialog would not be about.
  addEventListener("hashchange", () => dialog.close(), { signal: closing.signal });
  dialog.onclose = () => {
    dialog.remove();
    closing.abort();
  };
  document.body.append(dialog);
  dialog.showModal();
}

const styles = new CSSStyleSheet();
styles.replaceSync(shareCss + asideCss + authorCss);
document.adoptedStyleSheets.push(styles);
offer(open);
