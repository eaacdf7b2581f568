import type { VNode } from "preact";
import { isChart, place, view } from "#store";
import { ShareDialog } from "../publish/button.tsx";
import { Rule } from "./about.tsx";
import { Footer } from "./footer.tsx";
import { Generator } from "./generator.tsx";
import { Input } from "./input.tsx";
import { Questions, Traps } from "./presets.tsx";
import { Stage } from "./stage.tsx";
import { Top } from "./top.tsx";

export function Page(): VNode {
  const now = place.value;
  const isWide = now === "check" || (view.value.code !== undefined && !isChart.value);
  return (
    <>
      <Top />
      <main data-place={now} class={isWide ? "wide" : undefined}>
        <Stage />
        <div class="side">
          {now === "compare" && <Questions />}
          <Rule />
          {now !== "check" && (
            <div class="inputs">
              <Input />
              <Traps />
              <Generator />
            </div>
          )}
        </div>
      </main>
      <Footer />
      <ShareDialog />
    </>
  );
}
