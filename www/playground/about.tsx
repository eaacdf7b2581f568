// The prose: the problem's rule, and a few lines on each approach in view.
import type { VNode } from "preact";
import type { ApproachInfo } from "#engine";
import { isChart, place, problem, say, view } from "#store";
import { lessonAddress, lessonAddressOfRun } from "./lesson.ts";

export function Rule(): VNode {
  const { question, rules, limits, statement } = problem.value.intro;
  return (
    <section class="rule">
      <h2>{say(question)}</h2>
      <p>{say(rules)}</p>
      <p class="muted">
        {say(limits)}{" "}
        <a href={statement} target="_blank" rel="noopener">
          {say("Original problem", "문제 원문")}
        </a>
      </p>
    </section>
  );
}

export function Cost({ name, value, look }: { name: string; value?: string; look?: string }): VNode {
  return (
    <span class={look}>
      {name} <b translate={false}>{value}</b>
    </span>
  );
}

/** In Watch its address follows the step, so it is a component of its own. */
function InLesson({ id }: { id: string }): VNode | null {
  const href = (place.value === "compare" ? lessonAddress : lessonAddressOfRun)(`approach-${id}`);
  return href ? <a href={href}>{say("In the lesson", "배우기에서 보기")}</a> : null;
}

function Approach({ id, name, about }: ApproachInfo): VNode {
  const isRival = place.value === "compare";
  const hints = !isRival && id === problem.value.intro.firstIdea && lessonAddress("hints");
  return (
    <section>
      {isRival && <h2>{say(name)}</h2>}
      <p>{say(about.idea)}</p>
      <p class="muted">{say(about.limits)}</p>
      <p class="costs">
        <Cost name={say("Time", "시간")} value={about.time} />
        <Cost name={say("Memory", "메모리")} value={about.memory} />
        <span class="links">
          {hints && <a href={hints}>{say("Get a hint", "힌트 보기")}</a>}
          <InLesson id={id} />
        </span>
      </p>
    </section>
  );
}

export function Approaches(): VNode {
  const [all, { approach, versus }] = [problem.value.approaches, view.value];
  const running = [...new Set([approach, versus])].flatMap((id) => all.filter((it) => it.id === id));
  return (
    <div class="notes">
      {(isChart.value ? all : running).map((it) => (
        <Approach key={it.id} {...it} />
      ))}
    </div>
  );
}
