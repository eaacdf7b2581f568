// The results of Run the examples, and the box for an input of the learner's own.
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ExampleRun, Text } from "#engine";
import { lang, problem, say } from "#store";
import { explain } from "../lib/words.ts";
import { boxed } from "../trace/tracing.ts";
import { words as traceWords } from "../trace/words.ts";
import { Button } from "../ui/controls.tsx";
import { useChange } from "../ui/use-change.ts";
import { ErrorBox, Fields, Printed } from "./evidence.tsx";
import { checkButton, InputBox, PassingButton, Progress } from "./parts.tsx";
import { code, editor } from "./source.ts";
import { closeTrial, inputFault, type Results, runTheExamples, stepThrough, trial } from "./trying.ts";
import { keepTypedInput, typedInput } from "./typed-input.ts";
import { words } from "./words.ts";

const SIGNS = { right: "✓", wrong: "✗", unjudged: "?" };

function titleOf({ runs }: Results): Text {
  if (runs.some(({ example }) => !example)) return words.notRun;
  const count = (wanted: ExampleRun["mark"]): number => runs.filter(({ mark }) => mark === wanted).length;
  const [right, unjudged] = [count("right"), count("unjudged")];
  if (unjudged === runs.length) return words.noneJudged;
  const score = words.runsRight(right, runs.length - unjudged);
  return unjudged > 0 ? words.andUnjudged(score, unjudged) : score;
}

export function Examples(): VNode | null {
  const card = useRef<HTMLElement>(null);
  const { running, results } = trial.value ?? {};
  // Under an input that was refused, the last results would pass for its own.
  const shown = inputFault.value ? undefined : results;
  useChange(running ?? inputFault.value ?? results, () => card.current?.scrollIntoView({ block: "nearest" }));
  if (!trial.value) return null;
  return (
    <section ref={card} class="card stack ck-runs" aria-label={say(words.runs)}>
      <div class="row">
        <h2 aria-live="polite">{say(shown && !running ? titleOf(shown) : words.runs)}</h2>
        <PassingButton look="small" aria-label={say(words.closeRuns)} heir={checkButton} onClick={closeTrial}>
          {say(traceWords.close)}
        </PassingButton>
      </div>
      {running && <Progress running={running} />}
      {shown && (
        <>
          {shown.draft !== code.value && !running && <p class="ck-small">{say(words.runsStale)}</p>}
          <ol aria-busy={Boolean(running)}>
            {shown.runs.map((run, index) => (
              <Run
                run={run}
                name={(shown.isTyped ? words.typedCase : words.example)(index + 1)}
                source={shown.source}
              />
            ))}
          </ol>
          {shown.isTidied && <p class="ck-small">{say(words.tidied)}</p>}
        </>
      )}
      {results && <OwnInput />}
    </section>
  );
}

function Run({ run, name, source }: { run: ExampleRun; name: Text; source: string }): VNode {
  const { mark, example, ending, error, line, printed, hints } = run;
  return (
    <li class="stack" data-mark={mark}>
      {example && (
        <>
          <div class="row">
            <h3>
              <span class="ck-mark" data-mark={mark} role="img" aria-label={say(words.runMarks[mark])}>
                {SIGNS[mark]}
              </span>{" "}
              {say(name)}
            </h3>
            <Button
              look="small quiet"
              aria-label={say(words.stepOnCase(name))}
              onClick={() => stepThrough(example.text)}
            >
              {say(words.stepOn)}
            </Button>
          </div>
          <Fields example={example} />
        </>
      )}
      {ending && (
        <ErrorBox error={error} line={line} code={source} goTo={(to) => editor.goTo(to)}>
          <strong>{say(ending)}</strong>
        </ErrorBox>
      )}
      {hints.map((hint) => (
        <p class="ck-small">{say(hint)}</p>
      ))}
      {printed && <Printed printed={printed} />}
    </li>
  );
}

/** It starts as the first example, which shows the form and is quick to change. */
function OwnInput(): VNode {
  const { id, examples } = problem.value;
  const [text, fault] = [typedInput(id) ?? boxed(examples[0] ?? ""), inputFault.value];
  return (
    <div class="stack ck-own">
      <InputBox
        label={words.ownInput}
        value={text}
        isInvalid={Boolean(fault)}
        onText={(typed) => keepTypedInput(id, typed)}
        onRun={() => runTheExamples(text)}
      />
      {fault && (
        <p class="alert" role="alert">
          {explain(fault, lang.value)}
        </p>
      )}
      <Button onClick={() => runTheExamples(text)}>{say(words.runOwn)}</Button>
    </div>
  );
}
