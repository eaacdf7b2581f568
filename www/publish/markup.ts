// The texts that an author pastes. Whatever the input holds stays text in them.
import type { Markup } from "./platforms.ts";

type Attributes = Record<string, string | undefined>;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Jekyll and Hugo would take a tuple's `{{` for their own, and Markdown a backtick or a backslash. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"{}`\\\n\r\t]/g, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
}

/**
 * HTML's own marks become entities, since some renderers put alt text into its attribute unescaped.
 * So do braces, since a template engine reads the post before Markdown does, and knows no backslash.
 */
function escapeMarkdown(text: string): string {
  const escaped = escapeHtml(text).replace(/[*_[\]|~$]/g, "\\$&");
  // Some renderers unescape brackets and read the text again, which would make a link of `[a](b)`.
  return escaped.replaceAll("](", "]\\(");
}

function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : value === "" && key !== "alt" ? ` ${key}` : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}>`;
}

/** `src` is markup, not text: it may be a call to the site's template engine. */
function tagWithSource(name: string, src: string, attributes: Attributes): string {
  return `<${name} src="${src}"${tag("", attributes).slice(1)}`;
}

export function iframeSnippet(src: string, title: string, width: number, height: number): string {
  const style = `width:100%;max-width:${width}px;height:${height}px;border:0;border-radius:14px`;
  const size = { width: "100%", height: `${height}`, style };
  return `${tag("iframe", { src, title, ...size, loading: "lazy", allow: "clipboard-write" })}</iframe>`;
}

export function element(name: string, attributes: Attributes): string {
  return `${tag(name, attributes)}</${name}>`;
}

/** The `div` makes Markdown leave the player alone. Without its own width, it would shrink in a flex column. */
export function scriptSnippet(src: string, player: string, width: number): string {
  const script = `${tagWithSource("script", src, { defer: "" })}</script>`;
  return `${script}\n<div style="width:100%;max-width:${width}px">${player}</div>`;
}

/** A player shows its author's heading by itself. */
export function htmlFile(
  script: string,
  player: string,
  view: Attributes,
  title: string,
  width: number,
): string {
  const scheme = view.theme === "auto" ? "light dark" : view.theme;
  return `<!doctype html>
${tag("html", { lang: view.lang })}
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${tag("meta", { name: "color-scheme", content: scheme })}
<link rel="icon" href="data:,">
<title>${escapeHtml(title)}</title>
<style>
main { max-width: ${width}px; margin: 4vh auto; font-family: system-ui, sans-serif; word-break: keep-all }
h1 { margin: 0 4px 12px; font-size: 20px }
</style>
<main>
${view.heading ? "" : `<h1>${escapeHtml(title)}</h1>`}
${player}
</main>
<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>
</html>
`;
}

export function altText(markup: Markup, alt: string, src: string, width: number): string {
  if (markup === "html")
    return tagWithSource("img", src, { alt, width: `${width}`, style: "max-width:100%" });
  return markup === "markdown" ? escapeMarkdown(alt) : alt;
}

export function linkLine(markup: Markup, words: string, href: string): string {
  if (markup === "html") return `<p>${tag("a", { href })}${escapeHtml(words)}</a></p>`;
  return markup === "markdown" ? `[${escapeMarkdown(words)}](${href})` : `${words}: ${href}`;
}
