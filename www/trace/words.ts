import type { Text } from "#engine";
import { grouped, text } from "../lib/words.ts";

export const words = {
  region: text("Your code, step by step", "내 코드 한 줄씩 보기"),
  variables: text("Variables", "변수"),
  stack: text("Call stack, innermost first", "호출 스택(최근 호출부터)"),
  printed: text("Printed", "출력"),
  changed: text("just changed", "방금 바뀜"),
  ours: text("By the rules", "규칙대로라면"),
  jumps: {
    mismatch: text("Go to where it goes wrong", "처음 틀린 곳 보기"),
    exception: text("Go to the exception", "예외가 난 곳 보기"),
    repeat: text("Go to the turn that repeats", "되풀이되는 곳 보기"),
    cut: text("Go to the last recorded step", "기록의 끝 보기"),
  } as Record<string, Text>,
  mismatch: text("The result goes wrong partway through this run.", "실행 도중부터 값이 틀립니다."),
  line: (line: number): Text => text(`Line ${grouped(line)}`, `${grouped(line)}행`),

  heading: text("Follow your code", "내 코드 따라가기"),
  arguments: text("Arguments to run it on", "실행할 입력"),
  readyInputs: text("Ready-made arguments", "바로 실행할 입력"),
  firstInput: text("As opened", "처음 입력"),
  ownInput: text("My own", "내 입력"),
  again: text("Trace these", "이 입력으로 실행"),
  share: text("Share this trace", "실행 기록 공유"),
  close: text("Close", "닫기"),
  cancel: text("Cancel", "취소"),
  recording: text("Recording each step…", "한 줄씩 기록하는 중…"),
  cancelled: text("The recording was cancelled.", "기록을 취소했습니다."),
  stuck: text(
    "Nothing could be recorded: the code did not come back from one operation in time. Try a smaller input.",
    "연산 하나가 제한 시간 안에 끝나지 않아 기록하지 못했습니다. 더 작은 입력으로 해 보세요.",
  ),
  plainEnded: (ending: string): Text =>
    text(
      `The steps below are not the run that a check judges. Without the recorder, your code ends differently on this input: ${ending}`,
      `아래 기록은 검사할 때의 실행과 다릅니다. 같은 입력을 기록 없이 실행한 결과: ${ending}`,
    ),
  plainUnfinished: text(
    "The steps below are not the run that a check judges. Without the recorder, your code did not finish on this input.",
    "아래 기록은 검사할 때의 실행과 다릅니다. 기록 없이 실행했을 때는 이 입력에서 끝나지 않았습니다.",
  ),
  notRecorded: (error: string): Text =>
    text(`Nothing could be recorded. ${error}`.trim(), `실행을 기록하지 못했습니다. ${error}`.trim()),
};
