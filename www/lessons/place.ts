// Where the reader is: where a link leads, or where they were before a reload or Back.
import { recall, remember } from "../lib/storage.ts";
import { players, runOf, setRun, showRun } from "./figures.ts";
import { folds, unfoldTo } from "./folds.ts";

const KEY = `lesson.${location.pathname}`;

interface Place {
  hash: string;
  open: boolean[];
  /** Each figure's run, as a query. */
  runs: string[];
  scroll: number;
}

/** The fragment is an element's id, and then perhaps a run: `#approach-deque&input=…&at=4`. */
function followLink(): void {
  const [id = "", ...run] = location.hash.slice(1).split("&");
  const target = document.getElementById(id);
  if (!target) return;
  const figure = showRun(target, new URLSearchParams(run.join("&")));
  for (const shown of [target, figure ?? target]) unfoldTo(shown);
  target.scrollIntoView();
  figure?.scrollIntoView({ block: "nearest" });
}

function keep(): void {
  const runs = players().map((player) => `${runOf(player)}`);
  const place: Place = { hash: location.hash, open: folds().map((fold) => fold.open), runs, scroll: scrollY };
  remember(KEY, JSON.stringify(place), "sessionStorage");
}

function restore({ hash, open, runs, scroll }: Place): void {
  // Back may lead to another visit, and a new release may have other parts.
  if (hash !== location.hash || open.length !== folds().length || runs.length !== players().length) return;
  folds().forEach((fold, index) => void fold.toggleAttribute("open", open[index]));
  players().forEach((player, index) => void setRun(player, new URLSearchParams(runs[index])));
  scrollTo(0, scroll);
}

export function wirePlace(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const kept = visit?.type !== "navigate" && recall(KEY, "sessionStorage");
  followLink();
  if (kept) restore(JSON.parse(kept));
  addEventListener("hashchange", followLink);
  addEventListener("pagehide", keep);
  // A phone may drop a hidden page, and load it again later.
  addEventListener("visibilitychange", keep);
}
