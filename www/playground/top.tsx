// What the site is, the problem's menu, and its four places. scripts/lib/lessons/top.mjs writes the same for a lesson.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { choose, goTo, type Place, place, problem, problems, say, setProblem } from "#store";
import { finds } from "../lib/search.ts";
import { ShareButton } from "../publish/button.tsx";
import { Button, Icon } from "../ui/controls.tsx";
import { Menu, MenuItem } from "../ui/menu.tsx";
import words from "../ui/top.json";
import { lessonAddress } from "./lesson.ts";

function Problems(): VNode {
  const query = useSignal("");
  const found = problems.filter(({ title, intro }) => finds(query.value, title.en + title.ko, intro.lesson));
  return (
    <>
      <input
        type="search"
        aria-label={say(words.search)}
        placeholder={say(words.search)}
        onInput={(event) => {
          query.value = event.currentTarget.value;
        }}
      />
      {found.map(({ id, title, intro }) => (
        <MenuItem
          key={id}
          name={say(title)}
          aside={intro.lesson}
          isChosen={id === problem.value.id}
          choose={() => setProblem(id)}
        />
      ))}
      <p role="status">{found.length === 0 && say(words.noMatch)}</p>
    </>
  );
}

/** A plain press keeps the input on show. The address is for a new tab. */
function PlaceLink({ to }: { to: Place }): VNode | null {
  const href = to === "learn" ? lessonAddress() : `#problem=${problem.value.id}&view=${to}`;
  const go = (event: MouseEvent): void => {
    if (to === "learn" || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(to);
  };
  return href ? (
    <a href={href} aria-current={to === place.value ? "page" : undefined} onClick={go}>
      <span>{say(words.places[to].name)}</span>
      <small aria-hidden="true">{say(words.places[to].offer)}</small>
    </a>
  ) : null;
}

export function Top(): VNode {
  const [title, otherLang] = [say(problem.value.title), say("ko", "en")];
  return (
    <header class="top">
      <p class="brand" translate={false}>
        <Icon path={words.logo} />
        <span>Stepstones</span>
      </p>
      <p class="tagline">{say(words.tagline)}</p>
      <div class="actions">
        <ShareButton />
        <Button look="quiet" lang={otherLang} onClick={() => choose("lang", otherLang)}>
          {say("한국어", "English")}
        </Button>
      </div>
      <Menu isTitle label={`${say(words.problem)}: ${title}`} face={title}>
        <Problems />
      </Menu>
      <nav class="places" aria-label={title}>
        {(Object.keys(words.places) as Place[]).map((to) => (
          <PlaceLink key={to} to={to} />
        ))}
      </nav>
    </header>
  );
}
