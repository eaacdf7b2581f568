// The input's card: the text box and its tools, the ready-made inputs, and how the text was read.
import type { VNode } from "preact";
import {
  earlierInputs,
  isBlank,
  isInputOmitted,
  parseDraft,
  problem,
  say,
  setInput,
  showInput,
  storedDraft,
} from "#store";
import { EditFailure, EditToggle } from "../edit/toggle.tsx";
import { UndoButtons } from "../edit/undo-buttons.tsx";
import { GARBLED, NOT_UTF8 } from "../lib/files.ts";
import { OMITTED } from "../lib/link.ts";
import { grouped, text } from "../lib/words.ts";
import { Button } from "../ui/controls.tsx";
import { DraftsFold } from "../ui/drafts-fold.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { Examples } from "./presets.tsx";
import { InputAlert, inputError, Reading } from "./reading.tsx";
import {
  inputField,
  inputText,
  isDropTarget,
  isTooLongToShow,
  onBeforeInput,
  onInput,
  onPaste,
  openFile,
  reveal,
} from "./typing.ts";

const CROSS = "M7 7l10 10M17 7 7 17";
const FOLDER = "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z";
const NOT_SAVED = text(
  "This browser's storage is full or blocked, so this input lasts only until the page is closed. Deleting earlier inputs makes room.",
  "브라우저 저장 공간이 가득 찼거나 막혀 있어, 이 입력은 페이지를 닫으면 사라집니다. 이전 입력을 지우면 공간이 생깁니다.",
);

/** The saved input stays until something takes its place. */
function clear(): void {
  showInput({ input: "" }, "replace");
  inputField()?.focus();
}

function placeholder(): string {
  if (!isTooLongToShow.value) {
    return say(
      "Paste a test case, a table row or your test code.",
      "테스트 케이스, 표, 테스트 코드를 그대로 붙여 넣으세요.",
    );
  }
  const size = inputText.value ? ` (${grouped(inputText.value.length)}${say(" characters", "자")})` : "";
  return say(
    `A large input${size}, too long to show. Type or paste to replace it.`,
    `입력이 너무 길어${size} 여기에는 표시하지 않습니다. 새로 입력하거나 붙여 넣으면 바뀝니다.`,
  );
}

function Field(): VNode {
  const shown = isTooLongToShow.value ? "" : (inputText.value ?? "");
  return (
    <div class="field">
      <textarea
        id="input"
        class={isDropTarget.value ? "drop-target" : undefined}
        value={shown}
        placeholder={placeholder()}
        // For browsers without `field-sizing`.
        rows={Math.min(Math.max(shown.split("\n", 9).length, 3), 8)}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        translate={false}
        aria-invalid={inputError.value !== undefined && !isBlank.value}
        aria-describedby="input-error"
        {...{ onInput, onBeforeInput, onPaste }}
      />
      {inputText.value !== "" && (
        <Button look="quiet clear" icon={CROSS} label={say("Clear", "지우기")} onClick={clear} />
      )}
    </div>
  );
}

function Notes(): VNode {
  const notes = [
    inputText.value?.includes(GARBLED) && NOT_UTF8,
    isInputOmitted.value && OMITTED,
    !storedDraft(problem.value.id).isKept && NOT_SAVED,
  ].filter((note) => typeof note === "object");
  return (
    <div role="status">
      {notes.map((note) => (
        <p key={note.en} class="note">
          {say(note)}
        </p>
      ))}
    </div>
  );
}

function Earlier(): VNode {
  const { id } = problem.value;
  const texts = earlierInputs(id);
  const en =
    texts.length === 1 ? "Your earlier input is kept" : `Your ${texts.length} earlier inputs are kept`;
  return (
    <DraftsFold
      key={id}
      draft={storedDraft(id)}
      texts={texts}
      title={say(en, `이전 입력 ${texts.length}개를 보관하고 있습니다`)}
      describe={(stored) => parseDraft(stored)?.input ?? `recipe = ${parseDraft(stored)?.recipe}`}
      open={(stored) => setInput(parseDraft(stored) ?? {}, "push", true)}
    />
  );
}

export function Input(): VNode {
  return (
    <section class="card stack input">
      <div class="row">
        <label for="input">{say("Input", "입력")}</label>
        <div class="tools">
          <UndoButtons />
          <FileButton look="quiet" icon={FOLDER} label={say("Open file", "파일 열기")} onFile={openFile} />
          <EditToggle />
        </div>
      </div>
      <EditFailure />
      <Field />
      {isTooLongToShow.value && (
        <Button onClick={() => reveal()}>
          {say("Show the whole text (slow)", "입력 전체 보기 (느릴 수 있음)")}
        </Button>
      )}
      <InputAlert />
      <Examples />
      <Reading />
      <Notes />
      <Earlier />
    </section>
  );
}
