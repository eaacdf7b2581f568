// Classic scripts on demand, which a page opened from disk can load too.
import type { Text } from "#engine";
import { asRefusal, type Refusal, refusal, text } from "./words.ts";

/** Tells whether a script offered what it should. To throw is to say no. */
type Test = (offered: unknown) => boolean | Promise<boolean>;

const loading = new Map<string, Promise<unknown>>();
const failed = new Set<string>();

/**
 * What the script at `src` offers. A network's sign-in page answers 200 too, so an offer must pass `isRight`.
 * A failure throws a refusal that names the file, and the next call fetches it past every cache.
 */
export function load<Offer>(src: string, isRight: Test = (offered) => offered !== undefined): Promise<Offer> {
  const offered =
    loading.get(src) ??
    run(src, isRight).catch((thrown) => {
      loading.delete(src);
      failed.add(src);
      throw thrown;
    });
  loading.set(src, offered);
  return offered as Promise<Offer>;
}

async function run(src: string, isRight: Test): Promise<unknown> {
  const script = document.createElement("script");
  script.src = failed.has(src) ? `${src}?retry=${Date.now()}` : src;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(unreachable(src));
    document.head.append(script);
  });
  const { offer: offered, release = RELEASE } = script as { offer?: unknown; release?: string };
  if (release !== RELEASE) {
    // A cache may only have kept an older one.
    if (failed.has(src)) throw newVersion();
    failed.add(src);
    return run(src, isRight);
  }
  const passes = await Promise.resolve(offered)
    .then(isRight)
    .catch(() => false);
  if (!passes) throw wrongFile(src);
  return offered;
}

/** Hands a value to the `load` that asked for the running script, which must be of the same release. */
export function offer(value: unknown, suitsAnyRelease = false): void {
  Object.assign(document.currentScript ?? {}, {
    offer: value,
    release: suitsAnyRelease ? undefined : RELEASE,
  });
}

export function newVersion(): Refusal {
  return refusal(
    "new-version",
    "",
    text(
      "Stepstones has a new version. Reload the page to go on: your saved drafts and figures stay.",
      "Stepstones의 새 버전이 나왔습니다. 페이지를 새로 고쳐 주세요. 저장된 입력, 코드, 그림은 그대로 남습니다.",
    ),
  );
}

/** A reload alone may take the page's script and styles from the cache. */
async function reload(): Promise<void> {
  const files = ["playground.js", "playground.css"];
  await Promise.allSettled(files.map(async (file) => (await fetch(file, { cache: "reload" })).blob()));
  location.reload();
}

/** What to offer after a download has failed. */
export function wayOn(
  thrown: unknown,
  retry: () => unknown,
  label = text("Try again", "다시 시도"),
): { label: Text; take(): void } {
  const isOutdated = asRefusal(thrown).code === "new-version";
  return isOutdated ? { label: text("Reload", "새로 고침"), take: reload } : { label, take: retry };
}

export function unreachable(file: string): Refusal {
  return refusal(
    "offline",
    "",
    text(
      `${file} could not be downloaded. Are you offline?`,
      `${file} 파일을 받지 못했습니다. 인터넷 연결을 확인해 주세요.`,
    ),
  );
}

export function wrongFile(file: string): Refusal {
  return refusal(
    "bad-download",
    "",
    text(
      `What arrived as ${file} is not that file. Does this network need you to sign in?`,
      `${file} 파일 대신 다른 내용이 왔습니다. 로그인이 필요한 와이파이인지 확인해 주세요.`,
    ),
  );
}
