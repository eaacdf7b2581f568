use super::{
    backtrack,
    input::{OFFICIAL_IDS, OFFICIAL_LETTERS},
    masks,
};
use crate::{
    contract::{Intro, RaceQuestion, Teaching},
    problems::KAKAO_EDITORIAL,
    text::Text,
};

pub static INTRO: Intro = Intro {
    lesson: 64064,
    question: Text("How many lists of banned users are possible?", "가능한 제재 아이디 목록은 몇 가지일까?"),
    editorial: Some(KAKAO_EDITORIAL),
    first_idea: &backtrack::APPROACH,
    race: (&masks::APPROACH, "all:5:1"),
    teaching: Some(Teaching {
        name: Text("The same list twice", "같은 목록이 두 번"),
        input: r#"["mina","mika","nina"], ["mi*a","*i*a"]"#,
    }),
    rules: Text(
        "Each pattern in banned_id is an id from user_id with some characters hidden; one * hides exactly one. No two patterns stand for the same user. The same users in another order are the same list.",
        "banned_id의 패턴은 user_id의 아이디에서 몇 글자를 가린 것으로, * 하나가 정확히 한 글자를 가립니다. 한 아이디를 두 패턴에 중복해서 고를 수는 없습니다. 순서만 다른 목록은 하나로 셉니다.",
    ),
    limits: || {
        say!(
            "Up to {ids} ids of up to {letters} characters, and no more patterns than ids.",
            "아이디는 최대 {ids}개, 길이는 {letters}자 이하이고, 패턴은 아이디보다 많지 않습니다.",
            ids = OFFICIAL_IDS,
            letters = OFFICIAL_LETTERS
        )
    },
    questions: &[RaceQuestion {
        question: Text("What if every id matches every pattern?", "모든 아이디가 모든 패턴에 맞으면?"),
        answer: Text(
            "Backtracking reaches the same list in 40,320 orders. Merging equal lists at once visits each of the 256 subsets only once.",
            "백트래킹은 같은 목록을 40,320가지 순서로 다시 만듭니다. 같은 목록을 바로 합치면 부분집합 256개를 한 번씩만 봅니다.",
        ),
        approach: "backtrack",
        versus: "masks",
        recipe: "all:8:1",
    }],
};
