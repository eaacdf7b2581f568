import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

export async function buildSite() {
  mkdirSync(join(root, "dist"), { recursive: true });
}
