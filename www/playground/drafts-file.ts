// All of a learner's drafts as one file, since a browser may clear its storage.

import { draftNames, storedDraft } from "../drafts/draft.ts";
import { fill, h } from "../lib/dom.ts";
import { readFile, saveFile } from "../lib/files.ts";
import { grouped } from "../lib/words.ts";
import type { App } from "./app.ts";
import { button } from "./widgets.ts";

const FORMAT = "stepstones-drafts";
const LARGEST_FILE_MB = 50;

/** Each draft's texts by its name, the current one first. */
type Texts = [name: string, texts: string[]][];

function write(): Texts {
  const all: Texts = draftNames().map((name) => [name, storedDraft(name).texts]);
  return all.filter(([, texts]) => texts.length > 0);
}

/** Nothing, unless all of `json` is as we write it. */
function read(json: string): Texts | undefined {
  try {
    const { format, drafts } = JSON.parse(json);
    const all: Texts = Object.entries(drafts);
    const isSound = all.every(([, texts]) => texts.every((text) => typeof text === "string"));
    return format === FORMAT && isSound ? all : undefined;
  } catch {
    return undefined;
  }
}

export function draftsFile(app: App): HTMLElement {
  const status = h("p", { role: "status" });
  const tell = (en: string, ko: string) => {
    fill(status, app.say(en, ko));
    status.scrollIntoView({ block: "nearest" });
  };
  const picker = h("input", { type: "file", accept: ".json", hidden: true });
  const load = button(() => picker.click());
  const save = button(() => {
    const all = write();
    if (all.length === 0) return tell("You have no drafts yet.", "아직 저장할 입력이나 코드가 없습니다.");
    const json = JSON.stringify(
      { format: FORMAT, version: 1, drafts: Object.fromEntries(all) },
      undefined,
      2,
    );
    saveFile(new File([json], `${FORMAT}.json`, { type: "application/json" }));
    tell(`Download started: ${FORMAT}.json`, `내려받기 시작: ${FORMAT}.json`);
  });

  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const all = read(await readFile(file, LARGEST_FILE_MB).catch(() => ""));
    picker.value = "";
    if (!all) {
      return tell(
        `This is not a file of drafts from Stepstones, or is over ${LARGEST_FILE_MB} MB. Figures load in Share.`,
        `Stepstones에서 저장한 입력·코드 파일이 아니거나 ${LARGEST_FILE_MB} MB를 넘습니다. 그림 파일은 ‘공유’에서 불러옵니다.`,
      );
    }
    const refused = all.filter(([name, texts]) => !storedDraft(name).add(texts));
    app.change({}, "replace");
    if (refused.length > 0) {
      return tell(
        "This browser's storage is full or blocked, so some drafts last only until the page is closed. Keep the file.",
        "브라우저 저장 공간이 가득 찼거나 막혀 있어, 일부는 페이지를 닫으면 사라집니다. 파일을 지우지 마세요.",
      );
    }
    const count = grouped(all.flatMap(([, texts]) => texts).length);
    tell(
      `Drafts loaded: ${count}. Code is in Check. An input is under “My own”, or among the earlier ones.`,
      `입력과 코드 ${count}개를 불러왔습니다. 코드는 ‘반례 찾기’에, 입력은 ‘내가 만든 것’이나 이전 입력에 있습니다.`,
    );
  };
  app.onChange(() => {
    fill(save, app.say("Save drafts to a file", "내 입력·코드를 파일로 저장"));
    fill(load, app.say("Load drafts", "불러오기"));
    fill(status);
  });
  return h("div", { className: "drafts-file" }, save, load, picker, status);
}
