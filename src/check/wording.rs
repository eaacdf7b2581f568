//! The report's sentences. They say what happened here, and never what the judge will say.

use super::{
    answer::{Answer, Habit},
    report::Finding,
    runner::{End, Outcome},
    session::Failure,
    speed::duration,
    unjudged,
};
use crate::{
    text::{Message, shorten},
    value::Arg,
};

const MANY_PRINTS: u32 = 1000;

/// A report's title and its first sentence.
pub type Headline = (Message, Message);

pub fn all_passed() -> Headline {
    (
        say!("Passed here. No counterexample found", "검사 통과! 반례를 찾지 못했습니다"),
        say!(
            "The judge has its own tests and time limits, so this is evidence and not its verdict.",
            "실제 채점은 테스트와 제한 시간이 다르므로 통과를 보장하지는 않습니다."
        ),
    )
}

pub fn headline(failure: &Failure, passed: usize) -> Headline {
    let (kind, limit) = (kind(failure), duration(failure.limit_ms));
    if let Some(line) = failure.blamed_test_call {
        return (
            say!("A leftover test call spoils the result", "남겨 둔 테스트용 호출이 문제입니다"),
            say!(
                "Your test code from line {line} on runs before every test, and this failure goes away without it. Delete your test calls, and set up any global variables inside solution.",
                "{line}행에서 시작하는 테스트 코드가 매번 먼저 실행되는데, 이 코드를 빼면 같은 증상이 나타나지 않습니다. 테스트용 호출을 지우고, 전역 변수는 solution 안에서 초기화하세요.",
                line
            ),
        );
    }
    match failure.finding {
        Finding::CannotRun => cannot_run(&failure.outcome),
        Finding::WrongAnswer => {
            (say!("Wrong answer on this input", "이 입력에서 답이 틀립니다"), Message::default())
        }
        Finding::Exception if failure.outcome.end == End::Undefined => (
            say!("Undefined behaviour on this input", "이 입력에서 정의되지 않은 동작이 일어납니다"),
            say!(
                "We stopped your code where it did something that C++ leaves undefined, and count such a run as failed. The judge may let it pass, even with right answers, or may give a wrong answer or a crash.",
                "C++에서 정의되지 않은 동작(UB)이 일어난 곳에서 실행을 멈추고 실패로 처리했습니다. 실제 채점에서는 그냥 통과할 수도 있고, 오답이나 런타임 에러가 날 수도 있습니다."
            ),
        ),
        Finding::Exception => (say!("Error on this input", "이 입력에서 오류가 납니다"), Message::default()),
        Finding::Endless => (
            say!("Did not finish on a small input", "작은 입력인데도 끝나지 않습니다"),
            say!(
                "We stopped it after {limit}. It may never end, or it may take very many turns, as when a loop counts through every possible value.",
                "{limit} 뒤에 중단했습니다. 무한 루프일 수도 있고, 가능한 값을 하나하나 세느라 반복이 너무 많을 수도 있습니다.",
                limit
            ),
        ),
        Finding::Memory => (
            say!("Out of memory on this input", "이 입력에서 메모리가 부족합니다"),
            say!(
                "The smaller inputs passed, but this one needs more memory than it can get: {kind}.",
                "더 작은 입력은 통과했지만, {kind} 입력에서는 메모리가 모자랍니다.",
                kind
            ),
        ),
        Finding::TooLarge => (
            match failure.outcome.end {
                End::Spread => {
                    say!("Too many arguments on a large input", "큰 입력에서 인자가 너무 많아집니다")
                }
                _ => say!("Recursion too deep on a large input", "큰 입력에서 재귀가 너무 깊어집니다"),
            },
            say!(
                "It was right on all {passed} inputs that it finished, but raised an error on this kind: {kind}. That is within the official limits, though the judge may not ask it.",
                "끝까지 실행된 입력 {passed}개는 모두 맞았지만, {kind} 입력에서는 오류가 납니다. 공식 제한에 맞는 입력이지만 실제 채점에는 없을 수도 있습니다.",
                passed,
                kind
            ),
        ),
        Finding::Unavailable => unjudged::unavailable(&failure.outcome.text),
        Finding::RuntimeStopped => unjudged::runtime_stopped(),
        Finding::Order => unjudged::order(&failure.outcome),
        Finding::Unset => unjudged::unset(),
        Finding::Catch => unjudged::catch(passed),
        Finding::Heap => unjudged::heap(passed, kind),
        Finding::Deep => unjudged::deep(passed, kind),
        Finding::Slow | Finding::Undecided => unreachable!("measuring words its own evidence"),
        Finding::CutShort | Finding::Stopped => unreachable!("no one run finds these"),
    }
}

/// Where a failing input that speaks for itself came from.
pub fn origin(failure: &Failure) -> Option<Message> {
    matches!(failure.finding, Finding::WrongAnswer | Finding::Exception).then(|| {
        say!(
            "This is the smallest failing input that we found. It is within the official limits.",
            "찾은 반례 중 가장 작은 것으로, 공식 제한에 맞는 입력입니다."
        )
    })
}

pub fn kind(Failure { probe, .. }: &Failure) -> Message {
    match probe.name.clone() {
        Some(name) if probe.items() == 1 => say!("“{name}”", "“{name}”", name),
        Some(name) => say!("“{name}” (size {size})", "크기가 {size}인 “{name}”", name, size = probe.items()),
        None => say!("a random input of size {size}", "크기가 {size}인 무작위", size = probe.items()),
    }
}

fn cannot_run(outcome: &Outcome) -> Headline {
    match outcome.end {
        // Compilers begin their messages so, and not all of those are about syntax.
        End::Syntax if outcome.text.starts_with("error: ") => (
            say!("Compile error", "컴파일 오류가 있습니다"),
            say!(
                "The code did not compile, so nothing ran. The message below is the compiler's own.",
                "컴파일되지 않아 실행하지 못했습니다. 아래는 컴파일러가 낸 메시지입니다."
            ),
        ),
        End::Syntax => (
            say!("Syntax error", "문법 오류가 있습니다"),
            say!(
                "The code could not be read, so nothing ran. Fix the line below, and make sure that the right language is chosen.",
                "코드를 해석할 수 없어 실행하지 못했습니다. 아래 줄을 고치고, 언어를 맞게 골랐는지도 확인하세요."
            ),
        ),
        _ if outcome.refuses_arguments() => (
            say!("No solution that takes these arguments", "이 인자를 받는 solution이 없습니다"),
            say!(
                "Declare solution with the parameters of the judge's starter code.",
                "프로그래머스의 기본 코드와 같은 매개변수로 solution을 선언하세요."
            ),
        ),
        End::NoFunction => (
            say!("No function named solution", "solution 함수가 없습니다"),
            say!(
                "Define solution at the top level, outside any class, as in the judge's starter code.",
                "프로그래머스의 기본 코드처럼 solution 함수를 클래스나 다른 함수 밖에 정의하세요."
            ),
        ),
        End::ReadInput => (
            say!("The code reads standard input", "코드가 표준 입력을 읽습니다"),
            say!(
                "These problems pass their input as the arguments of solution, so there is nothing to read. Remove that line.",
                "이 문제는 입력을 solution의 인자로 전달하므로 읽을 내용이 없습니다. 해당 줄을 지우세요."
            ),
        ),
        End::TimedOut => (
            say!("The code outside solution did not finish", "solution 밖의 코드가 끝나지 않습니다"),
            say!(
                "We stopped it at the top level, before we could call solution.",
                "solution을 호출하기 전에 함수 밖의 코드가 끝나지 않아 중단했습니다."
            ),
        ),
        _ => (
            say!("Error in the code outside solution", "solution 밖의 코드에서 오류가 납니다"),
            say!(
                "It stopped at the top level, before we could call solution.",
                "solution을 호출하기 전에 함수 밖의 코드에서 멈췄습니다."
            ),
        ),
    }
}

pub fn hint(failure: &Failure) -> Option<Message> {
    match (failure.outcome.end, failure.light) {
        _ if failure.blamed_test_call.is_some() || failure.finding == Finding::Order => None,
        _ if failure.outcome.reads_unset => Some(say!(
            "This result rests on a local variable that was never given a value; here an int then holds -1431655766. That is undefined behaviour, so the judge may let it pass. Give each local variable and array a starting value.",
            "초기화하지 않은 지역 변수에 따라 결과가 달라집니다. 이 페이지에서 그런 int는 -1431655766이 됩니다. 정의되지 않은 동작이라 실제 채점에서는 통과할 수도 있지만, 지역 변수와 배열에 초깃값을 넣으세요."
        )),
        (End::Undefined, _) if failure.outcome.at_top_level => Some(say!(
            "This is undefined behaviour, so the judge may let it pass.",
            "정의되지 않은 동작이라 실제 채점에서는 통과할 수도 있습니다."
        )),
        (End::Returned, _) => difference(&failure.outcome, &failure.probe.expected),
        (End::Syntax, _) => unclosed_bracket(&failure.outcome),
        (End::Threw, _) => missing_type(&failure.outcome.text),
        (End::Exited, _) if !failure.outcome.at_top_level => Some(say!(
            "Exiting ends the whole program, so no answer comes back. Use return.",
            "exit는 프로그램 전체를 끝내므로 답이 전달되지 않습니다. return을 쓰세요."
        )),
        (End::Stack | End::Recursion, true) => Some(say!(
            "On an input this small, the recursion probably never reaches its base case, unless you mean it to go thousands of calls deep.",
            "일부러 수천 단계까지 내려가는 재귀가 아니라면, 이렇게 작은 입력에서 스택이 넘칠 때는 대개 종료 조건에 닿지 못한 것입니다."
        )),
        (End::RuntimeStack, _) => Some(say!(
            "Here a call that goes through a built-in, such as any, sum or map, can nest only a few hundred deep. Check that the recursion ends, then make that call from a plain for loop.",
            "이 페이지에서는 any, sum, map 같은 내장 함수를 거치는 재귀를 수백 단계까지만 실행할 수 있습니다. 재귀가 끝나는지 확인한 뒤, 그 호출을 일반 for 문으로 바꿔 보세요."
        )),
        (End::Memory, true) => Some(say!(
            "Look for a list of an impossible size, or a loop that adds items for ever.",
            "크기가 잘못된 배열이나, 끝없이 원소를 추가하는 반복문이 없는지 확인하세요."
        )),
        (End::Recursion, false) => Some(say!(
            "Python stops at 1,000 nested calls, or at the limit that you set. Call sys.setrecursionlimit(10**6), or use a loop.",
            "Python은 재귀 깊이가 1,000 또는 직접 설정한 한도를 넘으면 멈춥니다. sys.setrecursionlimit(10**6)을 호출하거나 반복문으로 바꾸세요."
        )),
        (End::Stack, false) => Some(say!(
            "A loop in place of the recursion works at any depth, and lets us test the rest.",
            "재귀를 반복문으로 바꾸면 깊이와 상관없이 동작하고, 나머지 입력도 확인할 수 있습니다."
        )),
        (End::TimedOut | End::Memory, false) if !failure.probe.input.problem.plan().has_efficiency_tests => {
            Some(say!(
                "This problem has no efficiency tests, and the judge may never ask an input this hard.",
                "이 문제에는 효율성 테스트가 없고, 실제 채점에는 이만큼 까다로운 입력이 없을 수도 있습니다."
            ))
        }
        (End::Spread, _) => Some(say!(
            "A call such as Math.max(...list) puts every item on the stack, which a long list overflows. Use a loop or reduce.",
            "Math.max(...list) 같은 호출은 모든 원소를 스택에 올리므로 배열이 길면 넘칩니다. 반복문이나 reduce를 쓰세요."
        )),
        _ => None,
    }
}

/// Python words this error as `'(' was never closed`, and our JavaScript worker follows it.
fn unclosed_bracket(outcome: &Outcome) -> Option<Message> {
    let bracket = outcome.text.strip_suffix("' was never closed")?.rsplit('\'').next()?;
    Some(say!(
        "The {bracket} on line {line} has no closing bracket.",
        "{line}행에서 연 {bracket} 괄호가 닫히지 않았습니다.",
        bracket,
        line = outcome.line?
    ))
}

fn missing_type(error: &str) -> Option<Message> {
    const TYPES: &[&str] =
        &["Any", "DefaultDict", "Deque", "Dict", "FrozenSet", "List", "Optional", "Set", "Tuple", "Union"];
    let name =
        error.strip_prefix("NameError: name '")?.split('\'').next().filter(|name| TYPES.contains(name))?;
    Some(say!(
        "A type in an annotation must be imported too. Add this at the top: from typing import {name}",
        "타입 힌트에 쓴 이름도 import해야 합니다. 맨 위에 추가하세요: from typing import {name}",
        name
    ))
}

/// Says that the report is on the code without the test call at `line`.
pub fn test_call_left_out(line: u32, fails_itself: bool) -> Message {
    if fails_itself {
        return say!(
            "Your own test on line {line} does not get through either, so we checked the code without it.",
            "{line}행에 직접 넣은 테스트도 통과하지 못해서, 그 부분을 빼고 검사했습니다.",
            line
        );
    }
    say!(
        "Your own test on line {line} changes the results, so we checked the code without it. Delete it before you submit.",
        "{line}행에 직접 넣은 테스트가 결과에 영향을 주어서, 그 부분을 빼고 검사했습니다. 제출하기 전에 지우세요.",
        line
    )
}

/// How a returned value differs from the right one, where that is not plain to see.
fn difference(outcome: &Outcome, expected: &Arg) -> Option<Message> {
    if matches!(outcome.text.as_str(), "None" | "undefined" | "null") {
        return Some(say!(
            "solution returned nothing. Printing the answer is not enough: every path needs a return.",
            "solution이 아무것도 반환하지 않았습니다. 출력만으로는 안 되며, 모든 경로에서 답을 return해야 합니다."
        ));
    }
    let answer = Answer::read(&outcome.text);
    if let Some(name) = outcome.type_name.as_ref().filter(|_| Answer::accepted(outcome).is_none()) {
        let name = shorten(name, 40);
        return Some(match expected {
            Arg::Number(_) => say!(
                "The result's type is {name}. Return a number.",
                "반환값의 타입이 {name}입니다. 숫자를 반환하세요.",
                name
            ),
            _ => say!(
                "The result's type is {name}. Return a plain list (array) of numbers.",
                "반환값의 타입이 {name}입니다. 숫자 배열(리스트)을 반환하세요.",
                name
            ),
        });
    }
    let answer = answer?;
    Some(match (&answer.value, expected) {
        _ if answer.quoted => say!(
            "The result holds strings where numbers are wanted. Convert them to numbers.",
            "숫자 대신 문자열을 반환했습니다. 숫자로 바꿔 반환하세요."
        ),
        (Arg::Numbers(_), Arg::Number(_)) => {
            say!("Return one number, not a list.", "배열이 아니라 숫자 하나를 반환해야 합니다.")
        }
        (Arg::Number(_), Arg::Numbers(_)) => {
            say!("Return a list, not one number.", "숫자 하나가 아니라 배열을 반환해야 합니다.")
        }
        (Arg::Numbers(got), Arg::Numbers(right)) if got.len() != right.len() => say!(
            "Your list has {theirs:item|items}; the right one has {ours}.",
            "반환한 배열의 길이는 {theirs}인데, 정답의 길이는 {ours}입니다.",
            theirs = got.len(),
            ours = right.len()
        ),
        (Arg::Numbers(got), Arg::Numbers(right)) if right.len() > 4 => {
            let index = got.iter().zip(right).position(|(got, right)| got != right)?;
            say!(
                "The first difference is item {item}: you have {theirs}, and it should be {ours}.",
                "{item}번 자리에서 처음 달라집니다. 반환한 값은 {theirs}, 정답은 {ours}입니다.",
                item = index + 1,
                theirs = got[index],
                ours = right[index]
            )
        }
        _ => return None,
    })
}

pub fn habit(habit: Habit) -> Message {
    match habit {
        Habit::Float => say!(
            "You return floats such as 3.0. We count them as equal; whole numbers (int, //) are safer.",
            "3.0 같은 실수를 반환합니다. 여기서는 같은 값으로 보지만 정수(int, //)로 반환하는 편이 안전합니다."
        ),
        Habit::BigInt => say!(
            "You return BigInt values. We count them as equal; plain numbers are safer, and exact for every answer here.",
            "BigInt를 반환합니다. 여기서는 같은 값으로 보지만, Number로도 모든 답을 정확히 담을 수 있고 더 안전합니다."
        ),
        Habit::TypedArray => say!(
            "You return a typed array. We count it as a list; Array.from(…) is safer.",
            "TypedArray를 반환합니다. 여기서는 배열로 보지만 Array.from(…)으로 바꾸는 편이 안전합니다."
        ),
    }
}

pub fn prints(most: u32) -> Option<Message> {
    (most >= MANY_PRINTS).then(|| {
        say!(
            "Your code printed {most} times on one input, and we kept only the start. Remove the prints before you submit: they cost time.",
            "입력 하나에서 {most}회 출력해서 앞부분만 남겼습니다. 출력에도 시간이 걸리니 제출하기 전에 지우세요.",
            most
        )
    })
}
