// Seeded inputs of any size.
import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { problem, say, showInput, showPicture, view } from "#store";
import { grouped } from "../lib/words.ts";
import { Button, Fold, Select } from "../ui/controls.tsx";

/** The size is as it was typed. */
const FIRST = { kind: "", size: "12", seed: 1 };

export function Generator(): VNode {
  const form = useSignal(FIRST);
  const sizeField = useRef<HTMLInputElement>(null);
  // The form follows the recipe on show, and otherwise keeps what it last held.
  useSignalEffect(() => {
    const [kind, size, seed] = view.value.recipe?.split(":") ?? [];
    const [last, largest] = [form.peek(), problem.value.generators[0]?.officialSize ?? 1];
    form.value = {
      kind: kind ?? last.kind,
      size: size ?? `${Math.min(Number(last.size) || Number(FIRST.size), largest)}`,
      seed: Number(seed) || last.seed,
    };
  });
  const { generators } = problem.value;
  const { size, seed } = form.value;
  const {
    id = "",
    officialSize = 1,
    maxSize = 1,
  } = generators.find(({ id }) => id === form.value.kind) ?? generators[0] ?? {};

  function resize(size: string): void {
    form.value = { ...form.value, size };
  }

  function generate(changes: Partial<typeof FIRST> = {}): boolean {
    form.value = { ...form.value, kind: id, ...changes };
    const { kind, size, seed } = form.value;
    const isValid = changes.size !== undefined || sizeField.current?.reportValidity() === true;
    if (isValid) showInput({ recipe: `${kind}:${Number(size)}:${seed}` }, "push");
    return isValid;
  }

  // The slider is logarithmic, from 1 to the official maximum.
  const sizeAt = ({ valueAsNumber }: HTMLInputElement) =>
    `${Math.round(officialSize ** (valueAsNumber / 100))}`;
  return (
    <Fold title={say("Generate a test case", "입력 만들기")}>
      <Select
        label={say("Generator", "입력 종류")}
        value={id}
        options={generators.map(({ id, name }) => [id, say(name)])}
        onChoose={(kind) => generate({ kind })}
      />
      <div class="row">
        <label class="row">
          {say("Size", "크기")}
          <input
            ref={sizeField}
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={maxSize}
            value={size}
            onInput={(event) => resize(event.currentTarget.value)}
            onChange={() => generate()}
          />
        </label>
        <input
          type="range"
          aria-label={say("Scale", "크기 조절")}
          step="any"
          value={(100 * Math.log(Number(size) || 1)) / Math.log(officialSize)}
          onInput={(event) => resize(sizeAt(event.currentTarget))}
          onChange={(event) => generate({ size: sizeAt(event.currentTarget) })}
        />
      </div>
      <div class="chips">
        <Button onClick={() => generate({ seed: seed + 1 }) && showPicture()}>
          {say("Generate", "새로 만들기")}
        </Button>
        <Button onClick={() => generate({ size: `${officialSize}` }) && showPicture()}>
          {say(`Official maximum: ${grouped(officialSize)}`, `공식 최대 크기 ${grouped(officialSize)}`)}
        </Button>
      </div>
    </Fold>
  );
}
