// The forms that readers can play: a link, an iframe, a script and an HTML file.
import type { Text } from "#engine";
import { FOOTER_HEIGHT, frameHeight } from "../embed/height.ts";
import { h } from "../lib/dom.ts";
import type { View } from "../lib/link.ts";
import { load } from "../lib/load.ts";
import { asRefusal } from "../lib/words.ts";
import type { PlayerScript } from "../player/main.ts";
import { tooLong } from "../trace/packing.ts";
import type { Desk, Output } from "./desk.ts";
import { attributesOf } from "./figure.ts";
import { element, escapeHtml, htmlFile, iframeSnippet, scriptSnippet } from "./markup.ts";
import { lateStart, limitedRange, showLeftOut } from "./notices.ts";
import { action, DOWNLOAD, download, Field, sendActions } from "./parts.ts";
import { FORMS } from "./platforms.ts";
import { Preview } from "./preview.ts";
import type { Share } from "./share.ts";

/** The script that plays a figure. */
export function scriptOf(share: Share): string {
  return share.isTrace || share.embedded.quiz !== undefined ? "stepstones-learn.js" : "stepstones.js";
}

async function playerMarkup(share: Share): Promise<string> {
  const [attributes, { excerpt }] = [attributesOf(share.embedded), share];
  if (!excerpt) return element("stepstones-player", { ...attributes, "data-figure": share.tag(attributes) });
  return element("stepstones-trace", { ...attributes, trace: await excerpt });
}

/**
 * Keeps a live form on the desk. `render` brings its texts up to date, and gives its actions and fields,
 * or nothing if it has refused. Gives the preview's player.
 */
function present(
  share: Share,
  desk: Desk,
  signal: AbortSignal,
  view: () => View,
  render: () => Omit<Output, "preview"> | undefined,
): HTMLElement {
  const preview = new Preview(share, desk, signal, view, show);
  const box = h("div", { className: "live" }, preview.player);

  let excess: Text | undefined;

  function show(): void {
    if (excess) {
      desk.refuse(share.say(excess));
      return;
    }
    box.style.maxWidth = `${share.width}px`;
    const output = preview.fault ? { actions: [] } : render();
    desk.notice("range", output && limitedRange(share));
    desk.notice("start", output && lateStart(share));
    if (output) desk.show({ preview: box, ...output });
    if (!preview.fault) return;
    desk.tell(
      share.say("Put the input right, and it can be shared.", "입력을 고치면 공유할 수 있습니다."),
      true,
    );
  }

  const values = () => [
    share.figure,
    share.shownStep,
    share.site.url,
    share.canLink,
    share.platform,
    share.builder,
  ];
  share.watch(values, show, signal);
  share.watch(
    () => [share.excerpt],
    async (outdated) => {
      const packed = await share.excerpt;
      if (packed === undefined || outdated.aborted) return;
      excess = tooLong(packed);
      show();
    },
    signal,
  );
  return preview.player;
}

function refuseLink(share: Share, desk: Desk): undefined {
  const message = share.site.url
    ? share.say(
        "This input is too long for a link. A script, an HTML file or an image holds all of it.",
        "입력이 너무 길어 링크에 담을 수 없습니다. 스크립트, HTML 파일, 이미지에는 전부 담깁니다.",
      )
    : share.say(
        "Readers cannot open this page's address. Enter the site's public address, or choose a form that needs none.",
        "지금 이 페이지의 주소는 독자가 열 수 없습니다. 사이트의 공개 주소를 입력하거나, 주소가 필요 없는 형식을 골라 주세요.",
      );
  const { best } = share;
  const name = share.say(`Use ${FORMS[best].en} instead`, `대신 ${FORMS[best].ko} 쓰기`);
  desk.refuse(
    message,
    action(undefined, name, () => share.setForm(best)),
  );
}

async function addressOf(share: Share, desk: Desk, signal: AbortSignal, view: View): Promise<string> {
  const { href = "", leftOut } = await share.link(share.isPlainLink ? "" : "embed.html", view);
  if (!signal.aborted) showLeftOut(desk, leftOut);
  return href;
}

export function link(share: Share, desk: Desk, signal: AbortSignal): void {
  const field = new Field(desk, share.say("Link", "링크"), 3);
  const copy = field.copier(share.say("Copy link", "링크 복사"));
  const view = () => (share.isPlainLink ? share.linked(share.step) : share.embedded);
  present(share, desk, signal, view, () => {
    if (!share.canLink) return refuseLink(share, desk);
    field.set(addressOf(share, desk, signal, view()));
    return { actions: [copy], fields: [field.box] };
  });
}

export function iframe(share: Share, desk: Desk, signal: AbortSignal): void {
  const field = new Field(desk, share.say("Code to paste", "붙여 넣을 코드"), 4);
  const copy = field.copier(share.say("Copy code", "코드 복사"));
  let height = Promise.resolve(0);
  share.watch(
    () => [
      share.width,
      ...Object.values(attributesOf({ ...share.embedded, at: undefined, speed: undefined })),
    ],
    () => {
      height = frameHeight(share.embedded, share.width);
    },
    signal,
  );
  const player = present(
    share,
    desk,
    signal,
    () => share.embedded,
    () => {
      if (!share.canLink) return refuseLink(share, desk);
      const { title, width } = share;
      const parts = Promise.all([addressOf(share, desk, signal, share.embedded), height]);
      field.set(parts.then(([src, height]) => iframeSnippet(src, title, width, height)));
      void height.then((height) => {
        player.style.setProperty("--frame", `${height - FOOTER_HEIGHT}px`);
      });
      return { actions: [copy], fields: [field.box] };
    },
  );
}

/** The text of the figure's script. */
async function loadScript(share: Share): Promise<string> {
  return (await load<PlayerScript>(scriptOf(share))).source();
}

/** A button that downloads a file, and says why if it cannot be made. */
function downloadAction(desk: Desk, name: string, make: () => Promise<File>): HTMLElement {
  return action(DOWNLOAD, name, async () => {
    try {
      const advice = desk.say(
        "If no file arrives, open this page in another browser.",
        "파일이 오지 않으면 이 페이지를 다른 브라우저에서 열어 주세요.",
      );
      download(desk, await make(), advice);
    } catch (thrown) {
      const retry = desk.say("Press the button to try again.", "버튼을 누르면 다시 시도합니다.");
      desk.tell(`${desk.say(asRefusal(thrown).text)} ${retry}`, true);
    }
  });
}

export function script(share: Share, desk: Desk, signal: AbortSignal): void {
  const field = new Field(desk, share.say("Code to paste", "붙여 넣을 코드"), 4);
  const copy = field.copier(share.say("Copy code", "코드 복사"));
  const saver = downloadAction(desk, "stepstones.js", async () => {
    const file = scriptOf(share);
    return new File([await loadScript(share)], file, { type: "text/javascript" });
  });
  saver.translate = false;
  present(
    share,
    desk,
    signal,
    () => share.embedded,
    () => {
      const [file, site] = [scriptOf(share), share.site.url];
      const src = site ? escapeHtml(site + file) : share.builder.address(file);
      const { width } = share;
      field.set(playerMarkup(share).then((player) => scriptSnippet(src, player, width)));
      if (saver.lastChild) saver.lastChild.nodeValue = file;
      return { actions: site ? [copy] : [copy, saver], fields: [field.box] };
    },
  );
}

export function html(share: Share, desk: Desk, signal: AbortSignal): void {
  const type = "text/html";
  async function make(): Promise<File> {
    const { embedded, title, width } = share;
    const name = share.fileName(".html");
    const [script, player] = await Promise.all([loadScript(share), playerMarkup(share)]);
    return new File([htmlFile(script, player, embedded, title, width)], name, { type });
  }
  const actions = [
    downloadAction(desk, share.say("Download HTML", "HTML 내려받기"), make),
    ...sendActions(desk, new File([], "sample.html", { type }), make),
  ];
  present(
    share,
    desk,
    signal,
    () => share.embedded,
    () => ({ actions }),
  );
}
