import { sharing } from "#store";

export function close(): void {
  sharing.value = undefined;
}

/** The `ref` of a dialog that shows for as long as it is mounted. */
export function asModal(dialog: HTMLDialogElement | null): (() => void) | undefined {
  if (!dialog) return undefined;
  dialog.addEventListener("close", close);
  dialog.showModal();
  return () => {
    dialog.removeEventListener("close", close);
    // Closing it, unlike removing it, gives the focus back.
    dialog.close();
  };
}
