// “My figures”: the author's list, and the ways into it by paste and by file.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { problems, say } from "#store";
import { diverting } from "../lib/edits.ts";
import { readFile } from "../lib/files.ts";
import { LONGEST_SHOWN_TEXT } from "../player/editor.ts";
import { Button } from "../ui/controls.tsx";
import { FileButton } from "../ui/file-button.tsx";
import { useChange } from "../ui/use-change.ts";
import { COPY, download } from "./actions.tsx";
import { change, keepFigure, open } from "./edits.ts";
import { differences, type Figure } from "./figure.ts";
import { takeIn } from "./intake.ts";
import * as library from "./library.ts";
import { figure } from "./state.ts";
import { reasonOf, shelfReport } from "./status.ts";

const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
const LARGEST_FILE_MB = 50;

/** The problem and its approaches, in the page's language. */
function nameOf({ view }: Figure): string {
  const problem = problems.find(({ id }) => id === view.problem);
  const approach = (id: string) => say(problem?.approaches.find((it) => it.id === id)?.name ?? id, id);
  const runs = [view.approach ?? problem?.defaultApproach, view.versus].flatMap((id) =>
    id ? approach(id) : [],
  );
  const shown = view.chart === undefined ? runs.join(" vs ") : say("Growth chart", "크기별 그래프");
  return `${problem ? say(problem.title) : view.problem}: ${shown}`;
}

function show(entry: Figure): void {
  try {
    open(entry);
    shelfReport.value = undefined;
  } catch (thrown) {
    shelfReport.value = { fault: reasonOf(thrown) };
  }
}

/** The latest first. Undo brings them back one by one. */
const deleted: Figure[] = [];

function offerUndo(): void {
  const title = deleted[0] && (deleted[0].view.heading ?? nameOf(deleted[0]));
  shelfReport.value = title
    ? { message: say(`Deleted “${title}”.`, `삭제했습니다: ${title}`), canUndo: true }
    : undefined;
}

function remove(entry: Figure): void {
  if (entry.id === figure.value.id) change({ id: undefined });
  library.remove(entry);
  deleted.unshift(entry);
  offerUndo();
}

function undo(button: HTMLElement): void {
  const entry = deleted.shift();
  if (!entry) return;
  library.put(entry);
  if (!figure.value.id && differences(entry, figure.value).length === 0) change({ id: entry.id });
  if (deleted.length === 0) focusTitle(button);
  offerUndo();
}

/** For a button that goes when it is pressed. */
const focusTitle = (button: HTMLElement) => button.closest("details")?.querySelector("summary")?.focus();

function Row({ entry, suffix, isOpen }: { entry: Figure; suffix?: number; isOpen: boolean }): VNode {
  const [{ heading }, name] = [entry.view, nameOf(entry) + (suffix ? ` (${suffix})` : "")];
  return (
    <fieldset aria-label={heading ? `${heading}, ${name}` : name}>
      <button type="button" class="item" aria-pressed={isOpen} onClick={() => show(entry)}>
        {heading ?? name}
        {heading && <small>{name}</small>}
      </button>
      <Button
        look="quiet"
        icon={COPY}
        label={say("Duplicate", "복제")}
        onClick={() => show(library.add(entry))}
      />
      <Button look="quiet" icon={BIN} label={say("Delete", "삭제")} onClick={() => remove(entry)} />
    </fieldset>
  );
}

function Report(): VNode {
  const outcome = shelfReport.value;
  const { message, fault, asPasted, canUndo } = outcome ?? {};
  const line = useRef<HTMLParagraphElement>(null);
  // The button that deleted a figure has gone with it.
  useChange(outcome, () => canUndo && line.current?.querySelector("button")?.focus());
  return (
    <p class="report" aria-live="polite" ref={line}>
      {message && <span>{message}</span>}
      {fault && <span class="bad">{fault}</span>}
      {asPasted && (
        <Button onClick={() => show(library.add(asPasted))}>
          {say("Open as pasted", "붙여 넣은 대로 열기")}
        </Button>
      )}
      {canUndo && <Button onClick={(event) => undo(event.currentTarget)}>{say("Undo", "되돌리기")}</Button>}
    </p>
  );
}

function PasteBox(): VNode {
  const name = say("Paste a link or snippet to edit it", "고칠 링크나 코드 붙여 넣기");
  async function take(area: HTMLTextAreaElement): Promise<void> {
    if (area.value.trim() && (await takeIn(area.value))) area.value = "";
  }
  /** A box takes seconds to lay out a long post. */
  function takesLong(added: string): boolean {
    if (added.length > LONGEST_SHOWN_TEXT) void takeIn(added);
    return added.length > LONGEST_SHOWN_TEXT;
  }
  return (
    <textarea
      rows={1}
      spellcheck={false}
      translate={false}
      aria-label={name}
      placeholder={name}
      {...diverting(takesLong)}
      // A link that is typed key by key is a whole link many times on the way, so typing waits for Enter.
      onInput={(event) => (event.data?.length ?? 2) > 1 && take(event.currentTarget)}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        void take(event.currentTarget);
      }}
    />
  );
}

function saveToFile(): void {
  const json = library.writeFigures(library.figures.value, 2);
  download(new File([json], "stepstones-figures.json", { type: "application/json" }));
}

/** `blank` is the figure that the page's own view gives. */
export function Shelf({ blank }: { blank: Figure }): VNode {
  const [entries, { id }] = [library.figures.value, figure.value];
  function keepOrRenew(button: HTMLElement): void {
    if (id) show(blank);
    else keepFigure();
    focusTitle(button);
  }
  return (
    <>
      {!library.isSaved.value && (
        <p class="bad" role="alert">
          {say(
            "This browser would not keep your latest changes. Save your figures to a file before you leave.",
            "브라우저가 최근 변경을 저장하지 못했습니다. 떠나기 전에 파일로 저장해 주세요.",
          )}
        </p>
      )}
      <div class="figures">
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} suffix={library.suffixOf(entry)} isOpen={entry.id === id} />
        ))}
      </div>
      <PasteBox />
      <Report />
      <div class="chips">
        <Button onClick={(event) => keepOrRenew(event.currentTarget)}>
          {id ? say("New figure", "새 그림") : say("Keep this figure", "이 그림 보관")}
        </Button>
        {entries.length > 0 && <Button onClick={saveToFile}>{say("Save to a file", "파일로 저장")}</Button>}
        <FileButton accept=".json,.html,.md,.txt" onFile={(file) => takeIn(readFile(file, LARGEST_FILE_MB))}>
          {say("Load a file", "파일 불러오기")}
        </FileButton>
      </div>
    </>
  );
}
