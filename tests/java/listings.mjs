// Our own Java listings, in the shape of solutions.mjs.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/lib/shell.mjs";
import { inputs } from "../listings/inputs.mjs";

export const LISTINGS = Object.keys(inputs).flatMap((problem) => {
  const folder = join(root, "src", "problems", problem, "listings");
  const files = readdirSync(folder).filter((file) => file.endsWith(".java"));
  return files.map((name) => ({
    name,
    problem,
    owner: "Solution",
    code: readFileSync(join(folder, name), "utf8"),
  }));
});
