/** The consonants of Hangul as they end a syllable, and the same ones as they start one. */
const FINALS =
  "\u11a8\u11a9\u11ab\u11ae\u11af\u11b7\u11b8\u11ba\u11bb\u11bc\u11bd\u11be\u11bf\u11c0\u11c1\u11c2";
const INITIALS = "ㄱㄲㄴㄷㄹㅁㅂㅅㅆㅇㅈㅊㅋㅌㅍㅎ".normalize("NFKD");

/** Korean is compared letter by letter, since a keyboard shows 홑 on the way to 호텔. */
const plain = (text: string): string =>
  [...text.normalize("NFKD").toLowerCase()]
    .map((letter) => INITIALS[FINALS.indexOf(letter)] ?? letter)
    .join("");

/** Posts put these before a title. */
const SOURCES = /카카오|프로그래머스|kakao|programmers/gi;

/** Whether `query` finds a problem: by its titles, their Korean initials, or its number, even in a pasted address. */
export function finds(query: string, titles: string, lesson: number | string): boolean {
  const initials = [...titles.normalize("NFD")].filter((letter) => INITIALS.includes(letter)).join("");
  const known = plain(`${titles}/${initials}/${lesson}`).replace(/\s/g, "");
  const words = plain(query.replace(SOURCES, " ")).match(/[\p{L}\p{N}]+/gu) ?? [];
  return query.match(/\d+/g)?.includes(`${lesson}`) || words.every((word) => known.includes(word));
}
