// The listings as a learner sees them, without their markers.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { loadEngine } from "../../scripts/lib/engine.mjs";
import { root } from "../../scripts/lib/shell.mjs";

const FOLDER = join(root, "src", "problems");
const MARKER = /^ *(#|\/\/)( @[a-z]+)+\r?\n/gm;
const catalog = (await loadEngine()).catalog();

export function listingsIn(extension) {
  return catalog.flatMap(({ id: problem }) => {
    const folder = join(FOLDER, problem, "listings");
    // Any one file names an approach, so that a missing language fails here.
    const approaches = new Set(readdirSync(folder).map((file) => parse(file).name));
    return [...approaches].map((approach) => ({
      problem,
      approach,
      name: `${problem}/${approach}`,
      id: `${problem}_${approach.replaceAll("-", "_")}`,
      source: readFileSync(join(folder, `${approach}.${extension}`), "utf8").replace(MARKER, ""),
    }));
  });
}
