// Where a finished report leads: to a hint, a picture and a trace, or to the judge and the next problem.
import type { VNode } from "preact";
import type { Checked, Lead, Report, Text } from "#engine";
import { goTo, problem as onShow, playInput, problemOf, problems, say, setProblem } from "#store";
import { text } from "../lib/words.ts";
import { openTrace } from "../trace/tracing.ts";
import { Button } from "../ui/controls.tsx";
import { type Finished, isStale, message, startCheck } from "./checking.ts";
import { HintBox, HintButton } from "./hint.tsx";
import type { Submission } from "./jobs.ts";
import { CopyButton, checkButton, PassingButton, stepButton } from "./parts.tsx";
import { correctnessOf } from "./report.tsx";
import { words } from "./report-words.ts";

const pictureOf = ({ approachName, isLikeTheirs }: Lead): Text =>
  (isLikeTheirs ? words.playsTheLike : words.playsOurs)(approachName);

/** Code that is too slow or too large needs an idea, where wrong code needs a look at its input. */
const isCostly = ({ finding }: Report): boolean => finding === "slow" || finding === "memory";

/** Nothing was found wrong with the code, though the check may not have got to its end. */
export const isFaultless = (report: Report): boolean =>
  report.verdict === "correct" || (report.verdict === "incomplete" && correctnessOf(report) === "passed");

function play({ report, lead }: Checked, input: string): void {
  const { cause, example, title } = report;
  const wrong = input === example?.text ? example.returned : undefined;
  const { intro } = onShow.value;
  const neutral = { title: words.reportedInput, wrong, isFromReport: true };
  if (isFaultless(report)) {
    // The first idea is captioned as failing, which would seem to be said of their code.
    void playInput(input, neutral, { approach: intro.race.versus, givesWay: false });
    return;
  }
  // The lead suits the shortest input. On the whole one it may give up, which is true only of costly code.
  const isShortest = input === (example?.miniature ?? example?.text);
  if (!lead || !(isShortest || isCostly(report))) {
    const givesWay = input === example?.text;
    // The first idea gives nothing away. It may give way to the efficient approach, which a failure's title would misname.
    void playInput(input, neutral, { approach: intro.firstIdea, givesWay });
    return;
  }
  const said = [cause?.lesson, pictureOf(lead)].filter((part) => part !== undefined);
  const detail = text(said.map(({ en }) => en).join(" "), said.map(({ ko }) => ko).join(" "));
  void playInput(
    input,
    { title: cause?.name ?? title, detail, wrong, isFromReport: true },
    { approach: lead.approach, givesWay: false },
  );
}

interface PlayProps {
  checked: Checked;
  input: string;
  face?: Text;
  look?: string;
}

/** Plays the report's input, or the short one of its kind. */
export function PlayButton({ checked, input, face = words.play, look }: PlayProps): VNode {
  return (
    <Button look={look} onClick={() => play(checked, input)}>
      {say(face)}
    </Button>
  );
}

/** A short input is not on show, so its button says what there is to see. */
function faceOf({ finding, example }: Report): Text {
  if (!example?.miniature) return words.play;
  if (finding === "slow") return words.playWhySlow;
  return finding === "memory" ? words.playWhyLarge : words.playMiniature;
}

export function NextSteps({ finished }: { finished: Finished }): VNode {
  const { report, submission, stepInput, lead } = finished;
  const [isForTheJudge, wasStopped] = [isFaultless(report), report.finding === "stopped"];
  const example = isForTheJudge ? undefined : report.example;
  const needsIdea = lead !== undefined && isCostly(report);
  const hint = lead && (
    <HintButton problem={submission.problem} needed={lead.hint} look={needsIdea ? "primary" : ""} />
  );
  return (
    <>
      {wasStopped && !message.value?.offer && (
        <PassingButton look="primary" heir={checkButton} onClick={startCheck}>
          {say(words.checkAgain)}
        </PassingButton>
      )}
      {isForTheJudge && <ToTheJudge {...submission} leads={!wasStopped} />}
      {needsIdea && hint}
      {needsIdea && <HintBox problem={submission.problem} />}
      <div class="ck-actions">
        {isForTheJudge && <NextProblem {...submission} />}
        {example && (
          <PlayButton
            checked={finished}
            input={example.miniature ?? example.text}
            face={faceOf(report)}
            look={needsIdea || wasStopped ? "" : "primary"}
          />
        )}
        {stepInput !== undefined && !isStale.value && (
          <Button ref={stepButton} onClick={() => openTrace(submission, stepInput)}>
            {say(words.step)}
          </Button>
        )}
        {!needsIdea && hint}
      </div>
      {example && lead?.isLikeTheirs && (
        <p class="ck-small">{say(words.buttonPlays(faceOf(report), lead.approachName))}</p>
      )}
      {!needsIdea && <HintBox problem={submission.problem} />}
    </>
  );
}

function ToTheJudge({ problem, language, code, leads }: Submission & { leads: boolean }): VNode {
  const page = `${problemOf(problem).intro.statement}?language=${language === "python" ? "python3" : language}`;
  return (
    <div class="ck-actions">
      <CopyButton
        look={leads ? "primary" : ""}
        face={isStale.value ? words.copyChecked : words.copyCode}
        value={code}
      />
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
