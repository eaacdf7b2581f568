//! The headlines of an incomplete report. Each names what could not be judged, and neither blames nor clears the code.

use super::{runner::Outcome, search::CutShort, wording::Headline};
use crate::text::{Message, shorten};

/// Puts what is known before `unknown`.
fn after_passes(passed: usize, unknown: Message) -> Message {
    if passed == 0 {
        return unknown;
    }
    say!(
        "We found no fault on {passed:input|inputs}. {unknown}",
        "입력 {passed}개에서는 문제를 찾지 못했습니다. {unknown}",
        passed,
        unknown
    )
}

pub fn unavailable(name: &str) -> Headline {
    (
        say!(
            "Not checked: {name} is not available here",
            "검사하지 못했습니다: 여기서는 쓸 수 없는 기능입니다({name})",
            name = shorten(name, 60)
        ),
        say!(
            "This page has only the core of each language and its standard library, and the judge may have more. Unless a name is misspelt, write that part another way and try again.",
            "이 페이지는 언어와 표준 라이브러리의 핵심 기능만 지원하므로, 실제 채점에서는 될 수도 있습니다. 이름을 잘못 쓴 것이 아니라면, 그 부분을 다른 방법으로 바꾼 뒤 다시 검사하세요."
        ),
    )
}

pub fn runtime_stopped() -> Headline {
    (
        say!("Not fully checked: the runtime stopped", "검사를 마치지 못했습니다: 실행 환경이 멈췄습니다"),
        say!(
            "What runs your code in this page stopped working on the input below, so we have no result for it. Running out of memory can do that, whether the code or this device is the cause. Check again to start it afresh.",
            "아래 입력에서 이 페이지의 실행 환경이 멈춰 결과를 얻지 못했습니다. 코드가 메모리를 많이 쓰거나 기기의 메모리가 부족하면 이럴 수 있습니다. 다시 검사하면 실행 환경을 새로 시작합니다."
        ),
    )
}

pub fn order(outcome: &Outcome) -> Headline {
    let [here, reordered] =
        [&outcome.text, outcome.reordered.as_ref().unwrap_or(&outcome.text)].map(|text| shorten(text, 60));
    (
        say!(
            "Not fully checked: the answer rests on an unspecified order",
            "판정할 수 없습니다: 정해지지 않은 순서에 따라 답이 달라집니다"
        ),
        say!(
            "C++ leaves open the order of an unordered_map or unordered_set, and of equal items after sort. On this input, one order gives {here} and another gives {reordered}. We do not know the judge's order. Use a map or a set, or break the sort's ties.",
            "unordered_map과 unordered_set의 순회 순서, 그리고 sort에서 기준이 같은 원소끼리의 순서는 C++에서 정해져 있지 않습니다. 이 입력에서는 순서에 따라 결과가 {here}, {reordered} 두 가지로 나왔고, 실제 채점의 순서는 알 수 없습니다. map이나 set을 쓰거나, 기준이 같을 때의 순서까지 정하세요.",
            here,
            reordered
        ),
    )
}

pub fn unset() -> Headline {
    (
        say!(
            "Not fully checked: the answer rests on a variable with no value",
            "판정할 수 없습니다: 초기화하지 않은 변수에 따라 답이 달라집니다"
        ),
        say!(
            "On this input your answer is right with one starting value, and not with another. We do not know which it gets on the judge.",
            "이 입력에서는 그 변수에 처음 들어 있는 값에 따라 답이 맞기도 하고 틀리기도 합니다. 실제 채점에서 어떤 값이 들어갈지는 알 수 없습니다."
        ),
    )
}

pub fn catch(passed: usize) -> Headline {
    (
        say!(
            "Not fully checked: catch cannot run here",
            "검사를 마치지 못했습니다: 여기서는 catch를 실행할 수 없습니다"
        ),
        after_passes(
            passed,
            say!(
                "On the input below your code throws, and C++ in this page cannot go on to a catch. We do not know whether it is caught, or what comes after.",
                "아래 입력에서는 예외가 발생하는데, 이 페이지의 C++는 catch로 넘어가지 못합니다. 예외가 잡히는지, 그 뒤에 어떻게 되는지는 알 수 없습니다."
            ),
        ),
    )
}

pub fn heap(passed: usize, kind: Message) -> Headline {
    (
        say!(
            "Not fully checked: too large for this page's memory",
            "검사를 마치지 못했습니다: 이 페이지의 메모리가 부족합니다"
        ),
        after_passes(
            passed,
            say!(
                "Your code asks for more memory than this page has on {kind}. We do not know whether the judge allows that much.",
                "{kind} 입력에서는 이 페이지의 한도보다 메모리를 많이 씁니다. 실제 채점에서 그만큼 쓸 수 있는지는 알 수 없습니다.",
                kind
            ),
        ),
    )
}

pub fn deep(passed: usize, kind: Message) -> Headline {
    (
        say!(
            "Not fully checked: too deep for this browser's stack",
            "재귀가 너무 깊어 이 브라우저에서는 끝까지 검사하지 못했습니다"
        ),
        after_passes(
            passed,
            say!(
                "The recursion overflowed this browser's stack on {kind}. The judge's stack has a limit too, and we do not know whether your code stays within it.",
                "{kind} 입력에서는 재귀가 깊어 브라우저의 스택이 넘쳤습니다. 실제 채점에서도 넘칠지는 알 수 없습니다.",
                kind
            ),
        ),
    )
}

pub fn stopped(passed: usize, is_correct: bool) -> Headline {
    let unknown = match is_correct {
        true => say!("Its speed is not judged yet.", "속도는 아직 판정하지 않았습니다."),
        false => say!("The other inputs have not run.", "나머지 입력은 실행하지 않았습니다."),
    };
    (say!("You stopped the check", "검사를 중단했습니다"), after_passes(passed, unknown))
}

pub fn cut_short(stage: &CutShort, passed: usize) -> Headline {
    (
        say!(
            "Not fully checked: too few inputs could run",
            "검사를 마치지 못했습니다: 실행한 입력이 너무 적습니다"
        ),
        after_passes(
            passed,
            say!(
                "Each run takes so long here that “{stage}” ran out of time after {done} of {planned} inputs, which shows little. Look for work that every call does, however small its input.",
                "한 번 실행하는 데 오래 걸려 “{stage}” {planned}개 중 {done}개만 실행했고, 이것만으로는 판단하기 어렵습니다. 입력이 작아도 매번 하는 무거운 작업이 있는지 살펴보세요.",
                stage = stage.name,
                done = stage.done,
                planned = stage.planned
            ),
        ),
    )
}
