// The texts that were set aside, folded away under their editor.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { type StoredDraft, say } from "#store";
import { Button } from "./controls.tsx";

/** A text is shown only so that it can be told from the others. */
const LONGEST_SHOWN = 4000;

interface Props {
  draft: StoredDraft;
  texts: string[];
  title: string;
  /** A text as its writer knows it. */
  describe?(kept: string): string;
  open(kept: string): void;
}

/** A deleted text keeps its row and its height, or a double tap would delete the next one too. */
interface Deleted {
  text: string;
  row: number;
  height: number;
}

/** Give it a `key` for each draft, so that what was deleted from one cannot come back in another. */
export function DraftsFold({ draft, texts, title, describe = (kept) => kept, open }: Props): VNode | null {
  const deleted = useSignal<Deleted[]>([]);
  const summary = useRef<HTMLElement>(null);
  const gone = deleted.value.filter(({ text }) => !draft.texts.includes(text));
  const rows = [...texts];
  for (const { text, row } of gone.toSorted((one, other) => one.row - other.row)) rows.splice(row, 0, text);
  if (rows.length === 0) return null;

  function remove(text: string, row: number, button: HTMLElement): void {
    deleted.value = [...gone, { text, row, height: button.closest("li")?.offsetHeight ?? 0 }];
    draft.delete(text);
  }

  function bringBack(text: string): void {
    deleted.value = gone.filter((it) => it.text !== text);
    draft.putAside(text);
    summary.current?.focus();
  }

  return (
    <details class="drafts">
      <summary ref={summary}>{texts.length > 0 ? title : say("Deleted.", "삭제했습니다.")}</summary>
      <ul>
        {rows.map((text, row) => {
          const height = gone.find((it) => it.text === text)?.height;
          return height === undefined ? (
            <li key={text}>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls. */}
              <pre tabIndex={0} translate={false}>
                {describe(text).slice(0, LONGEST_SHOWN)}
              </pre>
              <div class="chips">
                <Button onClick={() => open(text)}>{say("Open this draft", "열기")}</Button>
                <Button onClick={(event) => remove(text, row, event.currentTarget)}>
                  {say("Delete", "삭제")}
                </Button>
              </div>
            </li>
          ) : (
            <li key={text} style={{ minHeight: `${height}px` }}>
              <p class="chips">
                {say("Deleted.", "삭제했습니다.")}
                <button type="button" class="button" ref={takeFocus} onClick={() => bringBack(text)}>
                  {say("Bring it back", "되돌리기")}
                </button>
              </p>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();
