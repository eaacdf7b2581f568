import type { ComponentProps, VNode } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./controls.tsx";

interface Props extends ComponentProps<typeof Button> {
  accept?: string;
  onFile(file: File): unknown;
}

/** A button that asks for one file. */
export function FileButton({ accept, onFile, ...button }: Props): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    // The same file may be chosen again.
    input.value = "";
    if (file) onFile(file);
  };
  return (
    <>
      <Button {...button} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        accept={accept}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}
