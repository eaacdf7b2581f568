// The words of the editor's column, and of a run of the examples.
import type { Text } from "#engine";
import { grouped, text } from "../lib/words.ts";

const useBlock = text(
  "The test block below runs our tests on your computer.",
  "아래의 테스트 블록을 쓰면 내 컴퓨터에서 테스트할 수 있습니다.",
);

export const words = {
  intro: text(
    "Write or paste your solution. It runs only in this browser.",
    "풀이를 쓰거나 붙여 넣으세요. 이 브라우저 안에서만 실행합니다.",
  ),
  editor: text("Your solution", "내 풀이"),
  pasteHere: text("Paste your solution here", "여기에 풀이를 붙여 넣으세요"),
  language: text("Solution language", "풀이 언어"),
  check: text("Check", "검사하기"),
  stop: text("Stop", "중단"),
  keys: text(
    "Ctrl+Enter checks. Esc, then Tab, leaves the editor.",
    "Ctrl+Enter로 검사합니다. Esc 다음 Tab을 누르면 편집기를 벗어납니다.",
  ),
  runtimeSize: (name: string, size: string) =>
    text(
      `The first run downloads ${name} (up to ${size}).`,
      `처음 실행할 때 ${name} 실행 환경을 내려받습니다 (최대 ${size}).`,
    ),
  downloading: (name: string, loaded: string, total: string) =>
    text(
      `Downloading ${name}: ${loaded} of ${total}`,
      `${name} 실행 환경을 내려받는 중: ${loaded} / ${total}`,
    ),
  startingRuntime: (name: string) => text(`Starting ${name}…`, `${name} 실행 환경을 시작하는 중…`),
  starting: text("Starting…", "시작하는 중…"),
  stopped: text("Stopped. Your code is still here.", "중단했습니다. 코드는 그대로 있습니다."),
  empty: text("Write or paste your solution first.", "먼저 풀이를 쓰거나 붙여 넣어 주세요."),
  notBuilt: (name: string) =>
    text(
      `This copy of the site cannot run ${name}.`,
      `이 사이트에는 ${name} 실행 환경이 들어 있지 않습니다.`,
    ),
  orBlock: (reason: Text) => text(`${reason.en} ${useBlock.en}`, `${reason.ko} ${useBlock.ko}`),
  otherLanguage: text(
    "This language does not run in this page. Use the trap inputs below.",
    "이 언어는 페이지에서 실행할 수 없습니다. 아래의 함정 입력으로 확인하세요.",
  ),
  tidied: text(
    "We removed what copying had added: invisible characters, a Markdown fence or an extra indent. Submit the code as the editor now has it.",
    "복사할 때 딸려 온 보이지 않는 문자, 마크다운 기호, 불필요한 들여쓰기를 정리했습니다. 제출할 때는 지금 편집기에 있는 코드를 쓰세요.",
  ),
  broken: (reason: Text) =>
    text(`The check could not run. ${reason.en}`, `검사를 실행하지 못했습니다. ${reason.ko}`),
  unfinished: text("The check could not finish", "검사를 끝내지 못했습니다"),
  newer: (line: number, feature: string, version: string, known: Text) =>
    text(
      `Line ${grouped(line)}: ${feature} needs ${version} or later, so the judge may refuse it. ${known.en}`,
      `${grouped(line)}행의 ${feature}: ${version} 이상에서만 동작해 실제 채점에서는 오류가 날 수 있습니다. ${known.ko}`,
    ),
  notSaved: text(
    "This text is not saved: the browser's storage is blocked or full. Copy it before you close or reload the page.",
    "브라우저 저장 공간이 막혀 있거나 가득 차서 이 코드는 저장되지 않았습니다. 페이지를 닫거나 새로 고치기 전에 복사해 두세요.",
  ),
  openIn: (language: string) => text(`Open my ${language} code`, `내 ${language} 코드 열기`),
  otherDrafts: (count: number) =>
    text(
      count === 1 ? "Your other draft is kept too" : `Your ${count} other drafts are kept too`,
      `다른 코드 ${count}개도 보관하고 있습니다`,
    ),
  tooLong: (most: string) =>
    text(
      `That would make the code longer than ${most} characters, so it was not added.`,
      `코드는 ${most}자까지 넣을 수 있어, 이 내용은 넣지 않았습니다.`,
    ),

  otherProblem: (title: Text) =>
    text(
      `These parameters belong to another problem: ${title.en}.`,
      `매개변수를 보니 ‘${title.ko}’ 문제의 풀이 같습니다.`,
    ),
  checkThere: text("Try it on that problem", "그 문제로 검사하기"),

  runExamples: text("Run the examples", "예제 실행"),
  runs: text("Your code's results", "실행 결과"),
  runsRight: (right: number, all: number) =>
    text(`${grouped(right)} of ${grouped(all)} right`, `${grouped(all)}개 중 ${grouped(right)}개 정답`),
  andUnjudged: (score: Text, count: number) =>
    text(`${score.en}, ${grouped(count)} not judged`, `${score.ko}, ${grouped(count)}개 판정 불가`),
  noneJudged: text("Nothing could be judged", "판정할 수 없습니다"),
  closeRuns: text("Close the results", "실행 결과 닫기"),
  notRun: text("The code did not run", "코드를 실행하지 못했습니다"),
  runsStale: text("You have edited the code since this run.", "실행한 뒤에 코드가 바뀌었습니다."),
  runMarks: {
    right: text("Right", "정답"),
    wrong: text("Wrong", "오답"),
    unjudged: text("Not judged", "판정 불가"),
  },
  example: (number: number) => text(`Example ${number}`, `예제 ${number}`),
  typedCase: (number: number) => text(`My input ${grouped(number)}`, `내 입력 ${grouped(number)}`),
  stepOn: text("Line by line", "한 줄씩 보기"),
  stepOnCase: (name: Text) => text(`Line by line: ${name.en}`, `한 줄씩 보기: ${name.ko}`),
  ownInput: text("Try your own values", "직접 입력해 보기"),
  runOwn: text("Run these", "이 값으로 실행"),
};
