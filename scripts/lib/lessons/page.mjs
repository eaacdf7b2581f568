// One lesson's page.
import { html, raw } from "./html.mjs";
import { sections } from "./sections.mjs";
import { top } from "./top.mjs";

/**
 * The styles and the two small scripts stand in the page, so that its first picture needs one request.
 * @param {import("./facts.mjs").Facts} facts
 * @param {ReturnType<typeof import("./sources.mjs").readLesson>} lesson
 * @param {{ problems: any[], style: string, theme: string, script: string, icon: string }} shared
 */
export function lessonPage(facts, lesson, { problems, style, theme, script, icon }) {
  const { problem, lang } = facts;
  const say = facts.say.bind(facts);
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
${top(facts, problems)}
<main>
<p class="lead">${say(problem.intro.question)}</p>
<p class="source">${say("Kakao's 2019 winter internship test", "2019 카카오 개발자 겨울 인턴십")} · <a href="${problem.intro.statement}">${say("Original problem", "문제 원문")}</a></p>
<noscript><p class="source">${say("With JavaScript off, the figures are still pictures.", "자바스크립트가 꺼져 있어 그림은 움직이지 않습니다.")}</p></noscript>
${sections(facts, lesson.sections)}</main>
<footer>${problem.intro.editorial && html`<a href="${problem.intro.editorial}">${say("Kakao's editorial", "카카오 해설")}</a>`} <a href="../notices.txt">${say("Licences", "오픈 소스 라이선스")}</a></footer>
<script>${raw(script)}</script>
<script defer src="../stepstones-learn.js"></script>
</body>
</html>
`.toString();
}
