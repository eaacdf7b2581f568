// Finds our own figures in a text: a link, a snippet, a whole post, an exported page or a saved list.
import { OMITTED, readLink, type View } from "../lib/link.ts";
import { refusal, text } from "../lib/words.ts";
import { ATTRIBUTES } from "../player/attributes.ts";
import { attributesOf, type Figure, figureOf } from "./figure.ts";
import { readFigures } from "./library.ts";

/** A link's fragment, as far as the first mark that ends a link in HTML or in prose. */
const FRAGMENT = /#(?:[^\s"<>#]*[&;])?problem=[^\s"<>]*/g;

const NOTHING = text(
  "There is no figure in this. Use a link, a snippet or a file that Stepstones made.",
  "여기서는 그림을 찾지 못했습니다. Stepstones에서 만든 링크, 코드, 파일을 넣어 주세요.",
);

export interface Found {
  figures: Figure[];
  /** What their links had left out. */
  without: string;
}

function widthIn(css: string | null | undefined): number | undefined {
  return Number(css?.match(/max-width:\s*(\d+)px/)?.[1]) || undefined;
}

function ofPlayer(player: Element): Figure {
  const view: View = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, player.getAttribute(name) ?? undefined]),
  );
  const pageStyle = player.parentElement?.matches("main") && player.ownerDocument.querySelector("style");
  const css = pageStyle ? pageStyle.textContent : player.parentElement?.getAttribute("style");
  return figureOf(attributesOf(view), widthIn(css));
}

/** Throws a refusal that says why, if there is no whole figure in `pasted`. */
export async function figuresIn(pasted: string): Promise<Found> {
  const saved = readFigures(pasted);
  const found: Found = { figures: saved ?? [], without: "" };
  if (!saved) {
    // A parsed document runs no script and loads nothing.
    const page = new DOMParser().parseFromString(pasted, "text/html");
    for (const script of page.querySelectorAll("script")) script.remove();
    const players = [...page.querySelectorAll("stepstones-player[problem]")];
    const frames = [...page.querySelectorAll("iframe[src*='problem=']")];
    const links = frames.map((frame) => [frame.getAttribute("src"), frame.getAttribute("style")]);
    if (players.length + frames.length === 0) links.push([pasted]);
    found.figures.push(...players.map(ofPlayer));
    for (const [address, css] of links) {
      for (const fragment of address?.match(FRAGMENT) ?? []) {
        const { view, error } = await readLink(fragment.replace(/[).,']+$/, ""));
        if (error) throw error;
        if (view.omitted !== undefined) throw refusal("bad-link", "input", OMITTED);
        if (view.view !== "check") found.figures.push(figureOf(attributesOf(view), widthIn(css)));
        found.without += view.without ?? "";
      }
    }
  }
  if (found.figures.length === 0) throw refusal("no-figure", "", NOTHING);
  return found;
}
