// What Share offers from the checker, where no run is on show: a link to the checker itself.
import { h } from "../lib/dom.ts";
import { type View, writeLink } from "../lib/link.ts";
import { Desk } from "./desk.ts";
import { Field } from "./parts.ts";
import type { Say } from "./share.ts";
import { Site, siteField } from "./site.ts";

export function checkerLink({ view, problem, lang }: View, say: Say): HTMLElement[] {
  const [site, desk] = [new Site(), new Desk(say)];
  const field = new Field(desk, say("Link", "링크"));
  const copy = field.copier(say("Copy link", "링크 복사"));
  const about = say(
    "This link opens the checker for this problem. Your code is not in it. To share an animation, go to Watch.",
    "이 문제의 ‘반례 찾기’를 여는 링크입니다. 내 코드는 담기지 않습니다. 애니메이션을 공유하려면 ‘풀이 보기’에서 공유를 눌러 주세요.",
  );
  site.onChange(() => {
    const { url } = site;
    field.box.hidden = !url;
    field.set(url ? writeLink({ view, problem, lang }).then(({ fragment }) => `${url}#${fragment}`) : "");
    desk.offer(url ? [copy] : []);
  });
  return [h("div", { className: "aside" }, h("p", {}, about), field.box, siteField(site, say)), desk.foot];
}
