// The Share dialog: where the post lives, the form that suits it, its preview and its settings.
import { fill, h, icon, label } from "../lib/dom.ts";
import { offer } from "../lib/load.ts";
import { loadTools } from "../lib/tools.ts";
import { asRefusal, explain } from "../lib/words.ts";
import type { App } from "../playground/app.ts";
import { showChoices } from "../playground/widgets.ts";
import asideCss from "./aside.css";
import { gif } from "./gif.ts";
import { html, iframe, link, script } from "./live.ts";
import { options, siteField } from "./options.ts";
import { type Desk, type Output, obstacle } from "./parts.ts";
import { FORMS, type Form, PLATFORMS, stepsFor } from "./platforms.ts";
import { CHOICES } from "./settings.ts";
import shareCss from "./share.css";
import { Share } from "./share.ts";
import { CROSS } from "./steps.ts";
import { png, sheet, svg } from "./stills.ts";

const MAKERS: Record<Form, (desk: Desk) => Output | Promise<Output>> = {
  gif,
  png,
  svg,
  sheet,
  link,
  iframe,
  script,
  html,
};

function places(share: Share): HTMLElement {
  const question = share.say("Where does your post live?", "어디에 올리시나요?");
  const row = h("div", { className: "chips", role: "group", ariaLabel: question });
  share.onChange(() =>
    showChoices(
      row,
      CHOICES.platform.map((platform) => ({
        label: share.say(PLATFORMS[platform].name),
        isChosen: platform === share.settings.platform,
        choose: () => share.set({ platform }),
      })),
    ),
  );
  return h("section", { className: "places" }, h("h3", {}, question), row);
}

/** The best form first, then the platform's others, then those that it does not take. */
function forms(share: Share): HTMLElement {
  const row = h("div", { className: "forms", role: "group", ariaLabel: share.say("Form", "형식") });
  share.onChange(() => {
    const order = new Set([share.best, ...share.platform.forms, ...(Object.keys(FORMS) as Form[])]);
    const all = [...order].map((form) => ({
      label: share.say(FORMS[form]),
      detail: form === share.best ? share.say("Best", "추천") : undefined,
      isChosen: form === share.form,
      choose: () => share.setForm(form),
    }));
    showChoices(row, all, "form");
  });
  return row;
}

function guide(share: Share): HTMLElement {
  const box = h("div");
  share.onChange(() => {
    const { say, platform, form, best, canLink, site } = share;
    const steps = stepsFor(platform, form, { canLink, hasSite: site !== undefined });
    const unsuited = say(
      `${platform.name.en} does not show this form in a post. ${FORMS[best].en} works there.`,
      `${platform.name.ko} 글에서는 이 형식이 보이지 않습니다. ${FORMS[best].ko} 형식을 추천합니다.`,
    );
    const suits = platform.forms.includes(form);
    fill(
      box,
      suits
        ? h("ol", {}, ...steps.map((step) => h("li", {}, say(step))))
        : h("p", { className: "note" }, unsuited),
    );
  });
  return box;
}

/** The dialog's body and its row of actions. `closed` ends whatever the last output is doing. */
function contents(share: Share, closed: AbortSignal): HTMLElement[] {
  const preview = h("div", {
    className: "preview",
    role: "group",
    tabIndex: 0,
    ariaLabel: share.say("Preview", "미리 보기"),
  });
  const [fields, actions] = [h("div", { className: "fields" }), h("div", { className: "buttons" })];
  const status = h("p", { role: "status" });
  const howTo = guide(share);
  let current = new AbortController();

  async function render(): Promise<void> {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const tell = (message: string, isBad = false) => {
      if (!signal.aborted) Object.assign(status, { textContent: message, className: isBad ? "bad" : "" });
    };
    const hadFocus = actions.contains(document.activeElement);
    fill(actions);
    let output: Output;
    try {
      output = await MAKERS[share.form]({ share, signal, tell });
    } catch (thrown) {
      output = obstacle(share.say(asRefusal(thrown).text));
    }
    if (signal.aborted) return;
    preview.dataset.form = share.form;
    howTo.hidden = output.preview.role === "alert";
    // Safari counts a canvas against its limit until it is emptied.
    for (const canvas of preview.querySelectorAll("canvas")) canvas.width = 0;
    fill(preview, output.preview);
    fill(fields, ...(output.fields ?? []));
    fill(actions, ...output.actions);
    output.actions[0]?.classList.add("primary");
    if (hadFocus) output.actions[0]?.focus();
    tell(output.facts ?? "");
  }

  share.onChange(render);
  closed.addEventListener("abort", () => {
    current.abort();
    share.stage.free();
  });
  const side = h(
    "div",
    { className: "aside" },
    howTo,
    fields,
    !share.ownSite && siteField(share),
    options(share),
  );
  return [
    h("div", { className: "body" }, places(share), forms(share), preview, side),
    h("div", { className: "foot" }, status, actions),
  ];
}

export async function open(app: App): Promise<void> {
  app.player.pause();
  await loadTools();
  const closing = new AbortController();
  const close = h(
    "button",
    { type: "button", className: "button quiet", onclick: () => dialog.close() },
    icon(CROSS),
  );
  const title = h("h2", { id: "share-title" }, app.say("Share", "공유"));
  const dialog: HTMLDialogElement = h(
    "dialog",
    { className: "share" },
    h("div", { className: "head" }, title, close),
  );
  label(close, app.say("Close", "닫기"));
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.setAttribute("closedby", "any");
  try {
    dialog.append(...contents(await Share.of(app), closing.signal));
  } catch (thrown) {
    const advice = app.say(
      "There is nothing to share until this is put right.",
      "먼저 이 오류를 고쳐야 공유할 수 있습니다.",
    );
    dialog.classList.add("refused");
    dialog.append(
      h("p", { className: "obstacle", role: "alert" }, advice, h("br"), explain(asRefusal(thrown), app.lang)),
    );
  }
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
styles.replaceSync(shareCss + asideCss);
document.adoptedStyleSheets.push(styles);
offer(open);
