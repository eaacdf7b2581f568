// The pictures that a chat or a feed shows for a link. They must be PNG: few of those take SVG.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { CARD } from "./addresses.mjs";
import { html, raw } from "./html.mjs";

/** A font of our own, so that Korean is drawn on any build machine. */
const FONT = "Pretendard";
const TEXT_WIDTH = 500;

/** @param {string} path */
const packaged = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
const font = {
  fontBuffers: [400, 700].map((weight) =>
    packaged(`@fontsource/pretendard/files/pretendard-latin-${weight}-normal.woff2`),
  ),
  defaultFontFamily: FONT,
  sansSerifFamily: FONT,
  monospaceFamily: FONT,
};

/** @param {(text: string, size: number, width: number) => string[]} wrap The engine's. */
export function cardPainter(wrap) {
  /** @param {{ heading: string, detail: string, picture: string }} card `picture` is a square SVG. */
  return ({ heading, detail, picture }) => {
    const [headings, details] = [wrap(heading, 62, TEXT_WIDTH), wrap(detail, 34, TEXT_WIDTH)];
    const top = 330 - (headings.length * 76 + details.length * 48) / 2;
    const line = (text, y, size, weight, colour) =>
      html`<text x="64" y="${y}" font-size="${size}" font-weight="${weight}" fill="${colour}">${text}</text>`;
    const drawn = picture.replace(
      / width="[\d.]+" height="[\d.]+"/,
      ' x="626" y="55" width="520" height="520"',
    );
    const svg = html`<svg xmlns="http://www.w3.org/2000/svg" width="${CARD.width}" height="${CARD.height}" font-family="${FONT}">
<rect width="100%" height="100%" fill="#e9eaff"/><rect x="606" y="35" width="560" height="560" rx="28" fill="#fff"/>
${headings.map((text, index) => line(text, top + index * 76, 62, 700, "#1b2233"))}
${details.map((text, index) => line(text, top + headings.length * 76 + index * 48, 34, 400, "#566177"))}
${line("Stepstones", 570, 32, 700, "#4f46e5")}${raw(drawn)}</svg>`;
    return new Resvg(svg.toString(), { font }).render().asPng();
  };
}
