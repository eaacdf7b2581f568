// What one run of the code shows, in a report or among the examples: its values, its error and its output.
import type { ComponentChildren, VNode } from "preact";
import type { Example } from "#engine";
import { say } from "#store";
import { Line, Value } from "./parts.tsx";
import { words } from "./report-words.ts";

interface FieldsProps {
  example: Example;
  hasInput?: boolean;
  hasAnswers?: boolean;
}

export function Fields({ example, hasInput = true, hasAnswers = true }: FieldsProps): VNode {
  const { params, expected, returned } = example;
  return (
    <div class="ck-fields">
      {hasInput && params.map(({ name, shown }) => <Value name={name} shown={shown} />)}
      {hasAnswers && <Value kind="expected" name={say(words.expected)} shown={expected.shown} />}
      {hasAnswers && returned && <Value kind="returned" name={say(words.returned)} shown={returned} />}
    </div>
  );
}

interface ErrorProps {
  error: string | undefined;
  line: number | undefined;
  /** The code that ran. */
  code: string;
  goTo(line: number): void;
  /** What comes first. */
  children?: ComponentChildren;
}

const lineOf = (code: string, line: number): string => code.split("\n")[line - 1]?.trim().slice(0, 200) ?? "";

export function ErrorBox({ error, line, code, goTo, children }: ErrorProps): VNode {
  return (
    <div class="ck-error">
      {children}
      {error && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls.
        <code class="ck-thrown" tabIndex={0} translate={false}>
          {error}
        </code>
      )}
      {line ? <Line number={line} source={lineOf(code, line)} goTo={goTo} /> : null}
    </div>
  );
}

export function Printed({ printed }: { printed: string }): VNode {
  return (
    <div>
      <h3 class="ck-name">{say(words.printed)}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls. */}
      <pre class="ck-output" tabIndex={0} translate={false}>
        {printed}
      </pre>
    </div>
  );
}
