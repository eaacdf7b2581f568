// Choosing steps: a single one, a range, a GIF's length, or the panels of a sheet.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { mostPanels, type Pace } from "#engine";
import { say } from "#store";
import { grouped } from "../lib/words.ts";
import { Button, Options } from "../ui/controls.tsx";
import { CROSS } from "./actions.tsx";
import { form, isStill } from "./destination.ts";
import { change, setPanels, setRange, setStep } from "./edits.ts";
import { duration } from "./production.ts";
import {
  clip,
  clipPace,
  filmRange,
  first,
  hasRange,
  isClipped,
  last,
  pace,
  panels,
  shownStep,
  speaking,
  step,
  steps,
  style,
  told,
  view,
} from "./state.ts";

interface StepProps {
  name: string;
  value: number;
  set(step: number): void;
  /** The steps that can be chosen. By default, the whole run. */
  limits?: [number, number];
  /** Whether a half-typed number may be taken at once, as it moves nothing else. */
  isHarmless?(step: number): boolean;
  /** Whether every move of a drag is passed on. */
  isLive?: boolean;
}

function captionAt(step: number): string {
  const stage = speaking();
  stage.go(step, false);
  return stage.note(step) ?? stage.caption();
}

/** A slider and a number for one step, over that step's caption. */
function StepRow({ name, value, set, limits = [0, steps.value], isHarmless, isLive }: StepProps): VNode {
  const [dragged, typed] = [useSignal<number>(), useSignal<string>()];
  const [[min, max], shown] = [limits, dragged.value ?? value];
  const caption = captionAt(shown);

  /** Takes a field's step. One that is not `isFinal` is only shown. */
  function take(field: HTMLInputElement, isFinal: (step: number) => boolean = () => true): void {
    const step = field.value ? Math.min(Math.max(Math.round(field.valueAsNumber), min), max) : value;
    const waits = step !== value && !isFinal(step);
    dragged.value = waits && field.type === "range" ? step : undefined;
    if (!waits && step !== value) set(step);
  }

  function finishTyping({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (typed.value !== undefined) take(currentTarget);
    typed.value = undefined;
  }

  return (
    <div class="step">
      <span>{name}</span>
      <input
        type="range"
        aria-label={name}
        aria-valuetext={caption}
        min={min}
        max={max}
        value={`${shown}`}
        onInput={(event) => take(event.currentTarget, () => isLive === true)}
        onChange={(event) => take(event.currentTarget)}
      />
      <input
        type="number"
        aria-label={say(`${name}, as a number`, `${name} 번호`)}
        style={{ width: `${`${max}`.length + 5}ch` }}
        min={min}
        max={max}
        value={typed.value ?? `${shown}`}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
          take(currentTarget, isHarmless);
        }}
        onChange={finishTyping}
        onBlur={finishTyping}
      />
      <small>{caption}</small>
    </div>
  );
}

export function OneStep(): VNode {
  return (
    <StepRow
      name={say("Step", "단계")}
      value={isStill.value ? shownStep.value : step.value}
      set={setStep}
      limits={[first.value, last.value]}
      isLive={form.value !== "gif"}
    />
  );
}

/** Moving one end to or past the other keeps the rest of the run, not a single step. */
export function Range(): VNode {
  const [from, to] = form.value === "gif" ? filmRange.value : [first.value, last.value];
  return (
    <>
      <StepRow
        name={say("From step", "시작 단계")}
        value={from}
        set={(step) => setRange(step, step < to ? to : steps.value)}
        isHarmless={(step) => step < to}
      />
      <StepRow
        name={say("To step", "끝 단계")}
        value={to}
        set={(step) => setRange(step > from ? from : 0, step)}
        isHarmless={(step) => step > from}
      />
    </>
  );
}

function durationOf([from, to]: [number, number], stopsAt: Pace): string {
  try {
    const film = told.value.stage.film(style.value, stopsAt, from, to);
    const words = duration(film);
    film.free();
    return words;
  } catch {
    return say("too long", "너무 김");
  }
}

/** The choice between the rounds around the step and the whole run, with the length of each. */
export function Length(): VNode | null {
  if (!hasRange.value && clip.value[0] === 0 && clip.value[1] === steps.value) return null;
  const unlimited = { ...view.value, from: undefined, to: undefined };
  const around = {
    label: view.value.notes
      ? say("Around my captions", "내 설명 주변")
      : say("Around this step", "이 단계 주변"),
    detail: durationOf(clip.value, clipPace.value),
    isChosen: isClipped.value,
    choose: () => change({ view: unlimited, pace: clipPace.value, isWhole: false }),
  };
  const whole = {
    label: say("Whole run", "전체"),
    detail: durationOf([0, steps.value], pace.value),
    isChosen: !hasRange.value && !isClipped.value,
    choose: () => change({ view: unlimited, isWhole: true }),
  };
  return <Options look="list" label={say("Length", "길이")} options={[around, whole]} />;
}

export function Panels(): VNode {
  const adder = useRef<HTMLDivElement>(null);
  const [chosen, most, at] = [panels.value, mostPanels(), grouped(step.value)];
  const canAdd = chosen.length < most && !chosen.includes(step.value);
  function remove(panel: number): void {
    setPanels(chosen.filter((other) => other !== panel));
    adder.current?.querySelector("button")?.focus();
  }
  return (
    <>
      <div class="chips" ref={adder}>
        <Button aria-disabled={!canAdd} onClick={() => canAdd && setPanels([...chosen, step.value])}>
          {chosen.length < most
            ? say(`Add step ${at}`, `${at}단계 넣기`)
            : say(`At most ${most} steps`, `최대 ${most}개`)}
        </Button>
        <Button onClick={() => setPanels([])}>{say("Choose for me", "자동으로 고르기")}</Button>
      </div>
      <fieldset class="chips" aria-label={say("Steps on the sheet", "모음에 담긴 단계")}>
        {chosen.map((panel) => (
          <Button
            key={panel}
            look="chip"
            icon={CROSS}
            label={say(`Remove step ${grouped(panel)}`, `${grouped(panel)} 단계 빼기`)}
            disabled={chosen.length === 1}
            onClick={() => remove(panel)}
          >
            {grouped(panel)}
          </Button>
        ))}
      </fieldset>
    </>
  );
}
