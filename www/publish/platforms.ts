// Where a post can live, the forms that it takes there, and what to do with them.
import type { Text } from "#engine";
import { text } from "../lib/words.ts";

export const FORMS = {
  gif: text("GIF", "GIF"),
  png: text("PNG", "PNG"),
  svg: text("SVG", "SVG"),
  sheet: text("Step sheet", "단계 모음"),
  link: text("Link", "링크"),
  iframe: text("iframe", "iframe"),
  script: text("Script", "스크립트"),
  html: text("HTML file", "HTML 파일"),
};

/** What each form is, in a line. */
export const ABOUT: Record<Form, Text> = {
  gif: text("The animation, with its captions.", "설명과 함께 움직이는 그림입니다."),
  png: text("One step, as an image.", "한 단계를 담은 이미지입니다."),
  svg: text("One step, sharp at any size.", "한 단계를 담은 이미지로, 키워도 선명합니다."),
  sheet: text("Several steps in one image.", "여러 단계를 한 장에 모은 이미지입니다."),
  link: text("Whoever opens it can play this.", "링크를 열면 이 화면을 직접 재생할 수 있습니다."),
  iframe: text("A player in your post, in a frame.", "글 안에 플레이어를 프레임으로 넣습니다."),
  script: text("A player in your own page.", "내 페이지 안에 플레이어를 바로 넣습니다."),
  html: text("One page that opens offline.", "인터넷 없이도 열리는 파일 하나입니다."),
};

export const idsOf = <Id extends string>(table: Record<Id, unknown>): Id[] => Object.keys(table) as Id[];

export type Form = keyof typeof FORMS;
export type Markup = "html" | "markdown" | "plain";

export const IMAGES: readonly Form[] = ["gif", "png", "svg", "sheet"];
/** These load from the site, so they need its public address and an input that fits in a link. */
export const HOSTED: readonly Form[] = ["link", "iframe"];

export interface Platform {
  name: Text;
  /** The forms that work there, the best first. */
  forms: readonly [Form, ...Form[]];
  /** How its editor writes an image's alt text and a link. */
  markup: Markup;
  /** How an image gets into a post. On an author's own site, that depends on its builder. */
  upload?: Text;
  describe: Text;
  /** The largest image that it takes, where that is known. */
  megabytes?: number;
  /** It turns a pasted link into a frame, so its link is the player's own. */
  framesLinks?: boolean;
  steps?: Partial<Record<Form, Text[]>>;
}

const PICTURES = ["gif", "sheet", "png", "link"] as const;
const IN_BRACKETS = text(
  "Paste the alt text between the square brackets of the ![](…) that appears.",
  "자동으로 들어간 ![](…)의 대괄호 안에 대체 텍스트를 붙여 넣습니다.",
);
export const COPY_CODE = text("Copy the code.", "코드를 복사합니다.");

export const PLATFORMS = {
  anywhere: {
    name: text("Anywhere, as a link", "어디든 (링크로 공유)"),
    forms: ["link", "gif", "sheet", "png", "svg", "html", "iframe", "script"],
    markup: "plain",
    upload: text("Download the file, and attach it.", "파일을 내려받아 첨부합니다."),
    describe: text("Paste the alt text as its description.", "이미지 설명에 대체 텍스트를 붙여 넣습니다."),
  },
  site: {
    name: text("Own site", "내 사이트"),
    forms: ["script", "iframe", "html", "svg", ...PICTURES],
    markup: "html",
    describe: text(
      "Paste the image tag, which holds the alt text.",
      "대체 텍스트가 든 이미지 태그를 글에 붙여 넣습니다.",
    ),
  },
  tistory: {
    name: text("Tistory", "티스토리"),
    forms: ["iframe", ...PICTURES],
    markup: "plain",
    upload: text("Drag the file into the editor.", "파일을 글쓰기 화면에 끌어다 놓습니다."),
    describe: text(
      "Select the image and paste the alt text under Alt.",
      "이미지를 누르고 ‘대체 텍스트’에 아래 글을 붙여 넣습니다.",
    ),
    steps: {
      iframe: [
        COPY_CODE,
        text(
          "Switch the editor from 기본모드 to HTML, at the top.",
          "글쓰기 화면 위쪽의 ‘기본모드’를 ‘HTML’로 바꿉니다.",
        ),
        text(
          "Paste the code where the animation belongs, and publish.",
          "원하는 자리에 붙여 넣고 발행합니다.",
        ),
      ],
    },
  },
  velog: {
    name: text("velog", "velog"),
    forms: PICTURES,
    markup: "markdown",
    megabytes: 30,
    upload: text(
      "Drag the file into the editor. A post's first image becomes its thumbnail.",
      "파일을 글쓰기 화면에 끌어다 놓습니다. 글의 첫 이미지는 썸네일이 됩니다.",
    ),
    describe: IN_BRACKETS,
  },
  naver: {
    name: text("Naver", "네이버"),
    forms: PICTURES,
    markup: "plain",
    upload: text(
      "Press 사진 in the editor and choose the file.",
      "글쓰기 화면에서 ‘사진’을 누르고 파일을 고릅니다.",
    ),
    describe: text(
      "Paste the alt text as the photo's description.",
      "사진 설명 칸에 대체 텍스트를 붙여 넣습니다.",
    ),
  },
  notion: {
    name: text("Notion", "노션"),
    forms: ["link", "gif", "sheet", "png", "svg"],
    markup: "plain",
    framesLinks: true,
    upload: text("Drag the file onto the page.", "파일을 페이지에 끌어다 놓습니다."),
    describe: text(
      "Paste the alt text under Alt text in the image's menu.",
      "이미지 메뉴의 ‘대체 텍스트’에 아래 글을 붙여 넣습니다.",
    ),
    steps: {
      link: [
        text("Copy the link.", "링크를 복사합니다."),
        text("Paste it on an empty line and choose Embed.", "빈 줄에 붙여 넣고 ‘임베드’를 고릅니다."),
        text(
          "Drag the block's lower edge until the picture is large enough.",
          "블록 아래쪽을 끌어 그림이 잘 보이게 높이를 맞춥니다.",
        ),
      ],
    },
  },
  medium: {
    name: text("Medium", "Medium"),
    forms: PICTURES,
    markup: "plain",
    upload: text("Drag the file onto an empty line of your story.", "파일을 글의 빈 줄에 끌어다 놓습니다."),
    describe: text(
      "Select the image and paste the alt text under Alt text.",
      "이미지를 누르고 ‘Alt text’에 대체 텍스트를 붙여 넣습니다.",
    ),
  },
  github: {
    name: text("GitHub", "GitHub"),
    forms: [...PICTURES, "svg"],
    markup: "markdown",
    megabytes: 10,
    upload: text(
      "Drag the file into the editor of a README, an issue or a comment.",
      "파일을 README나 이슈의 편집 화면에 끌어다 놓습니다.",
    ),
    describe: text(
      "Put the alt text in place of the one that GitHub writes.",
      "GitHub가 넣어 준 이미지 설명을 대체 텍스트로 바꿉니다.",
    ),
  },
} satisfies Record<string, Platform>;

export type PlatformId = keyof typeof PLATFORMS;
