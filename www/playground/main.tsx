import "../player/on-demand.ts";
import * as signals from "@preact/signals";
import * as preact from "preact";
import * as hooks from "preact/hooks";
import * as jsx from "preact/jsx-runtime";
import * as store from "#store";
import { offer } from "../lib/load.ts";
import { loadEngine } from "../lib/player.ts";
import { asRefusal, explain, langOf } from "../lib/words.ts";
import { Page } from "./page.tsx";
import { takeDroppedFiles } from "./typing.ts";

// The parts that load on demand import these from here: see `bundlePart` in scripts/lib/bundle.mjs.
offer({
  "#store": store,
  "@preact/signals": signals,
  preact,
  "preact/hooks": hooks,
  "preact/jsx-runtime": jsx,
});

function draw(page: preact.VNode): void {
  document.body.replaceChildren();
  preact.render(page, document.body);
}

function followStore(): void {
  const root = document.documentElement;
  [root.lang, root.dataset.theme] = [store.lang.value, store.isDark.value ? "dark" : "light"];
  document.title = `${store.say(store.problem.value.title)} · Stepstones`;
}

async function start(): Promise<void> {
  await loadEngine();
  await store.startStore();
  signals.effect(followStore);
  takeDroppedFiles();
  // The page is laid out unseen, so that nothing moves once it shows.
  document.body.className = "loading";
  draw(<Page />);
  await store.player.ready;
}

start()
  .catch((thrown) => draw(<p role="alert">{explain(asRefusal(thrown), langOf())}</p>))
  .finally(() => document.body.classList.remove("loading"));
