// The Share dialog, which is mounted for as long as the store's `sharing` is set.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { lang, say, sharing } from "#store";
import { loadTools } from "../lib/tools.ts";
import { asRefusal, explain, type Refusal } from "../lib/words.ts";
import { Button } from "../ui/controls.tsx";
import { offerPart } from "../ui/part.tsx";
import { CROSS } from "./actions.tsx";
import { Body } from "./body.tsx";
import { CheckerLink } from "./checker-link.tsx";
import type { Figure } from "./figure.ts";
import foldsCss from "./folds.css";
import { asModal, close } from "./modal.ts";
import { openOn } from "./opening.ts";
import { Obstacle } from "./output.tsx";
import shareCss from "./share.css";

/** With neither, Share was opened on the checker. */
interface Opened {
  blank?: Figure;
  refusal?: Refusal;
}

function Modal({ blank, refusal }: Opened): VNode {
  return (
    <dialog
      ref={asModal}
      class={blank ? "share" : "share brief"}
      aria-labelledby="share-title"
      closedby="any"
    >
      <div class="head">
        <h2 id="share-title">{say("Share", "공유")}</h2>
        <Button look="quiet" icon={CROSS} label={say("Close", "닫기")} onClick={close} />
      </div>
      <div class="body">
        {refusal && (
          <Obstacle>
            {say(
              "There is nothing to share until this is put right.",
              "먼저 이 오류를 고쳐야 공유할 수 있습니다.",
            )}
            <br />
            {explain(refusal, lang.value)}
          </Obstacle>
        )}
        {blank ? <Body blank={blank} /> : !refusal && <CheckerLink />}
      </div>
    </dialog>
  );
}

function Dialog(): VNode | undefined {
  const opened = useSignal<Opened>();
  useLayoutEffect(() => {
    const closing = new AbortController();
    // The Back button shows another view, which this dialog would not be about.
    addEventListener("hashchange", close, { signal: closing.signal });
    openOn(sharing.value ?? {}, closing.signal).then(
      (blank) => (opened.value = { blank }),
      (thrown) => (opened.value = { refusal: asRefusal(thrown) }),
    );
    return () => closing.abort();
  }, []);
  return opened.value && <Modal {...opened.value} />;
}

offerPart(Dialog, shareCss + foldsCss, loadTools);
