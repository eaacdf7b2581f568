// The GIF: its preview, and the making of it with progress and cancel.
import type { Film } from "#engine";
import { fill, h, icon, label } from "../lib/dom.ts";
import { asRefusal } from "../lib/words.ts";
import { encode } from "./encode.ts";
import { action, type Desk, DOWNLOAD, type Output, obstacle, save } from "./parts.ts";
import type { Share } from "./share.ts";
import { canvasFor, imageFields } from "./stills.ts";

const PLAY = "M8 5v14l11-7z";
const PAUSE = "M8 5v14M16 5v14";

function refused(share: Share, thrown: unknown): Output {
  const { code, text } = asRefusal(thrown);
  const { say, first } = share;
  if (code !== "too-long") return obstacle(say(text));
  const reach = share.stage.filmReach(first, share.settings.pace);
  return obstacle(
    say(text),
    action(undefined, say("Skim it", "간추려 담기"), () => share.setPace("skim")),
    action(undefined, say("Shorten it", "범위 줄이기"), () => share.setRange(first, reach)),
  );
}

/** Plays the very frames that the file will hold. */
function projector(
  { share, signal }: Desk,
  film: Film,
  context: CanvasRenderingContext2D,
): { toggle: HTMLElement; run(plays: boolean): void } {
  const { delays } = film;
  let [frame, timer] = [0, 0];
  const toggle = h("button", { type: "button", className: "button toggle", onclick: () => run(!timer) });
  function show(): void {
    film.paint(share.stage, context, frame);
    timer = setTimeout(
      () => {
        frame = (frame + 1) % delays.length;
        show();
      },
      (delays[frame] ?? 0) * 10,
    );
  }
  function run(plays: boolean): void {
    clearTimeout(timer);
    timer = 0;
    if (plays) show();
    else film.paint(share.stage, context, frame);
    fill(toggle, icon(plays ? PAUSE : PLAY));
    label(
      toggle,
      plays
        ? share.say("Stop the preview", "미리 보기 멈춤")
        : share.say("Start the preview", "미리 보기 재생"),
    );
  }
  signal.addEventListener("abort", () => clearTimeout(timer));
  run(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  return { toggle, run };
}

export async function gif(desk: Desk): Promise<Output> {
  const { share, signal, tell } = desk;
  const { say, stage } = share;
  let film: Film;
  try {
    film = stage.film(share.style(), share.first, share.last, share.settings.pace);
  } catch (thrown) {
    return refused(share, thrown);
  }
  const [context, file] = [canvasFor(desk, film), share.fileName(".gif")];
  const { toggle, run } = projector(desk, film, context);
  const progress = h("progress", { hidden: true, ariaLabel: say("Making the GIF", "GIF 만드는 중") });
  const name = say("Download GIF", "GIF 내려받기");
  let job: AbortController | undefined;
  let made: Blob | undefined;

  function showBusy(isBusy: boolean): void {
    [progress.hidden, toggle.hidden, progress.value] = [!isBusy, isBusy, 0];
    fill(download, !isBusy && icon(DOWNLOAD), isBusy ? say("Cancel", "취소") : name);
    download.classList.toggle("busy", isBusy);
  }

  async function make(): Promise<void> {
    job = new AbortController();
    run(false);
    showBusy(true);
    tell(say("Making the GIF…", "GIF를 만드는 중…"));
    try {
      made = await encode(stage, film, context, job.signal, (value) => Object.assign(progress, { value }));
      if (made) save(desk, made, file);
      else tell(say("Cancelled.", "취소했습니다."));
    } catch (thrown) {
      tell(say(asRefusal(thrown).text), true);
    }
    job = undefined;
    showBusy(false);
    if (!signal.aborted) run(false);
  }

  const download = action(DOWNLOAD, name, () => {
    if (job) job.abort();
    else if (made) save(desk, made, file);
    else void make();
  });
  signal.addEventListener("abort", () => {
    job?.abort();
    film.free();
  });
  const seconds = Math.round(film.delays.reduce((sum, delay) => sum + delay) / 100);
  return {
    preview: h("div", { className: "film" }, context.canvas, toggle),
    facts: `${film.width} × ${film.height} · ${say(`${seconds} s`, `${seconds}초`)}`,
    actions: [download, progress],
    fields: await imageFields(desk, film.alt, file, share.first),
  };
}
