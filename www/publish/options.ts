// The author's settings. Each shows only for the forms that it changes.
import type { Text } from "#engine";
import { choices, h } from "../lib/dom.ts";
import { text } from "../lib/words.ts";
import { LANGUAGES } from "../player/code.ts";
import { showChoices } from "../playground/widgets.ts";
import { readSite } from "./address.ts";
import { IMAGES } from "./platforms.ts";
import type { Settings } from "./settings.ts";
import type { Share } from "./share.ts";
import { oneStep, panels, range } from "./steps.ts";

type Names<Name extends keyof Settings> = [Settings[Name], Text][];

const WIDTHS: Names<"width"> = [
  ["480", text("Small", "작게")],
  ["720", text("Medium", "보통")],
  ["1080", text("Wide", "넓게")],
];
const THEMES: Names<"theme"> = [
  ["light", text("Light", "밝게")],
  ["dark", text("Dark", "어둡게")],
  ["auto", text("Reader's", "독자 설정")],
];
const LANGS: Names<"lang"> = [
  ["ko", text("한국어", "한국어")],
  ["en", text("English", "English")],
];
const PACES: Names<"pace"> = [
  ["round", text("Rounds", "라운드마다")],
  ["step", text("Steps", "단계마다")],
  ["skim", text("Skim", "간추려서")],
];

function segments<Value>(
  share: Share,
  name: string,
  state: () => [[Value, Text][], Value],
  choose: (value: Value) => void,
): HTMLElement {
  const row = h("div", { className: "segments", role: "group", ariaLabel: name });
  share.onChange(() => {
    const [names, chosen] = state();
    const all = names.map(([value, words]) => ({
      label: share.say(words),
      isChosen: value === chosen,
      choose: () => choose(value),
    }));
    showChoices(row, all, "segment");
  });
  return h("div", { className: "option" }, h("span", {}, name), row);
}

function toggle(share: Share, setting: "captions" | "autoplay" | "editable", name: string): HTMLElement {
  const box = h("input", { type: "checkbox", checked: share.settings[setting] === "on" });
  box.onchange = () => share.set({ [setting]: box.checked ? "on" : "off" });
  return h("label", { className: "switch" }, box, name);
}

function code(share: Share): HTMLElement {
  const name = share.say("Code", "코드");
  const select = h("select", {
    ariaLabel: name,
    onchange: () => share.set({ code: select.value as Settings["code"] }),
  });
  choices(select, [["off", share.say("None", "넣지 않음")], ...LANGUAGES], share.settings.code);
  return h("div", { className: "option" }, h("span", {}, name), select);
}

export function options(share: Share): HTMLElement {
  const { say } = share;
  const isImage = () => IMAGES.includes(share.form);
  const isPlainLink = () => share.form === "link" && !share.platform.framesLinks;
  const isPlayer = () => !isImage() && !isPlainLink();
  const isStyled = () => !isPlainLink();
  const themes = (): [Names<"theme">, Settings["theme"]] =>
    isImage() ? [THEMES.slice(0, 2), share.imageTheme] : [THEMES, share.settings.theme];
  const rows: [HTMLElement, () => boolean][] = [
    [range(share), () => !share.isStill],
    [oneStep(share), () => !isPlayer() && share.form !== "gif"],
    [panels(share), () => share.form === "sheet"],
    [
      segments(
        share,
        say("Stop at", "멈추는 곳"),
        () => [PACES, share.settings.pace],
        (pace) => share.setPace(pace),
      ),
      () => share.form === "gif" && !share.isChart,
    ],
    [
      segments(
        share,
        say("Size", "크기"),
        () => [WIDTHS, share.settings.width],
        (width) => share.set({ width }),
      ),
      isStyled,
    ],
    [segments(share, say("Theme", "테마"), themes, (theme) => share.set({ theme })), () => true],
    [
      segments(
        share,
        say("Language", "언어"),
        () => [LANGS, share.settings.lang],
        (lang) => share.set({ lang }),
      ),
      () => true,
    ],
    [code(share), () => !share.isChart],
    [toggle(share, "captions", say("Show captions", "설명 문장 넣기")), isStyled],
    [toggle(share, "autoplay", say("Play by itself, over and over", "자동으로 반복 재생")), isPlayer],
    [
      toggle(share, "editable", say("Let readers change the input", "독자가 입력을 바꿀 수 있게")),
      () => isPlayer() && !share.isChart,
    ],
  ];
  share.onChange(() => {
    for (const [row, shows] of rows) row.hidden = !shows();
  });
  return h(
    "section",
    { className: "options" },
    h("h3", {}, say("Settings", "설정")),
    ...rows.map(([row]) => row),
  );
}

/** Asks for the public address, where the page's own is not one. */
export function siteField(share: Share): HTMLElement {
  const { say } = share;
  const input = h("input", {
    id: "share-site",
    inputMode: "url",
    autocapitalize: "off",
    spellcheck: false,
    placeholder: "https://name.github.io/stepstones/",
    value: share.typedSite,
  });
  const hint = h("small", { id: "share-site-hint", ariaLive: "polite" });
  input.setAttribute("aria-describedby", hint.id);
  // Half an address is not yet a wrong one.
  let isTyping = false;
  function show(): void {
    const { site, error } = readSite(share.typedSite);
    const fault = isTyping ? undefined : error;
    [input.ariaInvalid, hint.className] = [`${Boolean(fault)}`, fault ? "bad" : ""];
    if (fault) hint.textContent = say(fault);
    else if (site?.startsWith("http:"))
      hint.textContent = say(
        "A post on https cannot embed from http. Use https if you can.",
        "https 글에는 http 주소를 끼워 넣을 수 없습니다. 되도록 https를 써 주세요.",
      );
    else if (site) hint.textContent = say(`Links lead to ${site}`, `링크는 ${site} 주소로 만듭니다.`);
    else
      hint.textContent = say(
        "Only you can open this page. Links and iframes need the address where Stepstones is published.",
        "이 페이지는 나만 열 수 있습니다. 링크와 iframe을 만들려면 Stepstones를 올려 둔 주소가 필요합니다.",
      );
  }
  input.oninput = () => {
    isTyping = true;
    share.setSite(input.value);
  };
  input.onchange = () => {
    isTyping = false;
    show();
  };
  share.onChange(show);
  const name = h("label", { htmlFor: input.id }, say("Public address", "공개 주소"));
  return h("div", { className: "site" }, name, input, hint);
}
