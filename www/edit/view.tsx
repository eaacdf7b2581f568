// The picture editor, which stands in the player's place.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { say, setEditing } from "#store";
import { loadTools } from "../lib/tools.ts";
import { Button } from "../ui/controls.tsx";
import { Mount } from "../ui/mount.tsx";
import { offerPart } from "../ui/part.tsx";
import css from "./edit.css";
import { Session } from "./session.ts";
import { UndoButtons } from "./undo-buttons.tsx";

function Editor(): VNode {
  const session = useMemo(() => new Session(), []);
  const { box } = session.surface;
  useLayoutEffect(() => {
    const end = session.start();
    // The message under the picture has its height by the next frame.
    requestAnimationFrame(() => box.closest(".edit")?.scrollIntoView({ block: "nearest" }));
    box.focus({ preventScroll: true });
    return end;
  }, []);
  const [{ words, isRefusal }, loss] = [session.message.value, session.loss.value];
  return (
    <section class="edit">
      <div class="edit-bar">
        <h2>{say("Editing the input", "입력 편집 중")}</h2>
        <UndoButtons />
        <Button look="primary" onClick={() => setEditing(false)}>
          {say("Done", "완료")}
        </Button>
      </div>
      <Mount element={box} />
      <p class="note" role="status">
        {loss && say(loss)}
      </p>
      <p class={isRefusal ? "edit-message refused" : "edit-message"} role="status">
        {words && say(words)}
      </p>
    </section>
  );
}

offerPart(Editor, css, loadTools);
