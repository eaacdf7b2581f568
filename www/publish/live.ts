// The forms that readers can play: a link, an iframe, a script and an HTML file.
import { h } from "../lib/dom.ts";
import { applyView, type View, writeLink } from "../lib/link.ts";
import { load } from "../lib/load.ts";
import { frameStyle, type Heights, htmlFile, iframeSnippet, scriptSnippet } from "./markup.ts";
import { action, type Desk, DOWNLOAD, field, type Output, obstacle, save } from "./parts.ts";
import { FORMS } from "./platforms.ts";
import type { Share } from "./share.ts";

/** A phone's column, in CSS pixels. */
const PHONE = 340;
/** What embed.html sets under its picture, and from which widths on that changes. See player.css and code.css. */
const PARTS = {
  narrow: { controls: 112, caption: 62 },
  wide: { controls: 86, caption: 50 },
  editor: 62,
  codeToPicture: 3 / 4,
  wideFrom: 560,
  codeBesideFrom: 760,
};

function heightAt(share: Share, width: number): number {
  const { code, captions, editable, versus, lang = "" } = share.view;
  const { controls, caption } = width < PARTS.wideFrom ? PARTS.narrow : PARTS.wide;
  const picture = share.stage.resize(width, undefined, lang);
  const isCodeBelow = code !== undefined && (versus !== undefined || width < PARTS.codeBesideFrom);
  const below =
    controls +
    (captions === "off" ? 0 : caption) +
    (editable === undefined ? 0 : PARTS.editor) +
    (isCodeBelow ? picture * PARTS.codeToPicture : 0);
  return Math.ceil((picture + below) / 10) * 10;
}

function heights(share: Share): Heights {
  return { narrow: heightAt(share, PHONE), wide: heightAt(share, share.width) };
}

function playerPreview(share: Share, view: View): HTMLElement {
  const player = h("stepstones-player");
  applyView(player, view);
  player.style.maxWidth = `${share.width}px`;
  return player;
}

async function framePreview(share: Share): Promise<HTMLElement> {
  const frame = h("iframe", {
    src: `embed.html#${(await writeLink(share.view)).fragment}`,
    title: share.title,
  });
  frame.style.cssText = frameStyle(share.width, heights(share));
  return frame;
}

function withoutLink(share: Share): Output {
  const message = share.site
    ? share.say(
        "This input is too long for a link. A script, an HTML file or an image holds all of it.",
        "입력이 너무 길어 링크에 담을 수 없습니다. 스크립트, HTML 파일, 이미지에는 전부 담깁니다.",
      )
    : share.say(
        "Readers cannot open this page's address. Enter the site's public address, or choose a form that needs none.",
        "지금 이 페이지의 주소는 독자가 열 수 없습니다. 사이트의 공개 주소를 입력하거나, 주소가 필요 없는 형식을 골라 주세요.",
      );
  const best = FORMS[share.best];
  return obstacle(
    message,
    action(undefined, share.say(`Use ${best.en} instead`, `대신 ${best.ko} 쓰기`), () =>
      share.setForm(share.best),
    ),
  );
}

export async function link(desk: Desk): Promise<Output> {
  const { share } = desk;
  const { framesLinks } = share.platform;
  const { from, to, theme } = share.view;
  const step = Math.min(Math.max(share.step, share.first), share.last);
  const view = framesLinks ? share.view : { ...share.viewAt(step), from, to, theme };
  const href = await share.link(framesLinks ? "embed.html" : "", view);
  if (!href) return withoutLink(share);
  const { box, copier } = field(desk, share.say("Link", "링크"), href, 3);
  const preview = framesLinks ? await framePreview(share) : playerPreview(share, view);
  return { preview, actions: [copier(share.say("Copy link", "링크 복사"))], fields: [box] };
}

export async function iframe(desk: Desk): Promise<Output> {
  const { share } = desk;
  const src = await share.link("embed.html", share.view);
  if (!src) return withoutLink(share);
  const snippet = iframeSnippet(src, share.title, share.width, heights(share));
  const { box, copier } = field(desk, share.say("Code to paste", "붙여 넣을 코드"), snippet, 4);
  return {
    preview: await framePreview(share),
    actions: [copier(share.say("Copy code", "코드 복사"))],
    fields: [box],
  };
}

/** A button that saves a file made from the player's script. */
function scriptSaver(desk: Desk, name: string, file: string, make: (script: string) => Blob): HTMLElement {
  const { say } = desk.share;
  return action(DOWNLOAD, name, () =>
    load<string>("share/player-source.js").then(
      (script) => save(desk, make(script), file),
      () =>
        desk.tell(
          say(
            "The player could not be loaded. Are you offline?",
            "플레이어를 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.",
          ),
          true,
        ),
    ),
  );
}

export function script(desk: Desk): Output {
  const { share } = desk;
  const snippet = scriptSnippet(`${share.site ?? ""}stepstones.js`, share.view, share.width);
  const { box, copier } = field(desk, share.say("Code to paste", "붙여 넣을 코드"), snippet, 4);
  const file = scriptSaver(
    desk,
    "stepstones.js",
    "stepstones.js",
    (text) => new Blob([text], { type: "text/javascript" }),
  );
  const actions = [copier(share.say("Copy code", "코드 복사")), ...(share.site ? [] : [file])];
  return { preview: playerPreview(share, share.view), actions, fields: [box] };
}

export function html(desk: Desk): Output {
  const { share } = desk;
  const { view, title, width } = share;
  const make = (script: string) => new Blob([htmlFile(script, view, title, width)], { type: "text/html" });
  const saver = scriptSaver(desk, share.say("Download HTML", "HTML 내려받기"), share.fileName(".html"), make);
  return { preview: playerPreview(share, view), actions: [saver] };
}
