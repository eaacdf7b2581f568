// A field for an author's text. Past its limit it says so, and still holds all that was typed.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { say } from "#store";
import { diverting, type Field } from "../lib/edits.ts";
import { grouped } from "../lib/words.ts";
import { setUnfit } from "./edits.ts";
import { figure, opening } from "./state.ts";
import { reasonOf } from "./status.ts";

/** In characters. A field that holds more is slow, and its text would crowd the figures out of storage. */
const MOST_HELD = 100_000;

interface WritingProps {
  name: string;
  placeholder: string;
  kind: "line" | "prose" | "code";
  /** In characters. */
  limit: number;
  /** Which of the figure's texts the field holds. */
  subject: string;
  read(): string;
  /** Puts the text in the figure, or throws a refusal. */
  write(text: string): void;
  /** Stands under the field, and may `put` a text in it as a paste would. */
  offer?(held: string, put: (text: string) => void): VNode;
}

interface Typing {
  /** What the figure held after it. */
  stamp: string;
  text: string;
  reason?: string;
  wasTurnedAway?: boolean;
}

const CODE = { rows: 4, wrap: "off", spellcheck: false, autocapitalize: "off", translate: false } as const;

export function Writing(props: WritingProps): VNode {
  const { name, placeholder, kind, limit, subject, read, write, offer } = props;
  const [id, last] = [useId(), useSignal<Typing>()];
  const unfit = () => figure.value.unfit?.[subject];
  const stamp = () => `${opening.value} ${subject} ${unfit() ?? read()}`;
  // The figure tidies what it keeps, such as a space at the end. In the field that would move the caret,
  // and break off a Korean syllable, so the field holds what was typed until something else changes the text.
  const typing = last.value?.stamp === stamp() ? last.value : undefined;
  const value = typing?.text ?? unfit() ?? read();

  function turnsAway(length: number): boolean {
    if (length > MOST_HELD) last.value = { stamp: stamp(), text: value, wasTurnedAway: true };
    return length > MOST_HELD;
  }

  function take(text: string): void {
    if (turnsAway(text.length)) return;
    let reason: string | undefined;
    try {
      write(text);
    } catch (thrown) {
      reason = reasonOf(thrown);
    }
    setUnfit(subject, reason && text);
    last.value = { stamp: stamp(), text, reason };
  }

  const count = `${grouped([...value].length)} / ${grouped(limit)}`;
  const kept = say(
    "It is kept, but is not in the figure until it fits.",
    "쓴 내용은 남아 있지만, 줄여야 그림에 들어갑니다.",
  );
  const fault = typing?.wasTurnedAway
    ? say(
        `That text was not added: it is far over the limit of ${grouped(limit)} characters.`,
        `한도인 ${grouped(limit)}자를 크게 넘어 넣지 않았습니다.`,
      )
    : unfit() && `${typing?.reason ?? `${count}.`} ${kept}`;
  const field = {
    value,
    placeholder,
    "aria-label": name,
    "aria-describedby": id,
    "aria-invalid": unfit() !== undefined,
    onInput: ({ currentTarget }: { currentTarget: Field }) => take(currentTarget.value),
    ...diverting(
      (added, { value, selectionStart, selectionEnd }) =>
        added !== "" && turnsAway(value.length - (selectionEnd ?? 0) + (selectionStart ?? 0) + added.length),
    ),
  };
  return (
    <div class="labelled">
      {kind !== "prose" && <b>{name}</b>}
      {kind === "line" ? (
        <input {...field} />
      ) : (
        <textarea rows={2} {...(kind === "code" && CODE)} {...field} />
      )}
      <small id={id} role={fault ? "alert" : undefined} class={fault ? "bad" : "count"}>
        {fault || count}
      </small>
      {offer?.(value, take)}
    </div>
  );
}
