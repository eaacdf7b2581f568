// Writes the site's pages: the lessons, and for every page its tags and its card.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bundle } from "../bundle.mjs";
import { loadEngine } from "../engine.mjs";
import { builtFileList, linked } from "../files.mjs";
import { root } from "../shell.mjs";
import { sitemap, siteOf, withTags } from "./addresses.mjs";
import { Facts } from "./facts.mjs";
import { html } from "./html.mjs";
import { lessonPage } from "./page.mjs";
import { LANGS, lessonIds, readLesson } from "./sources.mjs";

/** @param {string} path */
const source = (path) => readFileSync(join(root, "www", path), "utf8");

/** @param {string} file Under www/lessons/. */
const inlined = async (file) => (await bundle(`lessons/${file}`)).toString().trim();

async function lessonPages(engine, problems) {
  const [style, theme, script] = await Promise.all(["lesson.css", "theme.ts", "main.ts"].map(inlined));
  const icon = /<link rel="icon".*?>/.exec(source("index.html"))[0];
  const pathOf = (id, lang) => `${lang}/${id}.html`;
  const write = (problem, lang) => {
    const [facts, lesson] = [new Facts(engine, problem, lang), readLesson(problem.id, lang)];
    const [heading, detail] = [problem.title[lang], problem.intro.question[lang]];
    return {
      path: pathOf(problem.id, lang),
      lang,
      twins: Object.fromEntries(LANGS.map((twin) => [twin, pathOf(problem.id, twin)])),
      isListed: true,
      text: lessonPage(facts, lesson, { problems, style, theme, script, icon }),
      face: { heading, detail, picture: facts.still(lesson.card).light },
    };
  };
  return problems.flatMap((problem) =>
    LANGS.map((lang) => {
      try {
        return write(problem, lang);
      } catch (cause) {
        throw new Error(`www/lessons/${lang}/${problem.id}.md: ${cause.message}`, { cause });
      }
    }),
  );
}

/** The pages that are written by hand. Their cards borrow a lesson's picture. */
function otherPages(lessons) {
  const page = (path, lang, place, heading, detail, more) => {
    const { picture } = lessons.filter((lesson) => lesson.lang === lang).at(place).face;
    return { path, lang, text: source(path), face: { heading, detail, picture }, ...more };
  };
  const post = { isListed: true, twins: { ko: "post/index.html", en: "post/en.html" } };
  const titleOf = (path) => /<title>(.*?)<\/title>/s.exec(source(path))[1];
  const links = lessons.map(
    ({ path, lang, face }) => html`<li><a href="${path}" lang="${lang}">${face.heading}</a></li>`,
  );
  const playground = source("index.html").replace("<!-- lessons -->", () => links.join(""));
  return [
    page("index.html", "ko", -1, "한 단계씩 그림으로 보는 풀이", "2019 카카오 겨울 인턴십 다섯 문제", {
      isListed: true,
      text: playground,
    }),
    page("embed.html", "ko", 0, "눌러서 재생하는 풀이 그림", "멈추고, 되감고, 한 단계씩 넘겨 보세요"),
    page("post/index.html", "ko", -2, "예시 글", titleOf("post/index.html"), post),
    page("post/en.html", "en", -2, "A sample post", titleOf("post/en.html"), post),
  ];
}

/**
 * @param {string} folder
 * @param {{ fileList?: import("../files.mjs").SiteFileList, siteUrl?: string, skipsCards?: boolean }} settings Cards take some seconds to draw.
 */
export async function buildPages(folder, { fileList = builtFileList(), siteUrl, skipsCards }) {
  const [engine, site] = [await loadEngine(), siteOf(siteUrl)];
  const write = (path, contents) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  };
  const problems = engine.catalog().filter(({ id }) => lessonIds().includes(id));
  const lessons = await lessonPages(engine, problems);
  const pages = [...otherPages(lessons), ...lessons];
  const paint = skipsCards ? undefined : (await import("./cards.mjs")).cardPainter(engine.wrapText);
  for (const { text, face, ...page } of pages) {
    const card = `cards/${page.path.replace("/", "-").replace(".html", ".png")}`;
    const tagged = withTags(text, { ...page, card, alt: `${face.heading}: ${face.detail}` }, site);
    write(page.path, linked(tagged, page.path, fileList));
    if (paint) write(card, paint(face));
  }
  // A sitemap may hold only absolute addresses.
  if (site) write("sitemap.xml", sitemap(pages, site));
}
