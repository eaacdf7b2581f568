// The author's own code, and the tying of its lines to the animation's events.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { guessLanguage, languages, storyLimits, writeListing } from "#engine";
import { say } from "#store";
import { Options } from "../ui/controls.tsx";
import { tell } from "./edits.ts";
import { CodeLanguage } from "./settings.tsx";
import { opening, stage, view } from "./state.ts";
import { Writing } from "./writing.tsx";

/** The lines are one stop for Tab, and the arrows move among them. */
function moveFocus(event: KeyboardEvent): void {
  const { previousElementSibling, nextElementSibling } = event.target as Element;
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
  event.preventDefault();
  ((event.key === "ArrowUp" ? previousElementSibling : nextElementSibling) as HTMLElement | null)?.focus();
}

/** Narrow indents leave a phone room for the words, and hold for a line that wraps. */
const indentOf = (line: string): string =>
  `${Math.min(line.replaceAll("\t", "    ").search(/\S/), 24) / 2}ch`;

/** Choose an event, then tap its line. */
function Ties({ listing, code }: { listing: string; code: string }): VNode {
  const [wanted, focused] = [useSignal(""), useSignal(0)];
  const [cues, { lines, marks }] = [stage.value.cues(code), stage.value.readListing(listing)];
  const cue = cues.find(({ event }) => event === wanted.value) ?? cues[0];
  const chosen = cue?.event ?? "";
  const eventsAt = (line: number) => marks.flatMap(([event, marked]) => (marked === line ? event : []));
  const tabStop = lines[focused.value] ? focused.value : lines.findIndex(Boolean);

  /** Tapping an event's own line unties it. */
  function tie(line: number): void {
    const tied = marks.filter(([event]) => event !== chosen);
    if (!eventsAt(line).includes(chosen)) tied.push([chosen, line]);
    const later = cues.slice(cues.findIndex(({ event }) => event === chosen));
    wanted.value = later.find(({ event }) => !tied.some(([other]) => other === event))?.event ?? chosen;
    tell({ listing: writeListing({ lines, marks: tied }, code) });
  }

  const events = cues.map(({ event }) => ({
    label: event,
    detail: marks.some(([tied]) => tied === event) ? "✓" : undefined,
    isChosen: event === chosen,
    choose() {
      wanted.value = event;
    },
  }));
  return (
    <div class="labelled ties">
      <small>
        {say(
          "To make a line light up, choose an event and tap the line. This is optional.",
          "동작을 고르고 그 일을 하는 줄을 누르면, 재생할 때 그 줄이 켜집니다. 건너뛰어도 됩니다.",
        )}
      </small>
      <div translate={false}>
        <Options label={say("Events", "동작")} options={events} />
      </div>
      <p class="meaning" aria-live="polite">
        {cue?.caption && <span>{say(cue.caption)}</span>}
        <span>
          {say("In our code: ", "기본 코드에서는: ")}
          <code translate={false}>{cue?.line}</code>
        </span>
      </p>
      <fieldset
        class="lines"
        translate={false}
        aria-label={say("Your lines", "내 코드의 줄")}
        onKeyDown={moveFocus}
      >
        {lines.map(
          (text, line) =>
            text && (
              <button
                key={line}
                type="button"
                tabIndex={line === tabStop ? 0 : -1}
                aria-pressed={eventsAt(line).includes(chosen)}
                onFocus={() => {
                  focused.value = line;
                }}
                onClick={() => tie(line)}
              >
                <i>{line + 1}</i>
                <code style={{ paddingLeft: indentOf(text) }}>{text.trimStart()}</code>
                <b>{eventsAt(line).join(" ")}</b>
              </button>
            ),
        )}
      </fieldset>
    </div>
  );
}

/** The language is guessed, until the author has chosen one for the code of this opening. */
let chosenIn: number | undefined;

export function OwnCode(): VNode {
  const { listing, code } = view.value;
  const isShown = listing !== undefined && code !== undefined;
  function write(listing: string): void {
    const guess = isShown && chosenIn === opening.value ? undefined : guessLanguage(listing);
    if (!isShown) chosenIn = undefined;
    tell({ listing, code: guess ?? code ?? languages()[0]?.id });
  }
  return (
    <>
      <Writing
        kind="code"
        name={say("Your code", "내 코드")}
        placeholder={say(
          "Paste it. It is shown, never run.",
          "여기에 붙여 넣으세요. 보여 주기만 하고 실행하지 않습니다.",
        )}
        limit={storyLimits().listing}
        subject="listing"
        read={() => view.value.listing ?? ""}
        write={write}
      />

      {isShown && (
        <>
          <CodeLanguage
            name={say("Written in", "코드 언어")}
            onChoose={() => {
              chosenIn = opening.value;
            }}
          />
          <Ties listing={listing} code={code} />
        </>
      )}
    </>
  );
}
