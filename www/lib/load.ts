// Loads the site's files on demand, and says why one did not come.
import type { Text } from "#engine";
import { asRefusal, type Refusal, refusal, text } from "./words.ts";

/** `path` holds a hash of the content. */
export interface SiteFile {
  path: string;
  size: number;
}

/** Tells whether a script offered what it should. To throw is to say no. */
type Test = (offered: unknown) => boolean | Promise<boolean>;

const loading = new Map<string, Promise<unknown>>();
const failed = new Set<string>();

/** The build writes the files of a page's release into the page, as JSON. */
const fileList = (): string => document.getElementById("files")?.textContent ?? "";

export const siteFile = (name: string): SiteFile => JSON.parse(fileList())[name];

const pastCaches = (path: string): string => `${path}${path.includes("?") ? "&" : "?"}retry=${Date.now()}`;

/** What the script `name` offers. A network's sign-in page answers 200 too, so an offer must pass `isRight`. */
export function load<Offer>(
  name: string,
  isRight: Test = (offered) => offered !== undefined,
): Promise<Offer> {
  const offered =
    loading.get(name) ??
    attempt(name, async (addressOf) => {
      const offered = await run(name, addressOf(siteFile(name).path));
      const passes = await Promise.resolve(offered)
        .then(isRight)
        .catch(() => false);
      if (!passes) throw wrongFile(name);
      return offered;
    });
  loading.set(name, offered);
  offered.catch(() => loading.delete(name));
  return offered as Promise<Offer>;
}

/** Scripts are classic ones, since a page opened from disk can neither import a module nor fetch. */
function run(name: string, src: string): Promise<unknown> {
  const script = Object.assign(document.createElement("script"), { src });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(offerOf(script));
    script.onerror = () => reject(unreachable(name));
    document.head.append(script);
  });
}

/** Hands a value to whoever loaded the running script. */
export function offer(value: unknown): void {
  Object.assign(document.currentScript ?? {}, { offer: value });
}

export const offerOf = (script: Element | null): unknown => (script as { offer?: unknown } | null)?.offer;

/**
 * Runs the download `name`. After a failure `addressOf` leads past every cache, which may have kept a wrong answer.
 * Files also go missing when the site is published anew, and then that is the reason given.
 */
export async function attempt<Result>(
  name: string,
  download: (addressOf: (path: string) => string) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  try {
    return await download((path) => (failed.has(name) ? pastCaches(path) : path));
  } catch (thrown) {
    signal?.throwIfAborted();
    failed.add(name);
    const latest = await run("files.js", pastCaches("files.js")).catch(() => undefined);
    throw latest && JSON.stringify(latest) !== fileList() ? newVersion() : thrown;
  }
}

function newVersion(): Refusal {
  return refusal(
    "new-version",
    "",
    text(
      "Stepstones has a new version. Reload the page to go on: your saved drafts and figures stay.",
      "Stepstones의 새 버전이 나왔습니다. 페이지를 새로 고쳐 주세요. 저장된 입력, 코드, 그림은 그대로 남습니다.",
    ),
  );
}

export const isNewVersion = (thrown: unknown): boolean => asRefusal(thrown).code === "new-version";

/** What to offer after a download has failed. */
export function wayOn(
  thrown: unknown,
  retry: () => unknown,
  label = text("Try again", "다시 시도"),
): { label: Text; take(): void } {
  return isNewVersion(thrown)
    ? { label: text("Reload", "새로 고침"), take: () => location.reload() }
    : { label, take: retry };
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
      `${file} 파일 대신 엉뚱한 내용을 받았습니다. 로그인이 필요한 와이파이인지 확인해 주세요.`,
    ),
  );
}
