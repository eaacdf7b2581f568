//! How the search's result is put to the learner.

use super::{edits::Edit, shown::Repair, trials::TrialPass};
use crate::text::{Message, grouped};

pub fn found(edit: &Edit, repair: &Repair, pass: &TrialPass) -> Message {
    let numbers: Vec<String> = repair.lines.iter().map(|line| grouped(line.number.into())).collect();
    let (last, earlier) = (numbers[numbers.len() - 1].as_str(), numbers[..numbers.len() - 1].join(", "));
    let mut change = if !earlier.is_empty() {
        say!(
            "the same small change on lines {earlier} and {last}",
            "{earlier}, {last}행을 똑같이 고치면",
            earlier,
            last
        )
    } else if edit.changes[0].text.starts_with('\n') {
        say!("one more short line after line {last}", "{last}행 다음에 짧은 코드 한 줄을 넣으면", last)
    } else {
        say!("one small change on line {last}", "{last}행을 조금만 고치면", last)
    };
    if pass.without_test_calls {
        change = say!("{change} and your test calls removed", "테스트용 호출을 지우고 {change}", change);
    }
    if pass.is_cut_short {
        return say!(
            "With {change}, your code passes all {tests} tests that it finished. Some large inputs could not be run to the end, so check it again afterwards.",
            "{change} 끝까지 실행된 테스트 {tests}개를 모두 통과합니다. 일부 큰 입력은 끝까지 실행하지 못했으니 고친 뒤 다시 검사하세요.",
            change,
            tests = pass.inputs
        );
    }
    say!(
        "With {change}, your code passes all {tests} tests that we ran on it, with fresh inputs and values at their limits among them.",
        "{change}, 새 입력과 경곗값을 포함해 실행한 정확성 테스트 {tests}개를 모두 통과합니다.",
        change,
        tests = pass.inputs
    )
}

/// Edits that fail say nothing of the idea: most slips are not in the table.
pub fn not_found(tried: usize, all: usize) -> Message {
    let count = if tried < all {
        say!(
            "We found no faulty line. There was time for {tried} of {all} small changes, and none makes your code pass.",
            "틀린 줄을 찾지 못했습니다. 작은 수정 {all}가지 중 {tried}가지를 시간이 닿는 데까지 해 봤지만 하나도 통과하지 못했습니다.",
            tried,
            all
        )
    } else {
        say!(
            "We found no faulty line: none of {all} small changes makes your code pass.",
            "틀린 줄을 찾지 못했습니다. 작은 수정 {all}가지를 모두 해 봤지만 하나도 통과하지 못했습니다.",
            all
        )
    };
    say!(
        "{count} We try only common slips, one at a time.",
        "{count} 흔한 실수만 하나씩 고쳐 본 결과입니다.",
        count
    )
}

pub fn unsteady() -> Message {
    say!(
        "We name no line, because a change that passes would prove nothing: compiled another way, your code passes the same input unchanged. In C++, that often comes from a read outside an array, or of a variable that has no value yet.",
        "틀린 줄을 짚을 수 없습니다. 코드를 그대로 두고 컴파일 방식만 바꿔도 이 입력을 통과하므로, 고쳐서 통과해도 그 줄 때문이라고 볼 수 없습니다. C++에서는 배열의 범위 밖이나 초기화하지 않은 변수를 읽을 때 흔히 생기는 일입니다."
    )
}

pub fn too_long() -> Message {
    say!("The code is too long to search.", "코드가 너무 길어 찾아볼 수 없습니다.")
}
