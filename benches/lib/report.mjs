import { cpus, totalmem, type } from "node:os";

export function describeMachine() {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus()[0].model}, ${cpus().length} cores, ${memory} GB, ${type()}, Node ${process.versions.node}`;
}

/** Three significant digits. @param {number} number */
export function figure(number) {
  return number.toLocaleString("en", { maximumSignificantDigits: 3 });
}

/** @param {number} ms */
export const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

/** Prints a Markdown table under a heading. @param {string} title @param {string[]} columns @param {unknown[][]} rows */
export function printTable(title, columns, rows) {
  const lines = [columns, columns.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n\n${lines.join("\n")}`);
}
