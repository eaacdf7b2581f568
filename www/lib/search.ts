const FIRST_FINAL = 0x11a8;
/** The keys that type each consonant that can end a Korean syllable, in Unicode's order. */
const FINALS =
  "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
    .normalize("NFKD")
    .split(" ");

/** Korean is compared key by key, since a keyboard shows 홑 on the way to 호텔. */
const plain = (text: string): string =>
  [...text.normalize("NFKD").toLowerCase()]
    .map((letter) => FINALS[letter.charCodeAt(0) - FIRST_FINAL] ?? letter)
    .join("");

/** Posts put these before a title. */
const SOURCES = /카카오|프로그래머스|kakao|programmers/gi;

/** Whether `query` finds a problem: by its titles, their Korean initials, or its number, even in a pasted address. */
export function finds(query: string, titles: string, lesson: number | string): boolean {
  const initials = titles.normalize("NFD").replace(/[^\u1100-\u1112]/g, "");
  const known = plain(`${titles}/${initials}/${lesson}`).replace(/\s/g, "");
  const words = plain(query.replace(SOURCES, " ")).match(/[\p{L}\p{N}]+/gu) ?? [];
  return query.match(/\d+/g)?.includes(`${lesson}`) || words.every((word) => known.includes(word));
}
