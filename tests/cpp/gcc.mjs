// Runs solutions with the real g++, a process for each input so that globals start fresh.
import { execFile, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { root } from "../../scripts/lib/shell.mjs";

const FLAGS = ["-std=gnu++20", "-w", "-fwrapv"];
const DRIVER = readFileSync(join(root, "tests/listings/drivers/driver.cpp"), "utf8");
/** The driver takes a plain function with its parameters by value. */
const OF_CLASS = "int solution(vector<vector<int>> a, vector<int> b) { return Solution().solution(a, b); }";

const hasGcc = /Free Software Foundation/.test(spawnSync("g++", ["--version"]).stdout ?? "");

/** The option of a test that needs g++. */
export const skip = !hasGcc && "needs g++";

export function openGcc() {
  const folder = mkdtempSync(join(tmpdir(), "stepstones-gcc-"));
  return {
    /** The answer to each input as JSON, or "crashed". */
    async run(code, inputs) {
      const adapter = code.includes("class Solution") ? OF_CLASS : "";
      const source = ["#define main theirMain", code, "#undef main", "#undef int", adapter, DRIVER];
      writeFileSync(join(folder, "solution.cpp"), source.join("\n"));
      await promisify(execFile)("g++", [...FLAGS, "solution.cpp", "-o", "solution"], { cwd: folder });
      return inputs.map((input) => {
        const { status, stdout } = spawnSync(join(folder, "solution"), { input, maxBuffer: 2 ** 26 });
        return status === 0 ? stdout.toString().trim() : "crashed";
      });
    },
    close: () => rmSync(folder, { recursive: true }),
  };
}
