// The author's own code, and the tying of its lines to the animation's events.
import { type Cue, guessLanguage, languages, storyLimits, writeListing } from "#engine";
import { fill, h } from "../lib/dom.ts";
import { showChoices } from "../playground/widgets.ts";
import { codeLanguage } from "./options.ts";
import type { Share } from "./share.ts";
import { Writing } from "./writing.ts";

/** Choose an event, then tap its line. */
function ties(share: Share): HTMLElement {
  const { say } = share;
  const events = h("div", { className: "chips", role: "group", ariaLabel: say("Events", "동작") });
  const meaning = h("p", { className: "meaning", ariaLive: "polite" });
  const lines = h("div", { className: "lines", role: "group", ariaLabel: say("Your lines", "내 코드의 줄") });
  const listing = () => share.stage.readListing(share.view.listing ?? "");
  let cues: Cue[] = [];
  let chosen = "";
  lines.translate = events.translate = false;

  /** Tapping an event's own line unties it. */
  function tie(line: number): void {
    const { lines, marks } = listing();
    const others = marks.filter(([event]) => event !== chosen);
    const wasTied = marks.some(([event, marked]) => event === chosen && marked === line);
    const tied: [string, number][] = wasTied ? others : [...others, [chosen, line]];
    const later = cues.slice(cues.findIndex(({ event }) => event === chosen));
    chosen = later.find(({ event }) => !tied.some(([other]) => other === event))?.event ?? chosen;
    share.tell({ listing: writeListing({ lines, marks: tied }, share.view.code ?? "") });
  }

  /** The list is one stop for Tab, and the arrows move within it. */
  function focusLine(line: Element | null | undefined): void {
    if (!(line instanceof HTMLElement)) return;
    for (const other of lines.querySelectorAll("button")) other.tabIndex = other === line ? 0 : -1;
    line.focus();
  }

  lines.onkeydown = (event) => {
    const { previousElementSibling, nextElementSibling } = event.target as Element;
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    focusLine(event.key === "ArrowUp" ? previousElementSibling : nextElementSibling);
  };

  function listLines(): void {
    const buttons = listing().lines.flatMap((text, line) => {
      const onclick = () => {
        focusLine(button);
        tie(line);
      };
      const code = h("code", {}, text.trimStart());
      // Narrow indents leave a phone room for the words, and hold for a line that wraps.
      code.style.paddingLeft = `${Math.min(text.replaceAll("\t", "    ").search(/\S/), 24) / 2}ch`;
      const parts = [h("i", {}, `${line + 1}`), code, h("b")];
      const button = h("button", { type: "button", value: `${line}`, tabIndex: -1, onclick }, ...parts);
      return text ? button : [];
    });
    if (buttons[0]) buttons[0].tabIndex = 0;
    fill(lines, ...buttons);
  }

  function showMarks(): void {
    const { marks } = listing();
    const chips = cues.map(({ event }) => ({
      label: event,
      detail: marks.some(([tied]) => tied === event) ? "✓" : undefined,
      isChosen: event === chosen,
      choose() {
        chosen = event;
        showMarks();
      },
    }));
    showChoices(events, chips);
    const cue = cues.find(({ event }) => event === chosen);
    const example = cue?.caption && h("span", {}, say(cue.caption));
    const ours = h(
      "span",
      {},
      say("In our code: ", "기본 코드에서는: "),
      h("code", { translate: false }, cue?.line),
    );
    fill(meaning, example, ours);
    for (const button of lines.querySelectorAll("button")) {
      const here = marks.filter(([, line]) => `${line}` === button.value).map(([event]) => event);
      button.ariaPressed = `${here.includes(chosen)}`;
      button.lastElementChild?.replaceChildren(here.join(" "));
    }
  }

  const advice = say(
    "To make a line light up, choose an event and tap the line. This is optional.",
    "동작을 고르고 그 일을 하는 줄을 누르면, 재생할 때 그 줄이 켜집니다. 건너뛰어도 됩니다.",
  );
  const box = h("div", { className: "ties" }, h("small", {}, advice), events, meaning, lines);
  const isShown = () => share.isWriting && share.view.listing !== undefined && share.view.code !== undefined;
  share.watch(
    () => [isShown(), share.stage, share.view.code],
    () => {
      box.hidden = !isShown();
      cues = box.hidden ? [] : share.stage.cues(share.view.code ?? "");
      if (!cues.some(({ event }) => event === chosen)) chosen = cues[0]?.event ?? "";
    },
  );
  share.watch(() => [listing().lines.join("\n")], listLines);
  share.watch(() => [cues, share.view.listing], showMarks);
  return box;
}

export function ownCode(share: Share): HTMLElement {
  const { say } = share;
  const name = say("Your code", "내 코드");
  const area = h("textarea", {
    rows: 4,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    translate: false,
    ariaLabel: name,
    placeholder: say(
      "Paste it. It is shown, never run.",
      "여기에 붙여 넣으세요. 보여 주기만 하고 실행하지 않습니다.",
    ),
  });
  let hasChosenLanguage = false;
  const writing = new Writing(share, area, {
    limit: storyLimits().listing,
    subject: () => "listing",
    read: () => share.view.listing ?? "",
    write(listing) {
      const guess = hasChosenLanguage ? undefined : guessLanguage(listing);
      share.tell({ listing, code: guess ?? share.view.code ?? languages()[0]?.id });
    },
  });
  const language = codeLanguage(share, say("Written in", "코드 언어"));
  language.addEventListener("change", () => {
    hasChosenLanguage = true;
  });
  share.watch(
    () => [share.view.listing === undefined, share.view.code === undefined],
    () => {
      language.hidden = share.view.listing === undefined || share.view.code === undefined;
      hasChosenLanguage = false;
    },
  );
  return h("div", { className: "own-code" }, h("b", {}, name), writing.box, language, ties(share));
}
