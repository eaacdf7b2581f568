// Where a finished report leads: to a hint, a picture and a trace, or to the judge and the next problem.
import type { VNode } from "preact";
import type { Checked, Lead, Report, Text } from "#engine";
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

/** Code that is too slow or too large needs an idea, where wrong code needs a look at its input. */
const isCostly = ({ finding }: Report): boolean => finding === "slow" || finding === "memory";

function play({ report, lead }: Checked, input: string): void {
  const { cause, example, title } = report;
  const wrong = input === example?.text ? example.returned : undefined;
  // The first idea gives nothing away.
  const { firstIdea } = onShow.value.intro;
  // The lead suits the shortest input. On the whole one it may give up, which is true only of costly code.
  const isShortest = input === (example?.miniature ?? example?.text);
  if (!lead || !(isShortest || isCostly(report))) {
    const givesWay = input === example?.text;
    // The picture may then be the efficient approach, which a failure's title would misname.
    void playInput(input, { title: words.reportedInput, wrong }, { approach: firstIdea, givesWay });
    return;
  }
  const said = [cause?.lesson, pictureOf(lead)].filter((part) => part !== undefined);
  const detail = text(said.map(({ en }) => en).join(" "), said.map(({ ko }) => ko).join(" "));
  void playInput(
    input,
    { title: cause?.name ?? title, detail, wrong },
    { approach: lead.approach, givesWay: false },
  );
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
  const { verdict, example } = report;
  const isForTheJudge =
    verdict === "correct" || (verdict === "incomplete" && correctnessOf(report) === "passed");
  const needsIdea = lead !== undefined && isCostly(report);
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
