// What search engines and link cards read: each page's tags, and the sitemap.
import { posix } from "node:path";
import { html, raw } from "./html.mjs";

/**
 * @typedef {object} Page
 * @property {string} path Under dist/.
 * @property {string} lang
 * @property {string} card The path of its picture.
 * @property {string} alt What that picture shows.
 * @property {Record<string, string>} [twins] Its path in each language.
 * @property {boolean} [isListed] Whether the sitemap names it.
 */

export const CARD = { width: 1200, height: 630 };
const LOCALES = { ko: "ko_KR", en: "en_US" };

/** SITE_URL as the address of a folder, if it is set. @param {string | undefined} setting */
export function siteOf(setting) {
  if (!setting?.trim()) return undefined;
  const url = URL.canParse(setting) ? new URL(setting) : undefined;
  if (!/^https?:$/.test(url?.protocol) || url.search || url.hash) {
    throw new Error(`SITE_URL must be an address such as https://example.com/stepstones, not "${setting}".`);
  }
  return url.href.replace(/\/?$/, "/");
}

/** @param {string} site @param {string} path */
const absolute = (site, path) => site + path.replace(/(^|\/)index\.html$/, "$1");

/** Adds the tags to a page, from its own title and description. @param {string} text @param {Page} page @param {string} [site] */
export function withTags(text, { path, lang, card, alt, twins = {} }, site) {
  const address = (to) => (site ? absolute(site, to) : posix.relative(posix.dirname(path), to));
  const title = /<title>(.*?)<\/title>/s.exec(text)?.[1];
  const description = /<meta name="description" content="(.*?)">/s.exec(text)?.[1];
  if (!title || !description) throw new Error(`${path} needs a title and a description.`);
  const properties = {
    type: path.includes("/") ? "article" : "website",
    site_name: "Stepstones",
    title: raw(title.replaceAll('"', "&quot;")),
    description: raw(description),
    locale: LOCALES[lang],
    ...(site && { url: address(path) }),
    image: address(card),
    "image:width": CARD.width,
    "image:height": CARD.height,
    "image:alt": alt,
  };
  const tags = [
    site && html`<link rel="canonical" href="${address(path)}">`,
    ...Object.entries(twins).map(
      ([to, twin]) => html`<link rel="alternate" hreflang="${to}" href="${address(twin)}">`,
    ),
    ...Object.entries(properties).map(
      ([name, value]) => html`<meta property="og:${name}" content="${value}">`,
    ),
    html`<meta name="twitter:card" content="summary_large_image">`,
  ];
  // Some crawlers read only the start of a page, so these come before its styles.
  return text.replace("</title>", () => ["</title>", ...tags.filter(Boolean)].join("\n"));
}

/** @param {Page[]} pages @param {string} site */
export function sitemap(pages, site) {
  const entries = pages
    .filter(({ isListed }) => isListed)
    .map(({ path }) => html`<url><loc>${absolute(site, path)}</loc></url>\n`);
  return html`<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries}</urlset>
`.toString();
}
