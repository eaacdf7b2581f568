import type { VNode } from "preact";
import { canGo, go, say } from "#store";
import { Button } from "../ui/controls.tsx";

const WAYS = [
  [-1, "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3", "Undo", "되돌리기"],
  [1, "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3", "Redo", "다시 적용"],
] as const;

export function UndoButtons(): VNode {
  return (
    <>
      {WAYS.map(([way, icon, en, ko]) => (
        // A button that is really disabled would drop the focus.
        <Button
          key={way}
          look="quiet"
          icon={icon}
          label={say(en, ko)}
          aria-disabled={!canGo(way)}
          onClick={() => go(way)}
        />
      ))}
    </>
  );
}
