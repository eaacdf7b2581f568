// Turns listings into programs that read calls from stdin and print the answers.
import { execFile, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** Ends a listing that hangs or turns quadratic. It is not a speed target. */
const TIMEOUT_MS = 60_000;

export function execute([program, ...args], input, timeout = TIMEOUT_MS) {
  const running = promisify(execFile)(program, args, { timeout, maxBuffer: 2 ** 28 });
  // A program that dies early breaks the pipe, and its exit status and stderr say why.
  running.child.stdin.on("error", () => {}).end(input);
  return running;
}

// Being on PATH is not enough: macOS and Windows ship stubs that only offer to install the real thing.
const firstThatRuns = (...programs) => programs.find((name) => spawnSync(name, ["--version"]).status === 0);

const driver = (name) => fileURLToPath(new URL(`drivers/${name}`, import.meta.url));

function save(folder, name, ...parts) {
  writeFileSync(join(folder, name), parts.join(""));
  return join(folder, name);
}

/** `prepare` takes all of a language's listings, and returns a function that gives the command for one. */
export const languages = [
  {
    name: "C++",
    extension: "cpp",
    needs: "g++ or clang++",
    tool: firstThatRuns("g++", "clang++"),
    prepare(folder) {
      return async ({ id, source }) => {
        const file = save(folder, `${id}.cpp`, source, readFileSync(driver("driver.cpp")));
        const program = join(folder, `${id}.exe`);
        const flags = ["-std=c++17", "-pedantic-errors", "-D_GLIBCXX_ASSERTIONS"];
        await execute([this.tool, ...flags, file, "-o", program]);
        return [program];
      };
    },
  },
  {
    name: "Java",
    extension: "java",
    needs: "a JDK, version 11 or later",
    tool: firstThatRuns("javac"),
    async prepare(folder, listings) {
      // A package each lets one run of the compiler take every `class Solution`.
      const files = listings.map(({ id, source }) => save(folder, `${id}.java`, `package ${id}; `, source));
      await execute([this.tool, "--release", "11", "-d", folder, driver("Driver.java"), ...files]);
      return ({ id }) => ["java", "-cp", folder, "Driver", id];
    },
  },
  {
    name: "Python",
    extension: "py",
    needs: "Python 3",
    tool: firstThatRuns("python3", "python"),
    prepare(folder) {
      return ({ id, source }) => [
        this.tool,
        save(folder, `${id}.py`, source, readFileSync(driver("driver.py"))),
      ];
    },
  },
  {
    name: "JavaScript",
    extension: "js",
    tool: process.execPath,
    prepare(folder) {
      return ({ id, source }) => [
        this.tool,
        save(folder, `${id}.cjs`, source, readFileSync(driver("driver.cjs"))),
      ];
    },
  },
];
