// The GIF: its preview, its length and likely size, and the making of it with progress and cancel.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { say } from "#store";
import { reducedMotion } from "../lib/motion.ts";
import type { Refusal } from "../lib/words.ts";
import { Button } from "../ui/controls.tsx";
import { Mount } from "../ui/mount.tsx";
import { DOWNLOAD, SendButton } from "./actions.tsx";
import { setForm } from "./destination.ts";
import { change, setRange } from "./edits.ts";
import { downloadImage, tooLarge, useImage } from "./image.ts";
import { Clipped, ImageNotices } from "./notices.tsx";
import { Obstacle, Output } from "./output.tsx";
import { Production } from "./production.ts";
import { first, isWriting, pace, shownStep, stage } from "./state.ts";
import { reasonOf, report, type Status, sizeText, status } from "./status.ts";

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M8 5v14M16 5v14";

/** Rests on the step that the author is writing about, and otherwise plays. */
function Screen({ production }: { production: Production }): VNode {
  const { projector, keepable } = production;
  const restingStep = isWriting.value ? shownStep.value : undefined;
  useLayoutEffect(() => {
    keepable.value = undefined;
    if (restingStep !== undefined || reducedMotion.matches) projector.rest(restingStep);
    else projector.play();
  }, [production, restingStep]);
  const isPlaying = projector.isPlaying.value;
  return (
    <div class="film">
      <Mount element={keepable.value ?? projector.canvas} />
      {!keepable.value && (
        <Button
          icon={isPlaying ? PAUSE : PLAY}
          label={
            isPlaying ? say("Stop the preview", "미리 보기 멈춤") : say("Start the preview", "미리 보기 재생")
          }
          onClick={() => (isPlaying ? projector.rest() : projector.play())}
        />
      )}
    </div>
  );
}

function factsOf({ facts, likelyBytes, progress }: Production, hasInterrupted: boolean): Status {
  if (progress.value !== undefined) return { message: say("Making the GIF…", "GIF를 만드는 중…") };
  const bytes = likelyBytes.value ?? 0;
  const size = sizeText(Number(bytes.toPrecision(2)));
  const fault = hasInterrupted
    ? say(
        "The figure changed, so the GIF was stopped. Press Download to make the new one.",
        "그림이 바뀌어 만들던 GIF를 멈췄습니다. 내려받기를 누르면 새로 만듭니다.",
      )
    : tooLarge(bytes);
  const sized = bytes ? `${facts} · ${say(`about ${size}`, `약 ${size}`)}` : facts;
  return { message: fault ? `${sized}. ${fault}` : sized, isBad: fault !== undefined };
}

function refused(refusal: Refusal | undefined): VNode {
  const shorten = () => setRange(first.value, stage.value.filmReach(pace.value, first.value));
  const waysOut = refusal?.code === "too-long" && (
    <>
      <Button look="primary" onClick={() => change({ pace: "skim" })}>
        {say("Skim it", "간추려 담기")}
      </Button>
      <Button onClick={shorten}>{say("Shorten it", "범위 줄이기")}</Button>
    </>
  );
  return <Output actions={waysOut}>{refusal && <Obstacle>{say(refusal.text)}</Obstacle>}</Output>;
}

export function GifForm(): VNode {
  const [newest, refusal] = useImage((outdated) => new Production(outdated));
  /** The production that took the place of one whose file was being made. */
  const interrupter = useSignal<Production>();
  const production = newest.value;
  if (!production) return refused(refusal);
  const [progress, file] = [production.progress.value, production.file.value];

  async function deliver(pressed: Production): Promise<void> {
    // Typing an address may make another form the best one, and that must not take this one away.
    setForm("gif");
    status.value = interrupter.value = undefined;
    try {
      const made = await pressed.make();
      if (made) downloadImage(made);
      else if (pressed !== newest.value) interrupter.value = newest.value;
    } catch (thrown) {
      report(reasonOf(thrown), true);
    }
  }

  function cancel(): void {
    production?.cancel();
    report(say("Cancelled.", "취소했습니다."));
  }

  const actions =
    progress === undefined ? (
      <>
        <Button look="primary" icon={DOWNLOAD} onClick={() => deliver(production)}>
          {say("Download GIF", "GIF 내려받기")}
        </Button>
        {file && <SendButton ending="gif" type={file.type} file={() => file} />}
      </>
    ) : (
      <>
        <Button onClick={cancel}>{say("Cancel", "취소")}</Button>
        <progress aria-label={say("Making the GIF", "GIF 만드는 중")} value={progress} />
      </>
    );
  const notices = [<Clipped key="clip" />, <ImageNotices key="image" />];
  return (
    <Output actions={actions} facts={factsOf(production, interrupter.value === production)} notices={notices}>
      <Screen production={production} />
    </Output>
  );
}
