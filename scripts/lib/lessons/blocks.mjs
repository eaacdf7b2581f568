// The figures, listings and tables of a lesson. Each takes the facts, and the rest of its `::name` line.
import hljs from "highlight.js/lib/common";
import { html, raw } from "./html.mjs";

/** @typedef {import("./facts.mjs").Facts} Facts */

/** A player over its own still picture, in a box of a fixed height. @param {Facts} facts @param {string} scene */
export function figure(facts, scene, { quiz = false, stopsShort = false } = {}) {
  const { view, lastButOne, name, caption, light, dark } = facts.still(scene);
  const link = facts.link({ ...view, ...(quiz && { quiz: "" }) });
  const run = new URLSearchParams({ input: view.input, at: view.at, ...(stopsShort && { to: lastButOne }) });
  const back = facts.say("Back to the lesson's example", "해설의 예제로 돌아가기");
  const onward = quiz
    ? facts.say("Practise another approach or input", "다른 풀이나 입력으로 연습하기")
    : facts.say("Open this step in the playground", "이 단계에서 입력 바꿔 보기");
  return html`<figure class="live${quiz && " practice"}" data-run="${`${run}`}">
<div class="frame">
<div class="still"><div class="light">${raw(light)}</div><div class="dark">${raw(dark)}</div><p>${caption}</p></div>
<stepstones-player fit problem="${facts.problem.id}" approach="${view.approach}" input="${view.input}" at="${view.at}"${stopsShort && html` to="${lastButOne}"`}${quiz && " quiz"}></stepstones-player>
</div>
<figcaption><button type="button" class="button" hidden>${back}</button><a href="${link}" title="${name}">${onward}</a></figcaption>
</figure>`;
}

/** A run's last step says why its answer is right, which the rules must not. @param {Facts} facts @param {string} scene */
function teaser(facts, scene) {
  return figure(facts, scene, { stopsShort: true });
}

/** @param {Facts} facts @param {string} id */
function handsOn({ engine, problem, lang }, id) {
  return html`<div class="hands-on">${raw(engine.figureMarkup(problem.id, id, lang))}</div>`;
}

/** An input to solve by hand. @param {Facts} facts @param {string} input */
function exercise(facts, input) {
  const say = facts.say.bind(facts);
  return html`<form class="exercise" data-right="${say("✓ That's it.", "✓ 맞습니다.")}" data-wrong="${say("✕ Not yet. Try again, or open the answer.", "✕ 아닙니다. 다시 풀어 보거나 정답을 열어 보세요.")}">
<pre translate="no">${facts.text(input)}</pre>
<div class="reply"><label>${say("Your answer", "내 답")} <input autocomplete="off" translate="no" required></label><button class="button">${say("Check", "확인")}</button></div>
<p role="status"></p>
<details><summary>${say("Answer", "정답 보기")}</summary><code translate="no">${facts.answer(input)}</code></details>
</form>`;
}

/** @param {Facts} facts @param {string} id */
export function costsLine(facts, id) {
  const { time, memory } = facts.approach(id).about;
  return html`<p class="costs"><span>${facts.say("Time", "시간")} <b translate="no">${time}</b></span> <span>${facts.say("Memory", "메모리")} <b translate="no">${memory}</b></span></p>`;
}

/** @param {Facts} facts @param {string} id */
function approach(facts, id) {
  return html`<h3 id="approach-${id}">${facts.say(facts.approach(id).name)}</h3>${costsLine(facts, id)}`;
}

/** Radio buttons choose the language, so that it works with no script. @param {Facts} facts @param {string} id */
export function code(facts, id) {
  const tabs = facts.listings(id).map(
    ({ id: language, name, code }, index) =>
      html`<input type="radio" name="code-${id}" id="code-${id}-${language}" value="${language}"${index === 0 && " checked"}><label for="code-${id}-${language}" translate="no">${name}</label>
<pre tabindex="0" translate="no"><code>${raw(hljs.highlight(code, { language }).value)}</code></pre>`,
  );
  const name = `${facts.say(facts.approach(id).name)}: ${facts.say("code", "코드")}`;
  return html`<div class="listing" role="group" aria-label="${name}">${tabs}
<button type="button" class="copy" aria-live="polite" data-done="${facts.say("Copied", "복사됨")}" data-failed="${facts.say("Selected", "선택됨")}">${facts.say("Copy", "복사")}</button></div>`;
}

/** @param {Facts} facts @param {string} line Such as `wide 10 100 for windows deque`. */
function costs(facts, line) {
  const [[generator, ...sizes], approaches] = line.split(" for ").map((part) => part.split(" "));
  const kind = facts.say(facts.generator(generator).name);
  const row = (size) =>
    html`<tr><th scope="row">${facts.count(Number(size))}</th>${approaches.map((id) => html`<td>${facts.count(facts.operations(id, `${generator}:${size}:1`))}</td>`)}</tr>`;
  const [first, second] = approaches;
  const recipe = `${generator}:${facts.generator(generator).officialSize}:1`;
  const race = facts.link({ approach: first, versus: second, recipe, speed: "max", autoplay: "" });
  return html`<table class="numbers"><caption>${facts.say("Operations counted", "실제로 센 연산 횟수")} · ${kind}</caption>
<thead><tr><th scope="col">${facts.say("Size", "크기")}</th>${approaches.map((id) => html`<th scope="col">${facts.say(facts.approach(id).name)}</th>`)}</tr></thead>
<tbody>${sizes.map(row)}</tbody></table>
${second && html`<p class="aside"><a href="${race}">${facts.say("Race them at the judge's full size", "최대 크기에서 나란히 실행해 보기")}</a></p>`}`;
}

export const BLOCKS = { figure, teaser, "hands-on": handsOn, try: exercise, approach, code, costs };
