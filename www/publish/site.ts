// The site's public address: the page's own, or else one that the author types.
import { h } from "../lib/dom.ts";
import { recall, remember } from "../lib/storage.ts";
import { ownSite, readSite } from "./address.ts";
import type { Say } from "./share.ts";
import { Watched } from "./watched.ts";

export class Site extends Watched {
  readonly own = ownSite(location.href);
  typed = recall("share.site") ?? "";

  get url(): string | undefined {
    return this.own ?? readSite(this.typed).site;
  }

  type(typed: string): void {
    this.typed = typed;
    remember("share.site", typed);
    this.notify();
  }
}

/** Asks for the public address, where the page's own is not one. */
export function siteField(site: Site, say: Say): HTMLElement | undefined {
  if (site.own) return undefined;
  const input = h("input", {
    id: "share-site",
    inputMode: "url",
    autocapitalize: "off",
    spellcheck: false,
    translate: false,
    placeholder: "https://name.github.io/stepstones/",
    value: site.typed,
  });
  const hint = h("small", { id: "share-site-hint", ariaLive: "polite" });
  input.setAttribute("aria-describedby", hint.id);

  function advice(url: string | undefined): string {
    if (!url) {
      return say(
        "Only you can open this page. Links and iframes need the address where Stepstones is published.",
        "이 페이지는 나만 열 수 있습니다. 링크와 iframe을 만들려면 Stepstones를 올려 둔 주소가 필요합니다.",
      );
    }
    if (url.startsWith("http:")) {
      return say(
        "A post on https cannot embed from http. Use https if you can.",
        "https 글에는 http 주소를 끼워 넣을 수 없습니다. 되도록 https를 써 주세요.",
      );
    }
    return say(`Links lead to ${url}`, `링크는 ${url} 주소로 만듭니다.`);
  }

  /** An address is called wrong only once the author has finished typing it. */
  function show(isFinished: boolean): void {
    const fault = isFinished ? readSite(site.typed).error : undefined;
    [input.ariaInvalid, hint.className] = [`${Boolean(fault)}`, fault ? "bad" : ""];
    hint.textContent = fault ? say(fault) : advice(site.url);
  }

  input.oninput = () => {
    site.type(input.value);
    show(false);
  };
  input.onchange = () => show(true);
  show(true);
  const name = h("label", { htmlFor: input.id }, say("Public address", "공개 주소"));
  return h("div", { className: "site" }, name, input, hint);
}
