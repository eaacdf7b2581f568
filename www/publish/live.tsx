// The forms that readers can play: a link, an iframe, a script and an HTML file.
import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { say } from "#store";
import { load } from "../lib/load.ts";
import type { PlayerScript } from "../player/main.ts";
import { tooLong } from "../trace/packing.ts";
import { Button } from "../ui/controls.tsx";
import { COPY, CopyText, DOWNLOAD, download, SendButton, TextBox } from "./actions.tsx";
import { builder, canLink, form, isLinkable, isPlainLink, setForm, site, unhosted } from "./destination.ts";
import { escapeHtml, htmlFile, iframeSnippet, scriptSnippet } from "./markup.ts";
import { LateStart, LeftOut, LimitedRange, Notice } from "./notices.tsx";
import { Obstacle, Output } from "./output.tsx";
import { FORMS, HOSTED } from "./platforms.ts";
import { embedded, excerpt, fileStem, linkTo, playerMarkup, scriptName, title } from "./post.ts";
import { edit, iframeHeight, LivePreview, liveView } from "./preview.tsx";
import { useAwaited } from "./signals.ts";
import { view, width } from "./state.ts";
import { reasonOf, report } from "./status.ts";

const link = computed(() => linkTo(isPlainLink.value ? "" : "embed.html", liveView.value));

// Each of these reads its signals before it waits, or it would not follow them.

async function iframeCode(): Promise<string> {
  const [name, columnWidth] = [title.value, width.value];
  const [{ href }, height] = await Promise.all([link.value, iframeHeight.value]);
  return iframeSnippet(href, name, columnWidth, height);
}

async function scriptCode(): Promise<string> {
  const [file, columnWidth] = [scriptName.value, width.value];
  const src = site.value ? escapeHtml(site.value + file) : builder.value.address(file);
  return scriptSnippet(src, await playerMarkup(), columnWidth);
}

const textToPaste = computed(async () => {
  if (form.value === "link") return (await link.value).href;
  return form.value === "iframe" ? iframeCode() : scriptCode();
});

const loadScript = async (name: string): Promise<string> => (await load<PlayerScript>(name)).source();

async function scriptFile(): Promise<File> {
  const name = scriptName.value;
  return new File([await loadScript(name)], name, { type: "text/javascript" });
}

async function pageFile(): Promise<File> {
  const [shown, heading, columnWidth, name] = [
    embedded.value,
    title.value,
    width.value,
    `${fileStem.value}.html`,
  ];
  const [script, player] = await Promise.all([loadScript(scriptName.value), playerMarkup()]);
  return new File([htmlFile(script, player, shown, heading, columnWidth)], name, { type: "text/html" });
}

async function save(make: () => Promise<File>): Promise<void> {
  const advice = say(
    "If no file arrives, open this page in another browser.",
    "파일이 저장되지 않으면 이 페이지를 다른 브라우저에서 열어 주세요.",
  );
  try {
    download(await make(), advice);
  } catch (thrown) {
    report(
      `${reasonOf(thrown)} ${say("Press the button to try again.", "버튼을 누르면 다시 시도합니다.")}`,
      true,
    );
  }
}

/** What stands over the preview. */
interface Offer {
  lead?: ComponentChildren;
  actions?: ComponentChildren;
}

const copyName = (): string =>
  form.value === "link" ? say("Copy link", "링크 복사") : say("Copy code", "코드 복사");

function offerText(): Offer {
  const name = form.value === "link" ? say("Link", "링크") : say("Code to paste", "붙여 넣을 코드");
  const actions = (
    <>
      <CopyText look="primary" text={textToPaste}>
        {copyName()}
      </CopyText>
      {form.value === "script" && !site.value && (
        <Button icon={DOWNLOAD} translate={false} onClick={() => save(scriptFile)}>
          {scriptName.value}
        </Button>
      )}
    </>
  );
  return { lead: <TextBox name={name} text={textToPaste} />, actions };
}

function offerPage(): Offer {
  const actions = (
    <>
      <Button look="primary" icon={DOWNLOAD} onClick={() => save(pageFile)}>
        {say("Download HTML", "HTML 내려받기")}
      </Button>
      <SendButton ending="html" type="text/html" file={pageFile} />
    </>
  );
  return { actions };
}

/** The link waits for an address, or else cannot hold the input. */
function offerInstead(): Offer {
  const { en, ko } = FORMS[unhosted.value];
  const reason = say(
    "This input is too long for a link. A script, an HTML file or an image holds all of it.",
    "입력이 너무 길어 링크에 담을 수 없습니다. 스크립트, HTML 파일, 이미지에는 전부 담깁니다.",
  );
  const actions = (
    <>
      {isLinkable.value && (
        <Button look="primary" icon={COPY} disabled>
          {copyName()}
        </Button>
      )}
      <Button look={isLinkable.value ? "" : "primary"} onClick={() => setForm(unhosted.value)}>
        {say(`Use ${en} instead`, `대신 ${ko} 쓰기`)}
      </Button>
    </>
  );
  return { lead: !isLinkable.value && <Obstacle>{reason}</Obstacle>, actions };
}

function offer(packedTrace: string | undefined): Offer {
  const excess = packedTrace && tooLong(packedTrace);
  if (excess) return { lead: <Obstacle>{say(excess)}</Obstacle> };
  if (HOSTED.includes(form.value) && !canLink.value) return offerInstead();
  return form.value === "html" ? offerPage() : offerText();
}

export function LiveForm(): VNode {
  const [packedTrace] = useAwaited(() => excerpt.value);
  const { isFaulty, hasDroppedNotes } = edit.value ?? {};
  const { lead, actions } = isFaulty ? ({} as Offer) : offer(packedTrace);
  const fault = say("Put the input right, and it can be shared.", "입력을 고치면 공유할 수 있습니다.");
  const dropped = say(
    "Your captions were about the earlier input. That figure is in My figures.",
    "써 둔 설명은 이전 입력에 맞춘 것이라 뺐습니다. 이전 그림은 ‘내 그림’에 있습니다.",
  );
  const notices = (
    <>
      <LimitedRange />
      <LateStart />
      {HOSTED.includes(form.value) && <LeftOut link={link} />}
      {hasDroppedNotes && view.value.notes === undefined && <Notice message={dropped} />}
    </>
  );
  return (
    <>
      {lead}
      <Output
        actions={actions}
        facts={isFaulty ? { message: fault, isBad: true } : undefined}
        notices={notices}
      >
        <LivePreview />
      </Output>
    </>
  );
}
