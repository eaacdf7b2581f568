// The answers of the real javac and JVM.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execute, languages } from "../listings/languages.mjs";

const { tool, needs } = languages.find(({ name }) => name === "Java");

/** The option of a test that needs the JDK. */
export const skip = !tool && `needs ${needs}`;

/** For each solution, a line for each of its `inputs`: the answer, or the exception's class and line. */
export async function answersOfJdk(solutions) {
  const top = mkdtempSync(join(tmpdir(), "stepstones-java-"));
  try {
    const folders = solutions.map(({ code, owner, inputs }, index) => {
      const folder = join(top, String(index));
      mkdirSync(folder);
      for (const [name, text] of Object.entries({ source: code, owner, inputs: inputs.join("\n") }))
        writeFileSync(join(folder, name), text);
      return folder;
    });
    await execute(
      [
        "java",
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        fileURLToPath(new URL("Oracle.java", import.meta.url)),
        ...folders,
      ],
      "",
      300_000,
    );
    return folders.map((folder) => readFileSync(join(folder, "answers"), "utf8").trimEnd().split(/\r?\n/));
  } finally {
    rmSync(top, { recursive: true });
  }
}
