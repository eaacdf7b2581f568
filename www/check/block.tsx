// The test block, for Java and C++.
import { computed, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Compiled, testBlock, testCommand } from "#engine";
import { problem, say } from "#store";
import { Options } from "../ui/controls.tsx";
import { COMPILED, hasBlock, LANGUAGES } from "./languages.ts";
import { CopyButton } from "./parts.tsx";
import { words } from "./report-words.ts";
import { code, written } from "./source.ts";

/** The editor's language, until the learner picks the other. */
const compiled = signal<Compiled>("java");
written.subscribe((language) => {
  if (hasBlock(language)) compiled.value = language;
});

/** The command depends on the package and the class of the learner's code. */
const ownCode = computed(() => (hasBlock(written.value) ? code.value : ""));

export function TestBlock(): VNode {
  const [{ id }, language, own] = [problem.value, compiled.value, ownCode.value];
  const command = testCommand(language, own);
  const block = useMemo(() => testBlock(id, language, own), [id, command]);
  const options = COMPILED.map((other) => ({
    label: LANGUAGES[other].name,
    isChosen: other === language,
    choose() {
      compiled.value = other;
    },
  }));
  return (
    <div class="stack">
      <p>{say(words.blockIntro)}</p>
      <div class="ck-actions">
        <Options options={options} />
        <CopyButton label={words.copyOf(say(words.block))} value={block} />
      </div>
      <textarea readOnly rows={8} wrap="off" translate={false} aria-label={say(words.block)} value={block} />
      <code class="ck-output" translate={false}>
        {command}
      </code>
    </div>
  );
}
