use crate::{contract::Trap, text::Text};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "product",
        name: Text("Multiplies the match counts", "일치하는 개수를 곱함"),
        lesson: Text(
            "One user cannot stand for two patterns, and order does not matter.",
            "한 아이디가 두 패턴에 쓰일 수 없고, 순서만 다른 목록은 같은 목록입니다.",
        ),
        input: r#"["a","b"], ["*","*"]"#,
        wrong: Some("4"),
    },
    Trap {
        id: "assignments",
        name: Text("Counts assignments, not sets", "집합이 아니라 순열을 셈"),
        lesson: Text(
            "The same users in another order are the same list. Count it once.",
            "순서만 다르고 아이디가 같은 목록은 한 번만 세어야 합니다.",
        ),
        input: r#"["a","b"], ["*","*"]"#,
        wrong: Some("2"),
    },
    Trap {
        id: "same-patterns",
        name: Text("Merges duplicates only for equal patterns", "같은 패턴끼리만 중복을 없앰"),
        lesson: Text(
            "Different patterns can also swap their users and give the same list.",
            "서로 다른 패턴끼리도 아이디를 맞바꿔 같은 목록을 만들 수 있습니다.",
        ),
        input: r#"["aa","ab"], ["**","a*"]"#,
        wrong: Some("2"),
    },
    Trap {
        id: "first-fit",
        name: Text("Takes the first fit and never goes back", "처음 맞는 아이디만 고름"),
        lesson: Text(
            "The first id that fits may be the only one that a later pattern can use.",
            "처음 맞는 아이디가 뒤의 패턴에 꼭 필요한 아이디일 수 있습니다.",
        ),
        input: r#"["aa","ab"], ["**","*a"]"#,
        wrong: Some("0"),
    },
    Trap {
        id: "lengths",
        name: Text("Does not compare lengths", "길이를 비교하지 않음"),
        lesson: Text(
            "A star hides exactly one character, so the lengths must be equal.",
            "*는 정확히 한 글자를 가리므로 아이디와 패턴의 길이가 같아야 합니다.",
        ),
        input: r#"["a","aa"], ["*"]"#,
        wrong: Some("2"),
    },
    Trap {
        id: "joined-ids",
        name: Text("Joins the ids with no separator", "아이디를 구분자 없이 이어 붙임"),
        lesson: Text(
            "a + ab and aa + b both make aab, so two lists count as one. Put a comma between the ids.",
            "a + ab와 aa + b는 둘 다 aab가 되어 다른 목록을 하나로 셉니다. 아이디 사이에 쉼표를 넣으세요.",
        ),
        input: r#"["a","b","aa","ab"], ["*","a*"]"#,
        wrong: Some("3"),
    },
];
