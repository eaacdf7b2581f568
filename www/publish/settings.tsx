// The author's settings. Each shows only for the forms that it changes.
import type { VNode } from "preact";
import { languages, type Pace, type Text } from "#engine";
import { say } from "#store";
import { text } from "../lib/words.ts";
import { Options, Select } from "../ui/controls.tsx";
import { form, isImage, isPlainLink, isStill, needsSite } from "./destination.ts";
import { change, set, setCode } from "./edits.ts";
import { SiteField } from "./site.tsx";
import { canAsk, hasRange, isChart, isClipped, isOurs, isTrace, pace, style, view, width } from "./state.ts";
import { Length, OneStep, Panels, Range } from "./steps.tsx";
import { keepUsual } from "./usual.ts";

type Names<Value> = [Value, Text][];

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

interface Setting<Value> {
  name: string;
  value: Value;
  set(value: Value): void;
  /** The name under which the next figure starts with it too. */
  usual?: string;
}

export function Segments<Value extends string | number>(
  props: Setting<Value> & { names: Names<Value> },
): VNode {
  const { name, names, value, set, usual } = props;
  const options = names.map(([option, words]) => ({
    label: say(words),
    isChosen: option === value,
    choose() {
      if (usual) keepUsual(usual, option);
      set(option);
    },
  }));
  return (
    <div class="option">
      <span>{name}</span>
      <Options look="segments" label={name} options={options} />
    </div>
  );
}

function Switch({ name, value, set, usual }: Setting<boolean>): VNode {
  function flip(isOn: boolean): void {
    if (usual) keepUsual(usual, isOn ? "on" : "off");
    set(isOn);
  }
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={(event) => flip(event.currentTarget.checked)} />
      {name}
    </label>
  );
}

/** The language of the code: of ours, or of the author's own. */
export function CodeLanguage({
  name,
  none,
  onChoose,
}: {
  name: string;
  none?: string;
  onChoose?(): void;
}): VNode {
  const known = languages().map(({ id, name }): [string, string] => [id, name]);
  function choose(code: string): void {
    keepUsual("code", code);
    setCode(code === "off" ? undefined : code);
    onChoose?.();
  }
  return (
    <div class="option">
      <span>{name}</span>
      <Select
        label={name}
        value={view.value.code ?? "off"}
        options={none ? [["off", none], ...known] : known}
        onChoose={choose}
      />
    </div>
  );
}

/** Skimming suits one long run, so the next figure does not start with it. */
function setPace(pace: Pace): void {
  if (pace !== "skim") keepUsual("pace", pace);
  change(pace === "skim" ? { pace, isWhole: true } : { pace });
}

const flag = (isOn: boolean): string | undefined => (isOn ? "" : undefined);

export function Settings(): VNode {
  const { theme = "auto", autoplay, editable, quiz } = view.value;
  const [isGif, isEmbed] = [form.value === "gif", !isImage.value && !isPlainLink.value];
  return (
    <>
      {isGif && <Length />}
      {(!isGif || isClipped.value) && <OneStep />}
      {form.value === "sheet" && <Panels />}
      {(!isStill.value || hasRange.value) && <Range />}
      {isGif && !isChart.value && (
        <Segments name={say("Stop at", "멈추는 곳")} names={PACES} value={pace.value} set={setPace} />
      )}
      {!isPlainLink.value && (
        <Segments
          name={say("Size", "크기")}
          usual="width"
          names={WIDTHS}
          value={width.value}
          set={(width) => change({ width })}
        />
      )}
      <Segments
        name={say("Theme", "테마")}
        usual="theme"
        names={isImage.value ? THEMES.slice(0, 2) : THEMES}
        value={isImage.value ? style.value.theme : theme}
        set={(theme) => set({ theme })}
      />
      <Segments
        name={say("Language", "언어")}
        usual="lang"
        names={LANGS}
        value={style.value.lang}
        set={(lang) => set({ lang })}
      />
      {isOurs.value && <CodeLanguage name={say("Code", "코드")} none={say("None", "넣지 않음")} />}
      {!isPlainLink.value && (
        <Switch
          name={say("Show captions", "설명 넣기")}
          usual="captions"
          value={style.value.captions}
          set={(isOn) => set({ captions: isOn ? undefined : "off" })}
        />
      )}
      {isEmbed && (
        <Switch
          name={say("Play by itself, over and over", "자동으로 반복 재생")}
          usual="autoplay"
          value={autoplay !== undefined}
          set={(isOn) => set({ autoplay: flag(isOn), loop: flag(isOn) })}
        />
      )}
      {isEmbed && isOurs.value && (
        <Switch
          name={say("Let readers change the input", "독자가 입력을 바꿀 수 있게")}
          usual="editable"
          value={editable !== undefined}
          set={(isOn) => set({ editable: flag(isOn) })}
        />
      )}
      {!isImage.value && canAsk.value && (
        <Switch
          name={say("Ask readers what happens next", "독자에게 연습 문제 내기")}
          value={quiz !== undefined}
          set={(isOn) => set({ quiz: flag(isOn) })}
        />
      )}
      {!needsSite.value && !isTrace.value && <SiteField />}
    </>
  );
}
