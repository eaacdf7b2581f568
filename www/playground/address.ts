// Keeps the address and the view in step, both ways.
import { OMITTED, readLink, writeLink } from "../lib/link.ts";
import { recall, remember } from "../lib/storage.ts";
import type { App } from "./app.ts";

/** Browsers refuse a page that rewrites its address too often. */
const PAUSE_MS = 250;

/** `onWritten` learns whether the address had to leave the input out. */
export async function followAddress(app: App, onWritten: (omitted: boolean) => void): Promise<void> {
  let [writing, timer, isBehind, owesEntry] = [Promise.resolve(), 0, false, false];
  /** Counts the addresses that were opened, so that a late write cannot cover a newer one. */
  let opened = 0;
  let isOpening = false;
  /** The address as last opened or written. Back or a link changes it a moment before `hashchange` fires. */
  let knownHash = "";

  function write(asNewEntry: boolean): void {
    isBehind = false;
    // A damaged link stays in the address, for its owner to mend.
    if (isOpening || app.trouble?.code === "bad-link") return;
    const [link, since] = [
      writeLink({ ...app.view, at: app.player.error ? undefined : app.player.position }),
      opened,
    ];
    writing = writing.then(async () => {
      const { fragment, omitted } = await link;
      if (since !== opened || location.hash !== knownHash) return;
      if (location.hash !== `#${fragment}`)
        history[asNewEntry ? "pushState" : "replaceState"](null, "", `#${fragment}`);
      knownHash = location.hash;
      onWritten(omitted);
    });
  }

  function amend(): void {
    isBehind = true;
    if (timer || owesEntry) return;
    write(false);
    timer = setTimeout(() => {
      timer = 0;
      if (isBehind) amend();
    }, PAUSE_MS);
  }

  async function open(): Promise<void> {
    const turn = ++opened;
    isOpening = true;
    knownHash = location.hash;
    let { view, error } = await readLink(knownHash);
    if (turn !== opened) return;
    view.problem ??= recall("problem") ?? app.problem.id;
    const draft = app.drafts.get(view.problem);
    // A reload of one's own long input finds it among the drafts.
    const isOwn = view.omitted !== undefined && view.omitted === `${draft.input?.length}`;
    if (isOwn || !location.hash.includes("problem="))
      view = { ...(view.input === undefined && view.recipe === undefined && draft), ...view };
    app.trouble = error;
    if (view.omitted !== undefined && !isOwn) {
      const text = {
        en: `${OMITTED.en} This is the official example.`,
        ko: `${OMITTED.ko} 대신 공식 예제를 보여 드립니다.`,
      };
      app.trouble = Object.assign(new Error(text.en), { code: "bad-link", text });
    }
    const start = view.chart !== undefined && view.autoplay === undefined ? "end" : "0";
    app.open({ ...view, at: view.at ?? start, omitted: undefined }, "opened");
    isOpening = false;
  }

  app.onLeave = (visit) => {
    if (visit === "push" && isBehind && !owesEntry) write(false);
    owesEntry = visit !== "opened" && (owesEntry || visit === "push");
  };
  app.onSettled(() => {
    remember("problem", app.problem.id);
    if (!owesEntry) return amend();
    owesEntry = false;
    write(true);
  });
  app.player.addEventListener("stepchange", () => {
    if (!app.player.playing) return amend();
    // The frame that starts a step has the most to do already.
    isBehind = true;
    setTimeout(amend, 50);
  });
  addEventListener("hashchange", open);
  await open();
}
