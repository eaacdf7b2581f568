// The words of the report, and of the folds under it. What a check found is worded by the engine.
import type { Text } from "#engine";
import { grouped, text } from "../lib/words.ts";

export const words = {
  planHeading: text("What a check does", "이렇게 검사합니다"),
  plan: [
    [
      text("Correctness: looks for a wrong answer", "정확성: 틀리는 입력을 찾습니다"),
      text(
        "Thousands of inputs within the official limits. One that fails is shrunk until you can watch it.",
        "제한에 맞는 입력 수천 개를 넣어 보고, 틀리는 입력은 눈으로 따라갈 만큼 줄입니다.",
      ),
    ],
    [
      text("Efficiency: sees how the work grows", "효율성: 작업량이 얼마나 빨리 늘어나는지 봅니다"),
      text(
        "On the worst kinds of input, at one size after another.",
        "가장 까다로운 유형의 입력을 조금씩 키워 가며 잽니다.",
      ),
    ],
    [
      text("Shows the next step", "다음에 할 일을 알려 줍니다"),
      text(
        "The line to look at and a hint, or the way to the judge.",
        "살펴볼 줄과 힌트를 보여 주고, 통과하면 제출로 이어 줍니다.",
      ),
    ],
  ] as [Text, Text][],

  report: text("Report", "검사 결과"),
  progress: text("Progress", "진행 상황"),
  stale: text("You have edited the code since this report.", "이 결과가 나온 뒤에 코드가 바뀌었습니다."),
  correctness: text("Correctness", "정확성"),
  efficiency: text("Efficiency", "효율성"),
  grades: {
    passed: text("Passed", "통과"),
    failed: text("Failed", "실패"),
    unknown: text("Unknown", "알 수 없음"),
  },
  underWay: text("checking…", "검사 중…"),
  waits: text("up next", "대기 중"),
  returned: text("Your answer", "내 코드의 답"),
  expected: text("Right answer", "정답"),
  printed: text("Your code printed", "내 코드의 출력"),
  line: (line: number) => text(`Line ${grouped(line)}`, `${grouped(line)}행`),
  stoppedAt: text("It was running this line when we stopped it.", "중단했을 때 실행 중이던 줄입니다."),
  cause: text("Likely cause", "유력한 원인"),
  causeBasis: text(
    "Your code's results matched this mistake on the inputs that we ran.",
    "실행해 본 입력에서는 내 코드가 이 실수를 했을 때와 같은 답을 냈습니다.",
  ),
  tallies: text("Right answers, of the inputs tried", "시도한 입력 중 맞힌 개수"),
  forTheJudge: text(
    "Each value is written as the judge's “add a test case” form wants it.",
    "각 값은 프로그래머스의 ‘테스트 케이스 추가하기’에 그대로 붙여 넣을 수 있습니다.",
  ),
  copy: text("Copy", "복사"),
  copyOf: (name: string) => text(`Copy ${name}`, `${name} 복사`),
  copied: text("Copied", "복사됨"),
  notCopied: text("Blocked", "복사 실패"),
  details: (notes: number) =>
    notes === 0
      ? text("Details", "자세히")
      : text(`Details and ${notes === 1 ? "a note" : `${notes} notes`}`, `자세히 · 참고 ${notes}개`),
  saveChart: text("Save the chart as PNG", "그래프를 PNG로 저장"),

  play: text("Play this input", "이 입력 재생하기"),
  step: text("Step through my code", "내 코드 한 줄씩 실행"),
  playMiniature: text("Play a short input", "짧은 입력 재생하기"),
  playWhySlow: text("Watch why it is slow", "왜 느린지 그림으로 보기"),
  playWhyLarge: text("Watch the memory grow", "메모리 사용 그림으로 보기"),
  buttonPlays: (button: Text, name: Text) =>
    text(
      `“${button.en}” plays our “${name.en}”, whose work grows like your code's.`,
      `‘${button.ko}’를 누르면 내 코드처럼 작업량이 늘어나는 ‘${name.ko}’ 풀이를 재생합니다.`,
    ),
  reportedInput: text("An input from your report", "검사 결과에 나온 입력"),
  playsOurs: (name: Text) => text(`The picture is our “${name.en}”.`, `그림은 ‘${name.ko}’ 풀이입니다.`),
  playsTheLike: (name: Text) =>
    text(
      `The picture is our “${name.en}”, whose work grows like your code's.`,
      `그림은 ‘${name.ko}’ 풀이로, 내 코드와 비슷하게 작업량이 늘어납니다.`,
    ),
  hint: (number: number, count: number) => text(`Hint ${number}/${count}`, `힌트 ${number}/${count}`),
  showHint: text("Get a hint", "힌트 보기"),
  nextHint: text("Next hint", "다음 힌트"),
  earlierHint: text("Previous hint", "이전 힌트"),
  lastHint: text("Last hint: the method", "마지막 힌트: 풀이 방법"),
  inLesson: text("Open the lesson", "배우기에서 보기"),
  checkAgain: text("Check again", "다시 검사하기"),
  copyCode: text("Copy my code", "내 코드 복사"),
  copyChecked: text("Copy the code that was checked", "검사한 코드 복사"),
  openJudge: text("Open the judge's page", "프로그래머스에서 제출하기"),
  nextProblem: (title: Text) => text(`Next problem: ${title.en}`, `다음 문제: ${title.ko}`),
  afterTheLast: text("Compare other approaches", "다른 풀이와 비교하기"),

  repair: text("The faulty line", "틀린 줄 찾기"),
  lineToSee: text("The line to look at", "살펴볼 줄"),
  repairing: text("Looking for one small change that fixes it…", "한 곳만 고치면 통과하는지 찾는 중…"),
  stopRepair: text("Stop looking", "그만 찾기"),
  repairStopped: text("The search was stopped.", "찾기를 중단했습니다."),
  showChange: text("Show the change", "고친 내용 보기"),
  applyChange: text("Make this change and check again", "이렇게 고치고 다시 검사"),
  before: text("Before", "고치기 전"),
  after: text("After", "고친 뒤"),

  blockHeading: text("Run our tests on your computer", "내 컴퓨터에서 테스트하기"),
  blockIntro: text(
    "Paste this block under your code, as you keep it, and run the command. If your Java is in the editor above, the command fits its package and file name. The block prints the smallest case that fails; paste that into the input in Watch to play it.",
    "내 코드는 그대로 두고 그 아래에 이 블록을 붙여 넣은 뒤 명령을 실행하세요. 위 편집기에 Java 코드를 넣으면 패키지와 파일 이름에 맞는 명령이 나옵니다. 틀리는 가장 작은 케이스가 출력되며, 그 내용을 ‘풀이 보기’의 입력란에 붙여 넣으면 재생할 수 있습니다.",
  ),
  block: text("Test block", "테스트 블록"),

  quizHeading: text("Try the trap inputs on the judge", "함정 입력으로 직접 확인하기"),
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
