// Under the text box: how the text was read, or why it was refused.
import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Summary } from "#engine";
import {
  drawn,
  isBlank,
  isEditing,
  lang,
  ownInput,
  place,
  problem,
  say,
  setInput,
  showInput,
  trouble,
  view,
} from "#store";
import { explain, type Fault, grouped } from "../lib/words.ts";
import { Button, Fold } from "../ui/controls.tsx";
import { offsetOf, reveal } from "./typing.ts";

/** Errors in these attributes are not the input's, and the player shows them itself. */
const NOT_INPUT = [
  "problem",
  "approach",
  "versus",
  "chart",
  "at",
  "from",
  "to",
  "by",
  "speed",
  "code",
  "captions",
  "theme",
];

/** To the picture editor an empty box is no error, but a blank picture. */
export const inputError = computed(() => {
  const error = drawn.value?.error;
  return NOT_INPUT.includes(error?.field ?? "") || (isEditing.value && isBlank.value) ? undefined : error;
});

const caseName = (index: number, count: number): string =>
  `${say("Case", "케이스")} ${grouped(index + 1)}/${grouped(count)}`;

/** The text around an error, which may be out of sight in the box, or too long to be in it. */
function Where({ line, column = 1 }: { line: number; column?: number }): VNode {
  const text = drawn.value?.view.input ?? "";
  const at = offsetOf(text, line, column);
  const before = text.slice(Math.max(at - 18, 0), at).replace(/.*[\r\n]/s, "");
  const [fault = " ", ...after] = text.slice(at, at + 14).replace(/[\r\n].*/s, "");
  return (
    <>
      <code translate={false}>
        {before}
        <mark>{fault}</mark>
        {after.join("")}
      </code>
      <Button onClick={() => reveal(line, column)}>{say("Go there", "오류 위치 보기")}</Button>
    </>
  );
}

/** Why a file or the text was refused, or else the first of its cases that was. */
export function InputAlert(): VNode {
  const cases = drawn.value?.reading?.summary.cases ?? [];
  const faulty = cases.findIndex(({ fault }) => fault);
  const refusal = (trouble.value?.code === "bad-link" ? undefined : trouble.value) ?? inputError.value;
  const found: Fault | undefined = refusal ?? cases[faulty]?.fault;
  // An empty box is no mistake, and has no place to point at.
  const fault: Fault | undefined = found && isBlank.value ? { text: found.text } : found;
  return (
    <div id="input-error" class={found && found === inputError.value && isBlank.value ? "muted" : "alert"}>
      {fault && (
        <p role="alert">
          {!refusal && `${caseName(faulty, cases.length)}. `}
          {explain(fault, lang.value)}
        </p>
      )}
      {fault?.line !== undefined && <Where line={fault.line} column={fault.column} />}
    </div>
  );
}

function chooseCase(number: string): void {
  const draft = { input: view.value.input, case: number };
  // Looking through a link's cases is no edit.
  if (ownInput(problem.value.id)?.input === draft.input) setInput(draft, "replace");
  else showInput(draft, "replace");
}

/** A faulty case keeps its place in the list, and cannot be chosen. */
function Cases({ cases, chosen }: Summary): VNode {
  return (
    <select
      aria-label={say("Test case", "테스트 케이스")}
      value={chosen}
      onChange={(event) => chooseCase(event.currentTarget.value)}
    >
      {cases.map(({ values, fault }, index) => (
        <option key={index} value={index + 1} disabled={Boolean(fault)}>
          {caseName(index, cases.length)}: {fault ? `✕ ${say(fault.text)}` : values}
        </option>
      ))}
    </select>
  );
}

/** It stays open through the errors that come and go while a text is typed. */
const isEchoOpen = signal(false);

export function Reading(): VNode | null {
  const { reading, notes = [] } = drawn.value ?? {};
  if (!reading) return null;
  const { params, answer, expected, cases } = reading.summary;
  return (
    <div class="reading stack">
      {cases.length > 0 && <Cases {...reading.summary} />}
      {/* It would answer the practice questions. */}
      <p class="answer" hidden={place.value === "learn"}>
        <span class="muted">{say("Answer", "정답")}</span> <code translate={false}>{answer}</code>{" "}
        {expected && <small class={expected[1] ? "good" : "bad"}>{say(expected[0])}</small>}
      </p>
      {notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
      <Fold title={say("How this was read", "읽어 들인 값")} isOpen={isEchoOpen}>
        <dl>
          {params.map(({ name, value, size }) => (
            <div key={name}>
              <dt translate={false}>{name}</dt>
              <dd>
                <code translate={false}>{value}</code>
                {size && <small>{say(size)}</small>}
              </dd>
            </div>
          ))}
        </dl>
      </Fold>
    </div>
  );
}
