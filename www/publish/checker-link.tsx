// What Share offers from the checker, where no run is on show: a link to the checker itself.
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { say, sharedView } from "#store";
import { writeLink } from "../lib/link.ts";
import { CopyText, TextBox } from "./actions.tsx";
import { site } from "./destination.ts";
import { Actions } from "./output.tsx";
import { SiteField } from "./site.tsx";

const link = computed(async () => {
  const { view, problem, lang } = sharedView.value;
  return `${site.value}#${(await writeLink({ view, problem, lang })).fragment}`;
});

export function CheckerLink(): VNode {
  const copy = site.value && (
    <CopyText look="primary" text={link}>
      {say("Copy link", "링크 복사")}
    </CopyText>
  );
  return (
    <>
      <p>
        {say(
          "This link opens the checker for this problem. Your code is not in it. To share an animation, go to Watch, where Share can add your code.",
          "이 문제의 ‘내 코드 검사’를 여는 링크입니다. 내 코드는 담기지 않습니다. 애니메이션을 공유하려면 ‘풀이 보기’에서 공유를 눌러 주세요. 거기서는 내 코드도 가져와 넣을 수 있습니다.",
        )}
      </p>
      <SiteField />
      {site.value && <TextBox name={say("Link", "링크")} text={link} />}
      {copy && <Actions actions={copy} />}
    </>
  );
}
