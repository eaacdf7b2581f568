// The view's own words. A report's sentences come from the engine.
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
  progress: text("Progress", "진행 상황"),
  starting: text("Starting…", "시작하는 중…"),
  stopped: text("Stopped. Your code is still here.", "중단했습니다. 코드는 그대로 있습니다."),
  empty: text("Write or paste your solution first.", "먼저 풀이를 쓰거나 붙여 넣어 주세요."),
  notBuilt: (name: string) =>
    text(
      `This copy of the site cannot run ${name}.`,
      `이 사이트에는 ${name} 실행 환경이 들어 있지 않습니다.`,
    ),
  useBlock,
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
  stale: text("You have edited the code since this report.", "이 결과가 나온 뒤에 코드가 바뀌었습니다."),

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

  planHeading: text("What a check does", "이렇게 검사합니다"),
  plan: [
    [
      text("Looks for a wrong answer", "틀리는 입력을 찾습니다"),
      text(
        "Thousands of inputs within the official limits: the examples, tiny ones, random ones and extremes.",
        "공식 예제부터 아주 작은 입력, 무작위 입력, 경곗값까지 제한에 맞는 입력 수천 개를 넣어 봅니다.",
      ),
    ],
    [
      text("Shrinks it, so that you can watch it", "눈으로 따라갈 만큼 줄입니다"),
      text(
        "One click plays the failing input. A common mistake is named.",
        "줄인 반례는 바로 재생할 수 있고, 흔한 실수라면 원인도 알려 줍니다.",
      ),
    ],
    [
      text("Times a right solution", "답이 맞으면 속도를 잽니다"),
      text(
        "On the worst inputs, up to the official size, beside our own solution.",
        "최악의 입력을 공식 최대 크기까지 키우며 예시 풀이와 비교합니다.",
      ),
    ],
  ] as [Text, Text][],

  report: text("Report", "검사 결과"),
  returned: text("Your answer", "내 코드의 답"),
  expected: text("Right answer", "정답"),
  printed: text("Your code printed", "내 코드의 출력"),
  line: (line: number) => text(`Line ${grouped(line)}`, `${grouped(line)}행`),
  stoppedAt: text("It was running this line when we stopped it.", "중단했을 때 실행 중이던 줄입니다."),
  play: text("Play this input", "이 입력 재생하기"),
  step: text("Step through my code", "내 코드 한 줄씩 실행"),
  playMiniature: text("Play a short input of this kind", "같은 유형의 짧은 입력 재생하기"),
  copy: text("Copy", "복사"),
  copyOf: (name: string) => text(`Copy ${name}`, `${name} 복사`),
  copied: text("Copied", "복사됨"),
  notCopied: text("Blocked", "복사 실패"),
  forTheJudge: text(
    "Each value is written as the judge's “add a test case” form wants it.",
    "각 값은 프로그래머스의 ‘테스트 케이스 추가하기’에 그대로 붙여 넣을 수 있습니다.",
  ),
  cause: text("Likely cause", "유력한 원인"),
  causeBasis: text(
    "Your code's results matched this mistake on the inputs that we ran.",
    "실행해 본 입력에서는 내 코드가 이 실수를 했을 때와 같은 답을 냈습니다.",
  ),
  repair: text("The faulty line", "틀린 줄 찾기"),
  repairing: text("Looking for one small change that fixes it…", "한 곳만 고치면 통과하는지 찾는 중…"),
  stopRepair: text("Stop looking", "그만 찾기"),
  repairStopped: text("The search was stopped.", "찾기를 중단했습니다."),
  showChange: text("Show the change", "고친 내용 보기"),
  applyChange: text("Make this change and check again", "이렇게 고치고 다시 검사"),
  before: text("Before", "고치기 전"),
  after: text("After", "고친 뒤"),
  speed: text("Time against input size", "입력 크기에 따른 실행 시간"),
  yours: text("Your code", "내 코드"),
  ours: text("Our solution", "예시 풀이"),
  tallies: text("Right answers, of the inputs tried", "시도한 입력 중 맞힌 개수"),

  blockHeading: text(
    "Java or C++? Run our tests on your computer",
    "Java나 C++라면: 내 컴퓨터에서 테스트하기",
  ),
  blockIntro: text(
    "Paste this block under your code, as you keep it, and run the command. If your Java is in the editor above, the command fits its package and file name. The block prints the smallest case that fails; paste that into the input in Watch to play it.",
    "내 코드는 그대로 두고 그 아래에 이 블록을 붙여 넣은 뒤 명령을 실행하세요. 위 편집기에 Java 코드를 넣으면 패키지와 파일 이름에 맞는 명령이 나옵니다. 틀리는 가장 작은 케이스가 출력되며, 그 내용을 ‘풀이 보기’의 입력란에 붙여 넣으면 재생할 수 있습니다.",
  ),
  block: text("Test block", "테스트 블록"),

  quizHeading: text(
    "Any language, or on a phone? Try the trap inputs",
    "다른 언어나 휴대폰이라면: 함정 입력으로 확인하기",
  ),
  quizIntro: text(
    "Add these to the judge's test cases, run your code, and type what it returned. Type “error” if it gave no answer.",
    "아래 입력을 테스트 케이스로 추가해 실행한 뒤, 내 코드가 반환한 값을 적어 주세요. 답이 나오지 않았다면 ‘오류’라고 적으세요.",
  ),
  quizResult: (number: number) => text(`Your result for trap ${number}`, `${number}번 함정에서 나온 값`),
  quizPlay: (number: number) => text(`Watch trap ${number}`, `${number}번 함정 보기`),
  marks: {
    blank: text("", ""),
    right: text("✓ Right", "✓ 정답"),
    wrong: text("✗ Wrong", "✗ 오답"),
    unreadable: text("Type numbers, or “error”", "숫자나 ‘오류’를 적어 주세요"),
  },
  quizBasis: text(
    "This mistake gives every result that you typed.",
    "적어 주신 결과가 모두 이 실수를 했을 때와 같습니다.",
  ),
  quizSeveral: text(
    "Several mistakes give these results. Fill in more inputs to tell them apart.",
    "이런 결과가 나오는 실수는 여러 가지입니다. 다른 입력의 결과도 적으면 좁힐 수 있습니다.",
  ),
  quizUnknown: text(
    "No mistake that we know gives these results. Watch a wrong input to see where your code parts from it.",
    "알려진 실수 중에는 이 결과와 맞는 것이 없습니다. 틀린 입력을 재생해 내 코드와 어디서 달라지는지 살펴보세요.",
  ),
  quizClear: text(
    "Your code avoids all of these traps. Other inputs, or large ones, may still break it.",
    "이 함정은 모두 피했습니다. 다만 다른 입력이나 큰 입력에서는 틀릴 수 있습니다.",
  ),
};
