// The tying of an author's lines to the animation's events.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { writeListing } from "#engine";
import { say } from "#store";
import { Options } from "../ui/controls.tsx";
import { tell } from "./edits.ts";
import { stage } from "./state.ts";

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
export function Ties({ listing, code }: { listing: string; code: string }): VNode {
  const [wanted, focused] = [useSignal(""), useSignal(0)];
  const [cues, { lines, marks }] = [stage.value.cues(code), stage.value.readListing(listing)];
  const cue = cues.find(({ event }) => event === wanted.value) ?? cues[0];
  const chosen = cue?.event ?? "";
  const isTied = (event: string, line: number) => marks.some(([tied, at]) => tied === event && at === line);
  const tabStop = lines[focused.value] ? focused.value : lines.findIndex(Boolean);

  /** Tapping an event's own line unties it. */
  function tie(line: number): void {
    const tied = marks.filter(([event]) => event !== chosen);
    if (!isTied(chosen, line)) tied.push([chosen, line]);
    const later = cues.slice(cues.findIndex(({ event }) => event === chosen));
    wanted.value = later.find(({ event }) => !tied.some(([other]) => other === event))?.event ?? chosen;
    tell({ listing: writeListing({ lines, marks: tied }, code) });
  }

  const events = cues.map(({ event, label }) => ({
    label: say(label),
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
          "동작을 고르고 그 일을 하는 줄을 누르면, 재생할 때 그 줄이 강조됩니다. 건너뛰어도 됩니다.",
        )}
      </small>
      <Options label={say("Events", "동작")} options={events} />
      <p class="meaning" aria-live="polite">
        {cue?.caption && <span>{say(cue.caption)}</span>}
        <span>
          {say("In our code: ", "예시 풀이에서는: ")}
          <code translate={false}>{cue?.line}</code>
        </span>
      </p>
      <fieldset class="lines" aria-label={say("Your lines", "내 코드의 줄")} onKeyDown={moveFocus}>
        {lines.map(
          (text, line) =>
            text && (
              <button
                key={line}
                type="button"
                tabIndex={line === tabStop ? 0 : -1}
                aria-pressed={isTied(chosen, line)}
                onFocus={() => {
                  focused.value = line;
                }}
                onClick={() => tie(line)}
              >
                <i>{line + 1}</i>
                <span>
                  <code translate={false} style={{ paddingLeft: indentOf(text) }}>
                    {text.trimStart()}
                  </code>
                  {cues.map(({ event, label }) => isTied(event, line) && <b key={event}>{say(label)}</b>)}
                </span>
              </button>
            ),
        )}
      </fieldset>
    </div>
  );
}
