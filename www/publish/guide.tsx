// The steps from a form to a published post, and the texts that go with an image.
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import type { Text } from "#engine";
import { say } from "#store";
import { text } from "../lib/words.ts";
import { TextToPaste } from "./actions.tsx";
import { BUILDERS } from "./builders.ts";
import { builder, builderId, canLink, form, isImage, platform, platformId, site } from "./destination.ts";
import { image, imageLink } from "./image.ts";
import { altText, linkLine } from "./markup.ts";
import { COPY_CODE, idsOf } from "./platforms.ts";
import { scriptName } from "./post.ts";
import { Segments } from "./settings.tsx";
import { postLang, width } from "./state.ts";
import { keepUsual } from "./usual.ts";

const TRY_IT = text("▶ Try it step by step", "▶ 한 단계씩 직접 실행해 보기");
const PASTE = text("Paste it into your post's HTML or Markdown.", "글의 HTML이나 마크다운에 붙여 넣습니다.");
const PASTE_LINK = text(
  "Copy the link and paste it anywhere. It opens the playground at this step.",
  "링크를 복사해 원하는 곳에 붙여 넣습니다. 누르면 이 단계가 열립니다.",
);
const PASTE_LINE = text(
  "Paste the link line under it, so that readers can try it.",
  "독자가 직접 실행해 볼 수 있게 이미지 아래에 안내 링크를 붙여 넣습니다.",
);
const HTML_FILE = [
  text(
    "Download the file. It holds everything, and opens offline.",
    "파일을 내려받습니다. 필요한 것이 모두 들어 있어 인터넷 없이도 열립니다.",
  ),
  text(
    "Upload it to your site, attach it to a post, or send it.",
    "사이트에 올리거나 글에 첨부하거나 그대로 보내면 됩니다.",
  ),
];

function instructions(): (Text | undefined | false)[] {
  const [{ steps, upload, describe }, { folder, setUp }] = [platform.value, builder.value];
  const place = (en: string, ko: string) =>
    text(`Download ${en} and put it in ${folder.en}.`, `${ko}을 내려받아 ${folder.ko}에 넣습니다.`);
  const own = steps?.[form.value];
  if (own) return own;
  switch (form.value) {
    case "link":
      return [PASTE_LINK];
    case "html":
      return HTML_FILE;
    case "iframe":
      return [COPY_CODE, PASTE, setUp];
    case "script":
      return [!site.value && place(scriptName.value, `${scriptName.value} 파일`), COPY_CODE, PASTE, setUp];
    default:
      return [upload ?? place("the file", "파일"), describe, canLink.value && PASTE_LINE, setUp];
  }
}

const description = computed(async () => {
  const { alt = "", name = "" } = image.value ?? {};
  return altText(platform.value.markup, alt, builder.value.address(name), width.value);
});

const line = computed(async () => {
  const [{ markup }, words] = [platform.value, TRY_IT[postLang.value]];
  const { href } = await imageLink.value;
  return href && linkLine(markup, words, href);
});

export function Guide(): VNode {
  const isBuilt = platformId.value === "site" && form.value !== "link" && form.value !== "html";
  const hasImage = isImage.value && image.value !== undefined;
  const altName =
    platform.value.markup === "html" ? say("Image tag", "이미지 태그") : say("Alt text", "대체 텍스트");
  return (
    <>
      {isBuilt && (
        <Segments
          name={say("Built with", "사이트 도구")}
          names={idsOf(BUILDERS).map((id) => [id, BUILDERS[id].name])}
          value={builderId.value}
          set={(id) => {
            builderId.value = id;
            keepUsual("builder", id);
          }}
        />
      )}
      {platform.value.forms.includes(form.value) && (
        <ol>{instructions().map((step) => step && <li key={step.en}>{say(step)}</li>)}</ol>
      )}
      {hasImage && <TextToPaste name={altName} text={description} />}
      {hasImage && canLink.value && <TextToPaste name={say("Link line", "안내 링크")} text={line} />}
    </>
  );
}
