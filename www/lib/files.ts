// A user's files, in and out.
import { h } from "./dom.ts";
import { refusal, text } from "./words.ts";

/** What a file's bytes become where they are not UTF-8. */
export const GARBLED = "\ufffd";
export const NOT_UTF8 = text(
  `Some letters show as ${GARBLED}, because their file is not UTF-8. Save it as UTF-8, and open it again.`,
  `파일이 UTF-8이 아니어서 일부 글자가 깨졌습니다(${GARBLED}). UTF-8로 저장한 뒤 다시 열어 주세요.`,
);

/** Unlike `file.text()`, this follows a byte order mark. Throws a refusal that names the file. */
export function readFile(file: File, megabytes: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const refuse = (en: string, ko: string) =>
      reject(refusal("bad-file", "input", text(`${file.name} ${en}`, `${file.name}: ${ko}`)));
    const reader = new FileReader();
    reader.onload = () => {
      const read = reader.result as string;
      if (read.includes("\0")) refuse("is not a text in UTF-8.", "UTF-8 텍스트 파일이 아닙니다.");
      else resolve(read);
    };
    reader.onerror = () => refuse("could not be read.", "파일을 읽지 못했습니다.");
    if (file.size <= megabytes * 2 ** 20) reader.readAsText(file);
    else refuse(`is larger than ${megabytes} MB, the limit here.`, `한도인 ${megabytes} MB보다 큽니다.`);
  });
}

export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  h("a", { href, download: file.name }).click();
  // Safari reads the address only once its reader has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
