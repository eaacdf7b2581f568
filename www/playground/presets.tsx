// Ready-made inputs: the examples, the traps, and the questions that a race answers.
import type { VNode } from "preact";
import type { RaceQuestion } from "#engine";
import {
  type Draft,
  isSameInput,
  ownInput,
  player,
  problem,
  question,
  say,
  showInput,
  showPicture,
  showRace,
  trap,
  view,
} from "#store";
import { Fold, Options } from "../ui/controls.tsx";
import { lessonAddress } from "./lesson.ts";

/** The official examples, the input that teaches, and the way back to the learner's own. */
export function Examples(): VNode {
  const { id, examples, teaching } = problem.value;
  const own = ownInput(id);
  const option = (label: string, draft: Draft) => ({
    label,
    isChosen: isSameInput(draft, view.value),
    choose: () => showInput(draft, "push"),
  });
  const nameOf = (index: number) =>
    examples.length > 1 ? `${say("Example", "예제")} ${index + 1}` : say("Official example", "공식 예제");
  const options = examples.map((input, index) => option(nameOf(index), { input }));
  if (teaching) options.push(option(say(teaching.name), { input: teaching.input }));
  if (own) options.push(option(say("My own", "내 입력"), own));
  return <Options options={options} />;
}

export function Traps(): VNode | null {
  const options = problem.value.traps.map(({ id, name, lesson, input }) => ({
    label: say(name),
    detail: say(lesson),
    isChosen: id === trap.value?.id,
    choose() {
      showInput({ input, trap: id }, "push", { at: "0" });
      showPicture();
    },
  }));
  const href = lessonAddress(trap.value ? `trap-${trap.value.id}` : "mistakes");
  const title = (
    <span>
      {say("Traps: common mistakes", "흔한 실수와 반례")} <small>{say("spoilers", "풀이 포함")}</small>
    </span>
  );
  return options.length === 0 ? null : (
    <Fold title={title}>
      <Options look="list" options={options} />
      {href && <a href={href}>{say("These mistakes in the lesson", "배우기에서 보기")}</a>}
    </Fold>
  );
}

function race(asked: RaceQuestion): void {
  showRace(asked);
  showPicture();
  player.play();
}

export function Questions(): VNode {
  const options = problem.value.intro.questions.map((it) => ({
    label: say(it.question),
    isChosen: it === question.value,
    choose: () => race(it),
  }));
  return (
    <section class="stack">
      <h2>{say("Race at full size", "최대 크기로 비교하기")}</h2>
      <Options look="list" options={options} />
    </section>
  );
}
