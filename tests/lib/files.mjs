// The site's files have a hash in their names, which a test need not know.
import { builtFileList } from "../../scripts/lib/files.mjs";

/** A pattern for `page.route` that matches the file's first request. Add `*` for the retries too. */
export const anyHash = (name) => `**/${name.replace(/\.\w+$/, ".*$&")}`;

/** A script that gives any page at the site's root the file list, which www/lib/load.ts needs. */
export function fileListScript() {
  const element = { type: "application/json", id: "files", text: JSON.stringify(builtFileList()) };
  return `document.head.append(Object.assign(document.createElement("script"), ${JSON.stringify(element)}));\n`;
}
