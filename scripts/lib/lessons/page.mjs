// One lesson's page.
import { html, raw } from "./html.mjs";
import { sections } from "./sections.mjs";

/**
 * The styles and the two small scripts stand in the page, so that its first picture needs one request.
 * @param {import("./facts.mjs").Facts} facts
 * @param {ReturnType<typeof import("./sources.mjs").readLesson>} lesson
 * @param {{ problems: any[], style: string, theme: string, script: string, icon: string }} shared
 */
export function lessonPage(facts, lesson, { problems, style, theme, script, icon }) {
  const { problem, lang } = facts;
  const say = facts.say.bind(facts);
  const other = say("ko", "en");
  const sibling = ({ id, title }) =>
    html`<li><a href="${id}.html"${id === problem.id && raw(' aria-current="page"')}>${say(title)}</a></li>`;
  return html`<!doctype html>
<html lang="${lang}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${lesson.title}</title>
<meta name="description" content="${lesson.description}">
${raw(icon)}
<style>${raw(style)}</style>
<script>${raw(theme)}</script>
</head>
<body>
<header>
<a class="brand" href="${facts.link()}" translate="no">Stepstones</a>
<a href="../${other}/${problem.id}.html" lang="${other}" hreflang="${other}">${say("한국어", "English")}</a>
</header>
<main>
<p class="source">${say("Kakao's 2019 winter internship test", "2019 카카오 개발자 겨울 인턴십")} · <a href="${problem.intro.statement}">${say("Original problem", "문제 원문")}</a></p>
<h1>${say(problem.title)}</h1>
<p class="lead">${say(problem.intro.question)}</p>
<noscript><p class="source">${say("With JavaScript off, the figures are still pictures.", "자바스크립트가 꺼져 있어 그림은 움직이지 않습니다.")}</p></noscript>
${sections(facts, lesson.sections)}</main>
<footer>
<nav aria-label="${say("Lessons", "문제별 해설")}"><ul>${problems.map(sibling)}</ul></nav>
<p><a href="${facts.link()}">${say("Playground", "직접 실행해 보기")}</a> ${problem.intro.editorial && html`<a href="${problem.intro.editorial}">${say("Kakao's editorial", "카카오 해설")}</a>`} <a href="../notices.txt">${say("Licences", "오픈 소스 라이선스")}</a></p>
</footer>
<script>${raw(script)}</script>
<script defer src="../stepstones-learn.js"></script>
</body>
</html>
`.toString();
}
