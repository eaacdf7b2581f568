// The texts that an author pastes. Whatever the input holds stays text in them.
import type { Markup } from "./platforms.ts";

type Attributes = Record<string, string | undefined>;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Jekyll and Hugo would take a tuple's `{{` for their own, and Markdown a backtick or a backslash. */
function escapeHtml(text: string): string {
  return text.replace(/[&<>"{}`\\\n]/g, (mark) => ENTITIES[mark] ?? `&#${mark.charCodeAt(0)};`);
}

/** HTML's own marks become entities, since some renderers put alt text into its attribute unescaped. */
function escapeMarkdown(text: string): string {
  return text.replace(/[&<>"\\`*_{}[\]|~$]/g, (mark) => ENTITIES[mark] ?? `\\${mark}`);
}

function tag(name: string, attributes: Attributes): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : value === "" && key !== "alt" ? ` ${key}` : ` ${key}="${escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}>`;
}

/** The heights that a frame needs on a phone, and at its full width. */
export interface Heights {
  narrow: number;
  wide: number;
}

export function frameStyle(width: number, { narrow, wide }: Heights): string {
  // A race stacks on a phone. The clamp flips between the two heights, where a media query cannot be written.
  const height = narrow > wide ? `clamp(${wide}px,(700px - 100vw)*999,${narrow}px)` : `${wide}px`;
  return `width:100%;max-width:${width}px;height:${height};border:0;border-radius:14px`;
}

export function iframeSnippet(src: string, title: string, width: number, heights: Heights): string {
  const size = { width: "100%", height: `${heights.wide}`, style: frameStyle(width, heights) };
  return `${tag("iframe", { src, title, ...size, loading: "lazy", allow: "clipboard-write" })}</iframe>`;
}

function player(view: Attributes): string {
  return `${tag("stepstones-player", view)}</stepstones-player>`;
}

/** The `div` makes Markdown leave the element alone. */
export function scriptSnippet(src: string, view: Attributes, width: number): string {
  return `${tag("script", { src, defer: "" })}</script>\n<div style="max-width:${width}px">${player(view)}</div>`;
}

export function htmlFile(script: string, view: Attributes, title: string, width: number): string {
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
<h1>${escapeHtml(title)}</h1>
${player(view)}
</main>
<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>
</html>
`;
}

export function altText(markup: Markup, alt: string, file: string, width: number): string {
  if (markup === "html") return tag("img", { src: file, alt, width: `${width}`, style: "max-width:100%" });
  return markup === "markdown" ? escapeMarkdown(alt) : alt;
}

export function linkLine(markup: Markup, words: string, href: string): string {
  if (markup === "html") return `<p>${tag("a", { href })}${escapeHtml(words)}</a></p>`;
  return markup === "markdown" ? `[${escapeMarkdown(words)}](${href})` : `${words}: ${href}`;
}
