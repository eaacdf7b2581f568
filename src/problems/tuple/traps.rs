use crate::{contract::Trap, text::Text};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "largest-set",
        name: Text("Returns the largest set as written", "가장 큰 집합을 그대로 반환함"),
        lesson: Text(
            "A set's members come in any order. Only the sets' sizes give the tuple's order.",
            "집합 안의 원소는 순서가 섞여 있습니다. 튜플의 순서는 집합의 크기로만 알 수 있습니다.",
        ),
        input: r#""{{1},{2,1}}""#,
        wrong: Some("[2, 1]"),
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
    },
    Trap {
        id: "digits",
        name: Text("Reads digits, not numbers", "숫자를 한 자리씩 읽음"),
        lesson: Text(
            "An element can have up to six digits: read on to the next comma or brace.",
            "원소는 최대 여섯 자리입니다. 쉼표나 중괄호가 나올 때까지 이어서 읽어야 합니다.",
        ),
        input: r#""{{10}}""#,
        wrong: Some("[1, 0]"),
    },
];
