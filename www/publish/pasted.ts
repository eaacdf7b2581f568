// Finds our own figures in a text: a link, a snippet, a whole post, an exported page or a saved list.
import { Source, type Text } from "#engine";
import { problems } from "#store";
import { OMITTED, readLink, type View } from "../lib/link.ts";
import { grouped, refusal, text } from "../lib/words.ts";
import { ATTRIBUTES } from "../player/attributes.ts";
import { attributesOf, type Figure, figureOf, readFigure, staged } from "./figure.ts";
import { storedFigures } from "./library.ts";
import { withTag } from "./tag.ts";

const MOST_FIGURES = 5000;
/** A link's fragment, as far as its last key or the first mark that ends a link in HTML or in prose. */
const FRAGMENT = /#(?:fmt=1|(?:[^\s"<>#]*[&;])?problem=)(?:[^\s"<>#]*?[&;]end=1|[^\s"<>#]*)/g;

const NOTHING = text(
  "There is no figure in this. Use a link, a snippet or a file that Stepstones made.",
  "여기서는 그림을 찾지 못했습니다. Stepstones에서 만든 링크, 코드, 파일을 넣어 주세요.",
);
const TOO_MANY = text(
  `This holds more than ${grouped(MOST_FIGURES)} figures, which is the most that can be added at once.`,
  `그림은 한 번에 ${grouped(MOST_FIGURES)}개까지 넣을 수 있습니다.`,
);
const DAMAGED = text("It is damaged.", "내용이 손상되었습니다.");
const TRACE = text(
  "A trace cannot be edited again. Record it anew in the checker.",
  "실행 기록은 다시 고칠 수 없습니다. ‘내 코드 검사’에서 새로 기록해 주세요.",
);

/** One figure as it stands in a text. */
export interface Item {
  /** Where it stands, such as “Link 2”. */
  name: Text;
  /** Throws why it cannot be read. `without` is what its link had left out. */
  read(): Promise<{ figure: Figure; without?: string }>;
}

function items<Thing>(
  things: Thing[],
  en: string,
  ko: string,
  read: (thing: Thing) => ReturnType<Item["read"]>,
) {
  const name = (number: number): Text => text(`${en} ${grouped(number)}`, `${grouped(number)}번 ${ko}`);
  return things.map((thing, index): Item => ({ name: name(index + 1), read: () => read(thing) }));
}

function widthIn(css: string | null | undefined): number | undefined {
  return Number(css?.match(/max-width:\s*(\d+)px/)?.[1]) || undefined;
}

/** Reads the input, and tries the rest on the official example. A large run is made only when it is opened. */
function checked(figure: Figure | undefined): Figure {
  if (!figure) throw refusal("no-figure", "", DAMAGED);
  const { problem = "", input, case: chosen } = figure.view;
  new Source(problem, input, undefined, input ? Number(chosen) || undefined : undefined).free();
  const run = { input: undefined, recipe: undefined, case: undefined, chart: undefined };
  staged(figureOf({ ...figure.view, ...run })).stage.free();
  return figure;
}

async function ofPlayer(player: Element): ReturnType<Item["read"]> {
  if (player.matches("stepstones-trace")) throw refusal("no-figure", "", TRACE);
  const view: View = Object.fromEntries(
    ATTRIBUTES.map((name) => [name, player.getAttribute(name) ?? undefined]),
  );
  const pageStyle = player.parentElement?.matches("main") && player.ownerDocument.querySelector("style");
  const css = pageStyle ? pageStyle.textContent : player.parentElement?.getAttribute("style");
  return { figure: checked(withTag(figureOf(view, widthIn(css)), player.getAttribute("data-figure"))) };
}

async function ofLink(fragment: string, width?: number): ReturnType<Item["read"]> {
  const { view, error } = await readLink(fragment.replace(/[).,']+$/, ""));
  if (error) throw error;
  if (view.omitted !== undefined) throw refusal("bad-link", "input", OMITTED);
  const trap = problems.find(({ id }) => id === view.problem)?.traps.find(({ id }) => id === view.trap);
  const figure = figureOf(attributesOf({ input: trap?.input, ...view }), width);
  return { figure: checked(withTag(figure, view.figure)), without: view.without };
}

function inPost(post: string): Item[] {
  // A parsed document runs no script and loads nothing.
  const page = new DOMParser().parseFromString(/<(stepstones-|iframe)/i.test(post) ? post : "", "text/html");
  const players = [...page.querySelectorAll("stepstones-player[problem], stepstones-trace")];
  const widths = new Map(
    [...page.querySelectorAll("iframe")].map((frame) => [
      frame.getAttribute("src")?.replace(/^[^#]*/, ""),
      widthIn(frame.getAttribute("style")),
    ]),
  );
  // Links are taken from the text as it is, since HTML would read a Markdown link's `&notes` as an entity.
  const fragments = (post.match(FRAGMENT) ?? []).map((fragment) => fragment.replaceAll("&amp;", "&"));
  const links = fragments.filter((fragment) => !/[#&]view=check\b/.test(fragment));
  return [
    ...items(players, "Player", "플레이어", ofPlayer),
    ...items(links, "Link", "링크", (link) => ofLink(link, widths.get(link))),
  ];
}

/** Throws a refusal if there are none, or too many. `isList` tells a saved list from a post. */
export function figuresIn(pasted: string): { found: Item[]; isList: boolean } {
  const saved = storedFigures(pasted);
  const found = saved
    ? items(saved, "Figure", "그림", async (data) => ({ figure: checked(readFigure(data)) }))
    : inPost(pasted);
  if (found.length === 0) throw refusal("no-figure", "", NOTHING);
  if (found.length > MOST_FIGURES) throw refusal("too-long", "", TOO_MANY);
  return { found, isList: saved !== undefined };
}
