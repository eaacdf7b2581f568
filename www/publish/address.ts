// The address at which readers reach this site.
import type { Text } from "#engine";
import { text } from "../lib/words.ts";

const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|internal|lan|home\.arpa)$/;
const PRIVATE_NUMBER =
  /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+$/;

function isPublic({ protocol, hostname }: URL): boolean {
  if (!/^https?:$/.test(protocol)) return false;
  // The public IPv6 addresses are those from 2000:: to 3fff::.
  if (hostname.startsWith("[")) return /^\[[23]\w{3}:/.test(hostname);
  return !PRIVATE_NAME.test(hostname.replace(/\.$/, "")) && !PRIVATE_NUMBER.test(hostname);
}

/** The folder that holds the page at `url`. Quotes and brackets would end a link in HTML or Markdown. */
function folderOf({ origin, pathname }: URL): string {
  const folder = pathname.replace(/[^/]*\.html?$/i, "").replace(/\/?$/, "/");
  return origin + folder.replace(/['()*[\]]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The page's own folder, if readers can open it. */
export function ownSite(href: string): string | undefined {
  const url = new URL(".", href);
  return isPublic(url) ? folderOf(url) : undefined;
}

/** What an author typed for the site's address. An empty text gives neither a site nor an error. */
export function readSite(typed: string): { site?: string; error?: Text } {
  const address = typed.trim();
  if (!address) return {};
  const hasScheme = /^[a-z][a-z\d+-]*:(?!\d)/i.test(address);
  let url: URL | undefined;
  try {
    url = new URL(hasScheme ? address : `https://${address}`);
  } catch {
    // The message below covers it.
  }
  if (
    !url ||
    url.username ||
    url.password ||
    /\s/.test(address) ||
    !/^(https?|file):$/.test(url.protocol) ||
    !/^[\w.:[\]-]*$/.test(url.host)
  ) {
    return {
      error: text(
        "Write a web address, such as https://name.github.io/stepstones/.",
        "https://name.github.io/stepstones/ 같은 웹 주소를 적어 주세요.",
      ),
    };
  }
  if (isPublic(url)) return { site: folderOf(url) };
  return {
    error: text(
      "Readers cannot open this address: it works only on your own computer or network.",
      "내 컴퓨터나 내부망에서만 열리는 주소라서 독자는 열 수 없습니다.",
    ),
  };
}
