// What the dialog shows of a figure: where the post lives, the one form that suits it, and the rest folded away.
import type { ComponentChildren, VNode } from "preact";
import { say } from "#store";
import { grouped } from "../lib/words.ts";
import { Fold, Options, Select } from "../ui/controls.tsx";
import { AuthorTools } from "./author.tsx";
import {
  best,
  builder,
  form,
  isImage,
  needsSite,
  platform,
  platformId,
  setForm,
  setPlatform,
  site,
} from "./destination.ts";
import type { Figure } from "./figure.ts";
import { GifForm } from "./gif.tsx";
import { Guide } from "./guide.tsx";
import { takeIn } from "./intake.ts";
import { figures } from "./library.ts";
import { LiveForm } from "./live.tsx";
import { ABOUT, FORMS, HOSTED, idsOf, PLATFORMS } from "./platforms.ts";
import { edit } from "./preview.tsx";
import { Settings } from "./settings.tsx";
import { Shelf } from "./shelf.tsx";
import { useWork } from "./signals.ts";
import { SiteField } from "./site.tsx";
import { figure, folds, isTrace, shownStep } from "./state.ts";
import { status } from "./status.ts";
import { StillForm } from "./stills.tsx";

/** The best form first, then the platform's others, then those that it does not take. */
function Forms(): VNode {
  const options = [...new Set([best.value, ...platform.value.forms, ...idsOf(FORMS)])]
    .filter((id) => !isTrace.value || !HOSTED.includes(id))
    .map((id) => ({
      label: say(FORMS[id]),
      detail: id === best.value ? say("Best", "추천") : undefined,
      isChosen: id === form.value,
      choose: () => setForm(id),
    }));
  return <Options label={say("Form", "형식")} options={options} />;
}

/** What is folded away is not drawn, since some of it seeks the run or times films. */
function Section({
  name,
  title,
  children,
}: {
  name: keyof typeof folds;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div data-fold={name}>
      <Fold title={title} isOpen={folds[name]}>
        {folds[name].value && children}
      </Fold>
    </div>
  );
}

function takePaste({ target, clipboardData }: ClipboardEvent): void {
  const isInField = target instanceof Element && target.matches("input, textarea, stepstones-player");
  const pasted = clipboardData?.getData("text/plain");
  if (pasted && !isInField && !isTrace.value) void takeIn(pasted);
}

/** What was copied or saved before a change is not what is on show after it. */
function forgetStatus(): void {
  for (const cause of [figure, shownStep, form, platform, builder, site, edit]) cause.value;
  status.value = undefined;
}

export function Body({ blank }: { blank: Figure }): VNode {
  useWork((signal) => document.addEventListener("paste", takePaste, { signal }));
  useWork(forgetStatus);
  const [shown, count] = [form.value, figures.value.length];
  const ownWords = isTrace.value
    ? say("Add your own words", "내 제목·설명 넣기")
    : say("Add your own words and code", "내 제목·설명·코드 넣기");
  return (
    <>
      <div class="labelled">
        <label for="share-platform">{say("Where does your post live?", "어디에 올리시나요?")}</label>
        <Select
          id="share-platform"
          value={platformId.value}
          options={idsOf(PLATFORMS).map((id) => [id, say(PLATFORMS[id].name)])}
          onChoose={setPlatform}
        />
      </div>
      {needsSite.value && <SiteField />}
      <hgroup>
        <h3>{say(FORMS[shown])}</h3>
        <p class="muted">{say(ABOUT[shown])}</p>
      </hgroup>
      {shown === "gif" ? <GifForm /> : isImage.value ? <StillForm key={shown} form={shown} /> : <LiveForm />}
      <div>
        {/* It is first, since its captions are written just above, under the preview. */}
        <Section name="author" title={ownWords}>
          <AuthorTools />
        </Section>
        <Section name="guide" title={say("How to post it", "올리는 방법")}>
          <Guide />
        </Section>
        <Section name="forms" title={say("Other forms", "다른 형식")}>
          <Forms />
        </Section>
        <Section name="settings" title={say("Settings", "설정")}>
          <Settings />
        </Section>
        {!isTrace.value && (
          <Section
            name="shelf"
            title={say("My figures", "내 그림") + (count > 0 ? ` (${grouped(count)})` : "")}
          >
            <Shelf blank={blank} />
          </Section>
        )}
      </div>
    </>
  );
}
