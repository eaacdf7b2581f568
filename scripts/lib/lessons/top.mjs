// The top of a lesson. It is www/playground/top.tsx as plain HTML, with the same words and styles.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.mjs";
import { html, raw } from "./html.mjs";

const words = JSON.parse(readFileSync(join(root, "www/ui/top.json"), "utf8"));

/** @param {import("./facts.mjs").Facts} facts @param {any[]} problems */
export function top(facts, problems) {
  const { problem } = facts;
  const say = facts.say.bind(facts);
  const other = say("ko", "en");
  const current = (isCurrent) => isCurrent && raw(' aria-current="page"');
  const item = ({ id, title, intro }) =>
    html`<a href="${id}.html" data-titles="${title.en + title.ko}" data-lesson="${intro.lesson}"${current(id === problem.id)}>${say(title)} <small>${intro.lesson}</small></a>`;
  const addressOf = (to) => (to === "learn" ? `${problem.id}.html` : facts.link({ view: to }));
  const place = ([to, { name, offer }]) =>
    html`<a href="${addressOf(to)}"${current(to === "learn")}><span>${say(name)}</span><small aria-hidden="true">${say(offer)}</small></a>`;
  return html`<header class="top">
<p class="brand" translate="no"><svg viewBox="0 0 24 24" aria-hidden="true"><path d="${words.logo}"/></svg><span>Stepstones</span></p>
<p class="tagline">${say(words.tagline)}</p>
<div class="actions"><a href="../${other}/${problem.id}.html" lang="${other}" hreflang="${other}">${say("한국어", "English")}</a></div>
<details class="menu problems"><summary class="opener"><h1>${say(problem.title)}</h1></summary>
<div class="panel"><input type="search" aria-label="${say(words.search)}" placeholder="${say(words.search)}">${problems.map(item)}<p role="status" hidden>${say(words.noMatch)}</p></div></details>
<nav class="places" aria-label="${say(problem.title)}">${Object.entries(words.places).map(place)}</nav>
</header>`;
}
