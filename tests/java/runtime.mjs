// Gives tasks straight to the built site's Java sandbox, without the checker's view.
import { openRunner } from "../check/runner.mjs";

export async function openJava(site) {
  const { run } = await openRunner(site);
  return (task) => run("java", task);
}

/** The answer, or the exception and its line, as the JDK's oracle writes them. */
export const summary = ({ end, text, line }) =>
  end === "returned" ? text : `${text.split(":")[0]} on line ${line}`;

/** A task of two runs of a stones solution, whose body starts on line 4. */
export function twiceTask(body, members = "", options = {}) {
  const code = `import java.util.*;\nclass Solution { ${members}\npublic int solution(int[] stones, int k) {\n${body}\n}}`;
  return { code, inputs: ["[[1, 2], 1]", "[[1, 2], 1]"], ...options };
}
