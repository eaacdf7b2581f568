// The picture editor's part of the first load: the button that fetches it and opens it.
import type { VNode } from "preact";
import { isEditing, say, setEditing } from "#store";
import { Button } from "../ui/controls.tsx";
import { Failure, Part } from "../ui/part.tsx";

export const editor = new Part("edit.js");

async function toggle(): Promise<void> {
  await editor.request();
  if (editor.component.value) setEditing(!isEditing.value);
}

export function EditToggle(): VNode {
  return (
    <Button aria-pressed={isEditing.value} aria-busy={editor.isLoading.value || undefined} onClick={toggle}>
      {say("Edit picture", "그림 편집")}
    </Button>
  );
}

export function EditFailure(): VNode | null {
  return editor.failure.value ? <Failure failure={editor.failure.value} retry={toggle} /> : null;
}
