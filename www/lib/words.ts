import type { Text } from "#engine";

export type Lang = keyof Text;

/** The language for a tag such as `ko-KR`, or the browser's if there is none. */
export function langOf(tag?: string | null): Lang {
  return /^ko\b/i.test(tag || navigator.language) ? "ko" : "en";
}

export function text(en: string, ko: string): Text {
  return { en, ko };
}

export const grouped: (number: number) => string = new Intl.NumberFormat("en").format;

/** What the engine throws, and what the page throws like it. */
export interface Refusal extends Error {
  code: string;
  text: Text;
  field?: string;
  line?: number;
  column?: number;
}

/** What is wrong, and where in a text. */
export type Fault = Pick<Refusal, "text" | "line" | "column">;

export function refusal(code: string, field: string, words: Text): Refusal {
  return Object.assign(new Error(words.en), { code, field, text: words });
}

export function asRefusal(thrown: unknown): Refusal {
  if (thrown instanceof Error && "text" in thrown) return thrown as Refusal;
  return refusal(
    "unexpected",
    "",
    text(`Stepstones could not run here: ${thrown}`, `Stepstones를 실행하지 못했습니다: ${thrown}`),
  );
}

export function explain({ text, line, column }: Fault, lang: Lang): string {
  if (!line) return text[lang];
  const [down, across] = [grouped(line), grouped(column ?? 1)];
  return (lang === "ko" ? `${down}행 ${across}열: ` : `Line ${down}, column ${across}: `) + text[lang];
}
