// Asks for the site's public address, where the page's own is not one.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { say } from "#store";
import { readSite } from "./address.ts";
import { OWN_SITE, site, typedSite } from "./destination.ts";
import { keepUsual } from "./usual.ts";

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

export function SiteField(): VNode | null {
  const isTyping = useSignal(false);
  if (OWN_SITE) return null;
  // An address is called wrong only once the author has finished typing it.
  const fault = isTyping.value ? undefined : readSite(typedSite.value).error;
  return (
    <div class="labelled">
      <label for="share-site">{say("Public address", "공개 주소")}</label>
      <input
        id="share-site"
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        translate={false}
        placeholder="https://name.github.io/stepstones/"
        aria-describedby="share-site-hint"
        aria-invalid={fault !== undefined}
        value={typedSite.value}
        onInput={({ currentTarget: { value } }) => {
          [typedSite.value, isTyping.value] = [value, true];
          keepUsual("site", value);
        }}
        onChange={() => {
          isTyping.value = false;
        }}
      />
      <small id="share-site-hint" class={fault && "bad"} aria-live="polite">
        {fault ? say(fault) : advice(site.value)}
      </small>
    </div>
  );
}
