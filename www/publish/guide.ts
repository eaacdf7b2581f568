// The steps from a form to a published post.
import type { Text } from "#engine";
import { fill, h } from "../lib/dom.ts";
import { text } from "../lib/words.ts";
import { BUILDERS, type BuilderId } from "./builders.ts";
import { scriptOf } from "./live.ts";
import { segments } from "./options.ts";
import { COPY_CODE, FORMS } from "./platforms.ts";
import type { Share } from "./share.ts";

const PASTE = text("Paste it into your post's HTML or Markdown.", "글의 HTML이나 마크다운에 붙여 넣습니다.");
const PASTE_LINK = text(
  "Copy the link and paste it anywhere. It opens the playground at this step.",
  "링크를 복사해 원하는 곳에 붙여 넣습니다. 누르면 이 단계가 열립니다.",
);
const PASTE_LINE = text(
  "Paste the link line under it, so that readers can try it.",
  "독자가 직접 실행해 볼 수 있게 이미지 아래에 링크 줄을 붙여 넣습니다.",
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

function stepsOf(share: Share): (Text | undefined | false)[] {
  const { platform, form, canLink } = share;
  const { folder, setUp } = share.builder;
  const place = (en: string, ko: string) =>
    text(`Download ${en} and put it in ${folder.en}.`, `${ko}을 내려받아 ${folder.ko}에 넣습니다.`);
  const own = platform.steps?.[form];
  if (own) return own;
  switch (form) {
    case "link":
      return [PASTE_LINK];
    case "html":
      return HTML_FILE;
    case "iframe":
      return [COPY_CODE, PASTE, setUp];
    case "script": {
      const file = scriptOf(share);
      return [!share.site.url && place(file, `${file} 파일`), COPY_CODE, PASTE, setUp];
    }
    default:
      return [platform.upload ?? place("the file", "파일"), platform.describe, canLink && PASTE_LINE, setUp];
  }
}

export function guide(share: Share): HTMLElement {
  const { say } = share;
  const builders = (Object.keys(BUILDERS) as BuilderId[]).map((id): [BuilderId, Text] => [
    id,
    BUILDERS[id].name,
  ]);
  const builder = segments(share, say("Built with", "만든 도구"), {
    names: () => builders,
    get: () => share.builderId,
    set: (id) => share.setBuilder(id),
  });
  const advice = h("div");
  share.onChange(() => {
    const { platform, form, best } = share;
    builder.hidden = share.platformId !== "site" || form === "link" || form === "html";
    if (platform.forms.includes(form)) {
      const steps = stepsOf(share).flatMap((step) => (step ? h("li", {}, say(step)) : []));
      fill(advice, h("ol", {}, ...steps));
      return;
    }
    const unsuited = say(
      `${platform.name.en} does not show this form in a post. ${FORMS[best].en} works there.`,
      `${platform.name.ko} 글에서는 이 형식이 보이지 않습니다. ${FORMS[best].ko} 형식을 추천합니다.`,
    );
    fill(advice, h("p", { className: "note" }, unsuited));
  });
  return h("div", { className: "guide" }, builder, advice);
}
