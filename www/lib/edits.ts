/** Whether an edit that removes so many characters replaces its text. Deleting letter by letter never does. */
export const isMostOf = (removed: number, length: number): boolean => removed > Math.max(length / 2, 1);

export type Field = HTMLInputElement | HTMLTextAreaElement;

interface Diversion {
  onPaste(event: ClipboardEvent): void;
  onBeforeInput(event: InputEvent): void;
}

/** A field's handlers that show `divert` what an edit adds, before it goes in. It stays out if `divert` says so. */
export function diverting(divert: (added: string, field: Field) => boolean): Diversion {
  function ask(event: Event, added: string | null | undefined): void {
    if (divert(added ?? "", event.currentTarget as Field)) event.preventDefault();
  }
  return {
    onPaste: (event) => ask(event, event.clipboardData?.getData("text/plain")),
    onBeforeInput: (event) => ask(event, event.data ?? event.dataTransfer?.getData("text/plain")),
  };
}
