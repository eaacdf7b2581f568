// The trap inputs, for code that cannot run in the page: the learner types its results, and we name the mistake.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { markQuiz, type Quiz, type Text } from "#engine";
import { kept, playInput, problem, say } from "#store";
import { Button } from "../ui/controls.tsx";
import { CauseBox, Value } from "./parts.tsx";
import { words } from "./report-words.ts";

export function TrapQuiz(): VNode {
  const { id } = problem.value;
  const key = `check.traps.${id}`;
  const stored = kept.load(key) ?? "";
  const typed = stored.split("\n");
  const quiz = useMemo(() => markQuiz(id, typed), [id, stored]);
  const [verdict, cause] = [verdictOn(quiz), quiz.causes.length === 1 ? quiz.causes[0] : undefined];
  const type = (row: number, result: string): void =>
    kept.save(key, quiz.rows.map((_, index) => (index === row ? result : (typed[index] ?? ""))).join("\n"));
  return (
    <div class="stack">
      <p>{say(words.quizIntro)}</p>
      <ol class="stack ck-traps">
        {quiz.rows.map(({ example, mark }, row) => (
          <li key={`${id} ${row}`} class="stack">
            <div class="ck-fields">
              {example.params.map(({ name, shown, value }) => (
                <Value name={name} shown={shown} copies={value} />
              ))}
              <Value
                kind="expected"
                name={say(words.expected)}
                shown={example.expected.shown}
                copies={example.expected.value}
              />
            </div>
            <div class="ck-actions">
              <label>
                <span class="ck-name">{say(words.quizResult(row + 1))}</span>
                <input
                  maxLength={200}
                  autocomplete="off"
                  value={typed[row] ?? ""}
                  onInput={({ currentTarget }) => type(row, currentTarget.value)}
                />
              </label>
              <Button look="small" onClick={() => playInput(example.text)}>
                {say(words.quizPlay(row + 1))}
              </Button>
            </div>
            <span class="ck-mark" aria-live="polite" data-mark={mark}>
              {say(words.marks[mark])}
              {/* The conclusion is below the list, and often out of sight, so a wrong row names the cause too. */}
              {mark === "wrong" && cause && ` · ${say(words.cause)}: ${say(cause.name)}`}
            </span>
          </li>
        ))}
      </ol>
      <div class="stack ck-conclusion" role="status">
        {verdict && <p class="ck-hint">{say(verdict)}</p>}
        {quiz.causes.map((likely) => (
          <CauseBox cause={likely} basis={cause && words.quizBasis} />
        ))}
      </div>
    </div>
  );
}

/** What to say where no single mistake explains the results. */
function verdictOn({ rows, causes }: Quiz): Text | undefined {
  if (causes.length > 0) return causes.length > 1 ? words.quizSeveral : undefined;
  if (rows.some(({ mark }) => mark === "wrong")) return words.quizUnknown;
  return rows.every(({ mark }) => mark === "right") ? words.quizClear : undefined;
}
