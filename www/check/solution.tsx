// The editor's column: the code, its language, the ways to run it, and what there is to say of them.
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "#store";
import { GARBLED, NOT_UTF8 } from "../lib/files.ts";
import { Button, Select } from "../ui/controls.tsx";
import { DraftsFold } from "../ui/drafts-fold.tsx";
import { Mount } from "../ui/mount.tsx";
import { useChange } from "../ui/use-change.ts";
import { finished, isStale, message, refusal, running, startCheck } from "./checking.ts";
import { Examples } from "./examples.tsx";
import { LANGUAGES, RUNNABLE } from "./languages.ts";
import { checkButton, PassingButton, stepButton } from "./parts.tsx";
import { words as reportWords } from "./report-words.ts";
import { runtimes } from "./runtimes.ts";
import { chooseLanguage, code, draftedIn, draftOf, editor, refusedEdit, shown, swapFor } from "./source.ts";
import { runTheExamples, stepThrough, trial } from "./trying.ts";
import { words } from "./words.ts";

const OPTIONS = RUNNABLE.map((id) => [id, LANGUAGES[id].name] as const);

export function Solution(): VNode {
  return (
    <>
      <Source />
      <Examples />
    </>
  );
}

function Source(): VNode {
  useLayoutEffect(() => editor.restoreScroll(), []);
  const statusLine = useRef<HTMLParagraphElement>(null);
  useChange(refusal.value, () => {
    // What it points to is drawn after this, and makes the room to scroll.
    if (refusal.value) queueMicrotask(() => statusLine.current?.scrollIntoView({ block: "nearest" }));
  });
  const [{ language }, run, { text, offer } = {}] = [shown.value, running.value, message.value];
  const size = runtimes.pendingSize(language);
  const trying = trial.value?.running;
  const reportSteps = finished.value?.stepInput !== undefined && !isStale.value;
  const stop = (): void => {
    run?.stop();
    trying?.stop();
  };
  // Screen readers hear the report's title here; others see it in the report.
  const status = text ?? finished.value?.report.title;
  return (
    <div class="stack ck-source">
      <Mount element={editor.dom} />
      <div class="ck-actions">
        <Select label={say(words.language)} value={language} options={OPTIONS} onChoose={chooseLanguage} />
        <Button ref={checkButton} look="primary" aria-disabled={Boolean(run)} onClick={startCheck}>
          {say(words.check)}
        </Button>
        {(run || trying) && (
          <PassingButton heir={checkButton} onClick={stop}>
            {say(words.stop)}
          </PassingButton>
        )}
        <div class="ck-tries">
          <Button aria-disabled={Boolean(trying)} onClick={() => runTheExamples()}>
            {say(words.runExamples)}
          </Button>
          {!reportSteps && (
            <Button ref={stepButton} onClick={() => stepThrough()}>
              {say(reportWords.step)}
            </Button>
          )}
        </div>
      </div>
      {!run && (
        <p class="ck-small">
          {!finished.value && `${say(words.intro)} `}
          {size ? (
            say(words.runtimeSize(LANGUAGES[language].name, size))
          ) : (
            <span class="ck-keys">{say(words.keys)}</span>
          )}
        </p>
      )}
      <p ref={statusLine} class={text ? "ck-status" : "ck-status ck-unseen"} role="status">
        {status && say(status)}
      </p>
      {offer && (
        <PassingButton heir={checkButton} onClick={offer.take}>
          {say(offer.label)}
        </PassingButton>
      )}
      <Drafts />
    </div>
  );
}

/** A draft's own idea of the text on show is no signal, but it changes only along with `shown` or `code`. */
function Drafts(): VNode {
  const [name, isGarbled] = [shown.value, code.value.includes(GARBLED)];
  const draft = draftOf(name);
  const { isKept, others } = draft;
  const warnings = [refusedEdit.value, isGarbled && NOT_UTF8, !isKept && words.notSaved];
  return (
    <>
      <p class="ck-warning" role="status">
        {warnings.flatMap((warning) => (warning ? say(warning) : [])).join(" ") || null}
      </p>
      {code.value === "" && (
        <div class="chips">
          {draftedIn(name.problem)
            .filter((language) => language !== name.language)
            .map((language) => (
              <PassingButton key={language} heir={checkButton} onClick={() => chooseLanguage(language)}>
                {say(words.openIn(LANGUAGES[language].name))}
              </PassingButton>
            ))}
        </div>
      )}
      <DraftsFold
        key={`${name.problem}.${name.language}`}
        draft={draft}
        texts={others}
        title={say(words.otherDrafts(others.length))}
        open={swapFor}
      />
    </>
  );
}
