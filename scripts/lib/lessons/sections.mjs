// The parts of a lesson, in their order. All that would spoil the problem is folded until the reader asks.
import { code, costsLine, figure } from "./blocks.mjs";
import { html } from "./html.mjs";
import { items, prose } from "./prose.mjs";

/** @typedef {import("./facts.mjs").Facts} Facts */

/** Each hint holds the next, so they open only in order. @param {Facts} facts @param {string} source */
function hints(facts, source) {
  const all = items(facts, source);
  const name = (index) =>
    index + 1 < all.length
      ? `${facts.say("Hint", "힌트")} ${index + 1}/${all.length}`
      : facts.say("Last hint: the method", "마지막 힌트: 풀이 방법");
  const nested = all.reduceRight(
    (inner, hint, index) =>
      html`<details class="hint"><summary>${name(index)}</summary>${hint}${inner}</details>`,
    undefined,
  );
  return html`<p>${facts.say("Open one, and go back to your code if it gives you an idea.", "하나만 열어 보고, 감이 오면 바로 코드로 돌아가세요.")}</p>${nested}`;
}

/** The approaches that the prose does not take up, in the catalog's words. @param {Facts} facts @param {string[]} told */
function otherApproaches(facts, told) {
  const others = facts.problem.approaches.filter(({ id }) => !told.includes(id));
  const fold = ({ id, name, about }) =>
    html`<details class="other" id="approach-${id}"><summary>${facts.say(name)}</summary>
${costsLine(facts, id)}<p>${facts.say(about.idea)}</p><p>${facts.say(about.limits)}</p>${figure(facts, id)}${code(facts, id)}</details>`;
  const title = facts.say("Other ways that people try", "그 밖에 많이 시도하는 풀이");
  return others.length > 0 && html`<h3>${title}</h3>${others.map(fold)}`;
}

/** @param {Facts} facts */
function mistakes(facts) {
  const say = facts.say.bind(facts);
  const trap = ({ id, name, lesson, input, wrong }) => html`<article class="trap" id="trap-${id}">
<h3>${say(name)}</h3><p>${say(lesson)}</p><pre translate="no">${input}</pre>
<p class="costs">${wrong !== undefined && html`<span class="bad">${say("✕ Wrong", "✕ 오답")} <b translate="no">${wrong}</b></span> `}<span class="good">${say("✓ Right", "✓ 정답")} <b translate="no">${facts.answer(input)}</b></span>
<a href="${facts.link({ trap: id })}">${say("Watch this input", "그림으로 보기")}</a></p></article>`;
  const timeOut = ({ question, answer, approach, versus, recipe }) => html`<article class="trap">
<h3>${say(question)}</h3><p>${say(answer)}</p>
<p class="costs"><a href="${facts.link({ approach, versus, recipe, speed: "max", autoplay: "" })}">${say("Watch the race", "나란히 실행해 보기")}</a></p></article>`;
  return html`<p>${say("Each of these small inputs catches one mistake. Run your code on them.", "실수마다 작은 반례를 하나씩 붙였습니다. 내 코드에 넣어 보세요.")}</p>
${facts.problem.traps.map(trap)}${facts.problem.intro.questions.map(timeOut)}`;
}

/** @param {Facts} facts @param {string} approach */
function practice(facts, approach) {
  const invitation = facts.say(
    "Now you make the decisions. When the run ends, you can try a new input.",
    "이번에는 코드가 할 일을 직접 골라 보세요. 끝까지 풀면 새 입력으로 다시 할 수 있습니다.",
  );
  const input = facts.problem.teaching?.input.replaceAll("\n", " ");
  const scene = input ? `${approach} on ${input}` : approach;
  return html`<p>${invitation}</p>${figure(facts, scene, { quiz: true })}`;
}

/** @param {Facts} facts */
function check(facts) {
  const offer = facts.say(
    "Still failing? Paste your solution, and the checker looks for a small input that it gets wrong. Your code stays in your browser.",
    "아직 통과하지 못했나요? 풀이를 붙여 넣으면 그 코드가 틀리는 작은 반례를 찾아봅니다. 코드는 브라우저 밖으로 나가지 않습니다.",
  );
  return html`<p>${offer}</p><p><a class="button primary" href="${facts.link({ view: "check" })}">${facts.say("Paste my solution", "내 풀이 붙여 넣기")}</a></p>`;
}

/** @param {Facts} facts @param {Record<string, string>} sources */
export function sections(facts, sources) {
  const say = facts.say.bind(facts);
  const named = (block) =>
    [
      ...Object.values(sources)
        .join("\n")
        .matchAll(new RegExp(`^::${block} (\\S+)`, "gm")),
    ].map(([, id]) => id);
  const written = (id) => {
    if (!sources[id]) throw new Error(`There is no section "## ${id}".`);
    return prose(facts, sources[id]);
  };
  const open = (id, title, body) => html`<section id="${id}"><h2>${title}</h2>\n${body}</section>\n`;
  const folded = (id, title, body) =>
    html`<details class="part" id="${id}"><summary><h2>${title}</h2></summary>\n${body}</details>\n`;
  const solution = [written("solution"), otherApproaches(facts, named("approach"))];
  return [
    open("rules", say("The rules", "규칙 익히기"), written("rules")),
    open("hints", say("Hints", "힌트"), hints(facts, sources.hints)),
    html`<p class="warning">${say("From here on, the answer is given away.", "여기부터는 풀이가 나옵니다.")} <button type="button" class="button unfold">${say("Open it all", "모두 펼치기")}</button></p>\n`,
    folded(
      "first-idea",
      say("The first idea, and where it breaks", "처음 떠오르는 풀이와 그 한계"),
      written("first-idea"),
    ),
    folded("insight", say("The insight", "핵심 아이디어"), written("insight")),
    folded("solution", say("The solution", "풀이와 코드"), solution),
    facts.problem.hasPractice &&
      folded("practice", say("Practice", "연습 문제"), practice(facts, named("code")[0])),
    folded("mistakes", say("Common mistakes", "흔한 실수와 반례"), mistakes(facts)),
    open("check", say("Check your own code", "내 코드 검사하기"), check(facts)),
  ];
}
