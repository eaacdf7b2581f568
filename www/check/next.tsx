// Where a finished report leads: to a hint, a picture and a trace, or to the judge and the next problem.
import type { VNode } from "preact";
import type { Checked, Lead, Text } from "#engine";
import { goTo, problem as onShow, playInput, problemOf, problems, say, setProblem } from "#store";
import { text } from "../lib/words.ts";
import { openTrace } from "../trace/tracing.ts";
import { Button } from "../ui/controls.tsx";
import { type Finished, isStale } from "./checking.ts";
import { HintBox, HintButton } from "./hint.tsx";
import type { Submission } from "./jobs.ts";
import { CopyButton, stepButton } from "./parts.tsx";
import { correctnessOf } from "./report.tsx";
import { words } from "./report-words.ts";

const pictureOf = ({ approachName, isLikeTheirs }: Lead): Text =>
  (isLikeTheirs ? words.playsTheLike : words.playsOurs)(approachName);

function play({ report: { cause, example, title }, lead }: Checked, input: string): void {
  const said = [cause?.lesson, lead && pictureOf(lead)].filter((part) => part !== undefined);
  const reason = {
    title: cause?.name ?? title,
    detail: text(said.map(({ en }) => en).join(" "), said.map(({ ko }) => ko).join(" ")),
    wrong: input === example?.text ? example.returned : undefined,
  };
  // The first idea gives nothing away.
  void playInput(input, reason, lead?.approach ?? onShow.value.intro.firstIdea);
}

/** Plays the report's input, or the short one of its kind. */
export function PlayButton({
  checked,
  input,
  look,
}: {
  checked: Checked;
  input: string;
  look?: string;
}): VNode {
  return (
    <Button look={look} onClick={() => play(checked, input)}>
      {say(input === checked.report.example?.text ? words.play : words.playMiniature)}
    </Button>
  );
}

export function NextSteps({ finished }: { finished: Finished }): VNode {
  const { report, submission, stepInput, lead } = finished;
  const { verdict, finding, example } = report;
  const isForTheJudge =
    verdict === "correct" || (verdict === "incomplete" && correctnessOf(report) === "passed");
  // Code that is too slow or too large needs an idea, where wrong code needs a look at its input.
  const needsIdea = lead !== undefined && (finding === "slow" || finding === "memory");
  const hint = lead && (
    <HintButton problem={submission.problem} needed={lead.hint} look={needsIdea ? "primary" : ""} />
  );
  return (
    <>
      {isForTheJudge && <ToTheJudge {...submission} />}
      {needsIdea && hint}
      {needsIdea && <HintBox problem={submission.problem} />}
      <div class="ck-actions">
        {verdict === "correct" && <NextProblem {...submission} />}
        {example && (
          <PlayButton
            checked={finished}
            input={example.miniature ?? example.text}
            look={needsIdea || isForTheJudge ? "" : "primary"}
          />
        )}
        {stepInput !== undefined && !isStale.value && (
          <Button ref={stepButton} onClick={() => openTrace(submission, stepInput)}>
            {say(words.step)}
          </Button>
        )}
        {!needsIdea && hint}
      </div>
      {example && lead?.isLikeTheirs && <p class="ck-small">{say(pictureOf(lead))}</p>}
      {!needsIdea && <HintBox problem={submission.problem} />}
    </>
  );
}

function ToTheJudge({ problem, language, code }: Submission): VNode {
  const page = `${problemOf(problem).intro.statement}?language=${language === "python" ? "python3" : language}`;
  return (
    <div class="ck-actions">
      <CopyButton look="primary" face={isStale.value ? words.copyChecked : words.copyCode} value={code} />
      <a class="button" href={page} target="_blank" rel="noopener">
        {say(words.openJudge)}
      </a>
    </div>
  );
}

function NextProblem({ problem }: Submission): VNode {
  const next = problems[problems.indexOf(problemOf(problem)) + 1];
  function go(): void {
    if (next) setProblem(next.id);
    else goTo("compare");
    // This button goes with the report, and the problem's name says where the learner now is.
    document.querySelector<HTMLElement>(".top .menu button")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  return <Button onClick={go}>{say(next ? words.nextProblem(next.title) : words.afterTheLast)}</Button>;
}
