// The order of an unordered container is the library's own choice, and ours is not the judge's.
import type { Text } from "#engine";
import { lineAt } from "../compiled/grammar.ts";
import { bare } from "./tokens.ts";

/** A note on the first place where the code goes through one. */
export function hashOrder(source: string): Text[] {
  const code = bare(source);
  const declarations = code.matchAll(/\bunordered_(?:multi)?(?:map|set)\s*<[^;(){}]*?>[\s&]*(\w+)/g);
  const names = [...declarations].map(([, name]) => name).join("|");
  const walk = new RegExp(`[^:]:\\s*(${names})\\s*\\)|\\b(${names})\\.c?begin\\(`).exec(code);
  if (!names || !walk) return [];
  const [line, name] = [lineAt(code, walk.index), walk[1] ?? walk[2]];
  return [
    {
      en: `Line ${line} goes through ${name}, whose order here is not the one that g++ gives. If your answer depends on that order, it went unchecked: use the test block.`,
      ko: `${line}번째 줄에서 순회하는 ${name}의 순서는 이 페이지와 g++에서 서로 다릅니다. 답이 그 순서에 따라 달라진다면 여기서는 확인할 수 없으니 테스트 블록을 쓰세요.`,
    },
  ];
}
