// All of a learner's drafts as one file, since a browser may clear its storage.
import { batch, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "#engine";
import { draftNames, say, storedDraft } from "#store";
import { readFile, saveFile } from "../lib/files.ts";
import { grouped, text } from "../lib/words.ts";
import { Button } from "../ui/controls.tsx";
import { FileButton } from "../ui/file-button.tsx";

const FORMAT = "stepstones-drafts";
const LARGEST_FILE_MB = 50;

/** Each draft's texts by its name, the current one first. */
type Texts = [name: string, texts: string[]][];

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

/** Tells how it went. */
function save(): Text {
  const all: Texts = draftNames().map((name) => [name, storedDraft(name).texts]);
  const written = all.filter(([, texts]) => texts.length > 0);
  if (written.length === 0) return text("You have no drafts yet.", "아직 저장할 입력이나 코드가 없습니다.");
  const json = JSON.stringify(
    { format: FORMAT, version: 1, drafts: Object.fromEntries(written) },
    undefined,
    2,
  );
  saveFile(new File([json], `${FORMAT}.json`, { type: "application/json" }));
  return text(`Download started: ${FORMAT}.json`, `내려받기 시작: ${FORMAT}.json`);
}

/** Tells how it went. */
async function load(file: File): Promise<Text> {
  const all = read(await readFile(file, LARGEST_FILE_MB).catch(() => ""));
  if (!all) {
    return text(
      `This is not a file of drafts from Stepstones, or is over ${LARGEST_FILE_MB} MB. Figures load in Share.`,
      `Stepstones에서 저장한 입력·코드 파일이 아니거나 ${LARGEST_FILE_MB} MB를 넘습니다. 그림 파일은 ‘공유’에서 불러옵니다.`,
    );
  }
  const refused = batch(() => all.filter(([name, texts]) => !storedDraft(name).add(texts)));
  if (refused.length > 0) {
    return text(
      "This browser's storage is full or blocked, so some drafts last only until the page is closed. Keep the file.",
      "브라우저 저장 공간이 가득 찼거나 막혀 있어, 일부는 페이지를 닫으면 사라집니다. 파일을 지우지 마세요.",
    );
  }
  const count = grouped(all.flatMap(([, texts]) => texts).length);
  return text(
    `Drafts loaded: ${count}. Code is in “Check my code”. An input is under “My own”, or among the earlier ones.`,
    `입력과 코드 ${count}개를 불러왔습니다. 코드는 ‘내 코드 검사’에, 입력은 ‘내 입력’이나 이전 입력에 있습니다.`,
  );
}

export function DraftsFile(): VNode {
  const outcome = useSignal<Text>();
  const status = useRef<HTMLParagraphElement>(null);
  const tell = (words: Text): void => {
    outcome.value = words;
  };
  useLayoutEffect(
    () => void (outcome.value && status.current?.scrollIntoView({ block: "nearest" })),
    [outcome.value],
  );
  return (
    <>
      <Button look="quiet" onClick={() => tell(save())}>
        {say("Save drafts to a file", "내 입력·코드를 파일로 저장")}
      </Button>
      <FileButton look="quiet" accept=".json" onFile={(file) => load(file).then(tell)}>
        {say("Load drafts", "불러오기")}
      </FileButton>
      <p ref={status} role="status">
        {outcome.value && say(outcome.value)}
      </p>
    </>
  );
}
