// The author's settings. Each shows only for the forms that it changes.
import { languages, type Pace, type Text } from "#engine";
import { choices, h } from "../lib/dom.ts";
import { text } from "../lib/words.ts";
import { showChoices } from "../playground/widgets.ts";
import { IMAGES } from "./platforms.ts";
import { keepUsual } from "./settings.ts";
import type { Share } from "./share.ts";
import { oneStep, panels, range } from "./steps.ts";

type Names<Value> = [Value, Text][];

interface Setting<Value> {
  get(): Value;
  set(value: Value): void;
}

const WIDTHS: Names<number> = [
  [480, text("Small", "작게")],
  [720, text("Medium", "보통")],
  [1080, text("Wide", "넓게")],
];
const THEMES: Names<string> = [
  ["light", text("Light", "밝게")],
  ["dark", text("Dark", "어둡게")],
  ["auto", text("Reader's", "독자 설정")],
];
const LANGS: Names<string> = [
  ["ko", text("한국어", "한국어")],
  ["en", text("English", "English")],
];
const PACES: Names<Pace> = [
  ["round", text("Rounds", "라운드마다")],
  ["step", text("Steps", "단계마다")],
  ["skim", text("Skim", "간추려서")],
];

export function segments<Value>(
  share: Share,
  name: string,
  { names, get, set }: Setting<Value> & { names(): Names<Value> },
): HTMLElement {
  const row = h("div", { className: "segments", role: "group", ariaLabel: name });
  share.onChange(() => {
    const all = names().map(([value, words]) => ({
      label: share.say(words),
      isChosen: value === get(),
      choose: () => set(value),
    }));
    showChoices(row, all, "segment");
  });
  return h("div", { className: "option" }, h("span", {}, name), row);
}

function toggle(share: Share, name: string, { get, set }: Setting<boolean>): HTMLElement {
  const box = h("input", { type: "checkbox", onchange: () => set(box.checked) });
  share.onChange(() => {
    box.checked = get();
  });
  return h("label", { className: "switch" }, box, name);
}

/** The language of the code: of ours, or of the author's own. */
export function codeLanguage(share: Share, name: string, none?: string): HTMLElement {
  const select = h("select", { ariaLabel: name });
  const known = languages().map(({ id, name }): [string, string] => [id, name]);
  choices(select, none ? [["off", none], ...known] : known, "off");
  select.onchange = () => {
    keepUsual("code", select.value);
    share.setCode(select.value === "off" ? undefined : select.value);
  };
  share.onChange(() => {
    select.value = share.view.code ?? "off";
  });
  return h("div", { className: "option" }, h("span", {}, name), select);
}

/** A setting that the next figure starts with too. */
function remembered<Value extends string | number>(name: string, set: (value: Value) => void) {
  return (value: Value): void => {
    keepUsual(name, value);
    set(value);
  };
}

function rememberedSwitch(name: string, set: (isOn: boolean) => void) {
  return (isOn: boolean): void => {
    keepUsual(name, isOn ? "on" : "off");
    set(isOn);
  };
}

const flag = (isOn: boolean): string | undefined => (isOn ? "" : undefined);

export function options(share: Share): HTMLElement {
  const { say } = share;
  const isImage = () => IMAGES.includes(share.form);
  const isEmbed = () => !isImage() && !share.isPlainLink;

  const pace = segments(share, say("Stop at", "멈추는 곳"), {
    names: () => PACES,
    get: () => share.figure.pace,
    set(pace) {
      // Skimming suits one long run, so the next figure does not start with it.
      if (pace === "skim") return share.change({ pace, isWhole: true });
      keepUsual("pace", pace);
      share.change({ pace });
    },
  });
  const size = segments(share, say("Size", "크기"), {
    names: () => WIDTHS,
    get: () => share.width,
    set: remembered("width", (width: number) => share.change({ width })),
  });
  const theme = segments(share, say("Theme", "테마"), {
    names: () => (isImage() ? THEMES.slice(0, 2) : THEMES),
    get: () => (isImage() ? share.imageTheme : (share.view.theme ?? "auto")),
    set: remembered("theme", (theme: string) => share.set({ theme })),
  });
  const lang = segments<string>(share, say("Language", "언어"), {
    names: () => LANGS,
    get: () => share.lang,
    set: remembered("lang", (lang: string) => share.set({ lang })),
  });
  const captions = toggle(share, say("Show captions", "설명 문장 넣기"), {
    get: () => share.style.captions,
    set: rememberedSwitch("captions", (isOn) => share.set({ captions: isOn ? undefined : "off" })),
  });
  const autoplay = toggle(share, say("Play by itself, over and over", "자동으로 반복 재생"), {
    get: () => share.view.autoplay !== undefined,
    set: rememberedSwitch("autoplay", (isOn) => share.set({ autoplay: flag(isOn), loop: flag(isOn) })),
  });
  const editable = toggle(share, say("Let readers change the input", "독자가 입력을 바꿀 수 있게"), {
    get: () => share.view.editable !== undefined,
    set: rememberedSwitch("editable", (isOn) => share.set({ editable: flag(isOn) })),
  });
  const quiz = toggle(share, say("Ask readers what happens next", "다음에 일어날 일을 퀴즈로 묻기"), {
    get: () => share.view.quiz !== undefined,
    set: (isOn) => share.set({ quiz: flag(isOn) }),
  });

  const rows: [HTMLElement, () => boolean][] = [
    [oneStep(share), () => share.form !== "gif" || !(share.hasRange || share.figure.isWhole)],
    [panels(share), () => share.form === "sheet"],
    [range(share), () => !share.isStill || share.hasRange],
    [pace, () => share.form === "gif" && !share.isChart],
    [size, () => !share.isPlainLink],
    [theme, () => true],
    [lang, () => true],
    [
      codeLanguage(share, say("Code", "코드"), say("None", "넣지 않음")),
      () => !share.isChart && !share.isTrace,
    ],
    [captions, () => !share.isPlainLink],
    [autoplay, isEmbed],
    [editable, () => isEmbed() && !share.isChart && !share.isTrace],
    [quiz, () => !isImage() && share.canAsk],
  ];
  share.onChange(() => {
    for (const [row, shows] of rows) row.hidden = !shows();
  });
  const title = h("h3", {}, say("Settings", "설정"));
  return h("section", { className: "options" }, title, ...rows.map(([row]) => row));
}
