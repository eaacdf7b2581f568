// The author's own code: pasted, or taken from the checker.
import type { VNode } from "preact";
import { guessLanguage, languageNamed, languages, storyLimits } from "#engine";
import { codeLanguage, say, storedDraft } from "#store";
import { Options } from "../ui/controls.tsx";
import { tell } from "./edits.ts";
import { CodeLanguage } from "./settings.tsx";
import { opening, view } from "./state.ts";
import { Ties } from "./ties.tsx";
import { Writing } from "./writing.tsx";

/** The checker's texts for the figure's problem, in the learner's current language first. */
function checkerDrafts(): { id: string; name: string; text: string }[] {
  const current = languageNamed(codeLanguage.value);
  return languages()
    .map(({ id, name }) => ({ id, name, text: storedDraft(`${view.value.problem}.${id}`).current }))
    .sort((a, b) => Number(b.id === current) - Number(a.id === current))
    .filter(({ text }, index, all) => text.trim() && index === all.findIndex((first) => first.text === text));
}

/** The language is guessed, until the author or a draft has named one for the code of this opening. */
let namedIn: number | undefined;

function write(listing: string): void {
  const { listing: before, code } = view.value;
  const drafted = checkerDrafts().find(({ text }) => text === listing)?.id;
  const named = drafted ?? (before && namedIn === opening.value ? code : undefined);
  tell({ listing, code: named ?? guessLanguage(listing) ?? code ?? languages()[0]?.id });
  namedIn = named ? opening.value : undefined;
}

/** Links carry the listing, so only a tap puts a draft there. It never replaces what the author wrote. */
function DraftOffer({ held, put }: { held: string; put(text: string): void }): VNode | null {
  const options = checkerDrafts().map(({ name, text }) => ({
    label: say(`My ${name} code`, `내 ${name} 코드`),
    isChosen: text === held,
    choose: () => put(text),
  }));
  const isFree = !held.trim() || options.some(({ isChosen }) => isChosen);
  if (options.length === 0 || !isFree) return null;
  const label = say("Take it from “Check my code”", "‘내 코드 검사’에서 가져오기");
  return (
    <div class="labelled">
      <small>{label}</small>
      <Options label={label} options={options} />
    </div>
  );
}

export function OwnCode(): VNode {
  const { listing, code } = view.value;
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
        offer={(held, put) => <DraftOffer held={held} put={put} />}
      />

      {listing !== undefined && code !== undefined && (
        <>
          <CodeLanguage
            name={say("Written in", "코드 언어")}
            onChoose={() => {
              namedIn = opening.value;
            }}
          />
          <Ties listing={listing} code={code} />
        </>
      )}
    </>
  );
}
