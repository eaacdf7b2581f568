//! The mistakes that the checker knows.

use rustc_hash::FxHashSet;

use super::{
    check::{Sets, sets},
    input::Tuple,
};
use crate::{
    contract::{
        Typed,
        plan::{Prediction, Trap},
    },
    text::Text,
};

pub static TRAPS: &[Trap] = &[
    Trap {
        id: "largest-set",
        name: Text("Returns the largest set as written", "가장 큰 집합을 그대로 반환함"),
        lesson: Text(
            "A set's members come in any order. Only the sets' sizes give the tuple's order.",
            "집합 안의 원소는 순서가 섞여 있습니다. 튜플의 순서는 집합의 크기로만 알 수 있습니다.",
        ),
        input: r#""{{1},{2,1}}""#,
        wrong: Some("[2, 1]"),
        models: &[&Typed(|tuple: &Tuple| first_seen(by_size(tuple).pop().unwrap_or_default()))],
    },
    Trap {
        id: "first-seen",
        name: Text("Takes numbers as they first appear", "처음 나온 순서대로 담음"),
        lesson: Text(
            "The sets come in any order, so sort them by size first.",
            "집합의 순서도 섞여 있으므로 먼저 크기순으로 정렬해야 합니다.",
        ),
        input: r#""{{2,1},{1}}""#,
        wrong: Some("[2, 1]"),
        models: &[&Typed(|tuple: &Tuple| first_seen(tuple.members.clone()))],
    },
    Trap {
        id: "digits",
        name: Text("Reads digits, not numbers", "수를 한 자리씩 끊어 읽음"),
        lesson: Text(
            "An element can have up to six digits: read on to the next comma or brace.",
            "원소는 최대 여섯 자리입니다. 쉼표나 중괄호가 나올 때까지 이어서 읽어야 합니다.",
        ),
        input: r#""{{10}}""#,
        wrong: Some("[1, 0]"),
        models: &[&Typed(|tuple: &Tuple| first_seen(digits(&by_size(tuple)))), &Typed(digits_by_count)],
    },
];

fn by_size(tuple: &Tuple) -> Sets {
    let mut sets = sets(tuple);
    sets.sort_by_key(Vec::len);
    sets
}

fn first_seen(mut numbers: Vec<u32>) -> Prediction {
    let mut seen = FxHashSet::default();
    numbers.retain(|&number| seen.insert(number));
    Prediction::of(numbers)
}

fn digits_by_count(tuple: &Tuple) -> Prediction {
    let mut all = digits(&sets(tuple));
    let mut counts = [0; 10];
    all.iter().for_each(|&digit| counts[digit as usize] += 1);
    all.sort_by_key(|&digit| -counts[digit as usize]);
    first_seen(all)
}

fn digits(sets: &Sets) -> Vec<u32> {
    let spell = |&member: &u32| member.to_string().into_bytes();
    sets.iter().flatten().flat_map(spell).map(|digit| u32::from(digit - b'0')).collect()
}
