use super::{
    count,
    input::{OFFICIAL_ELEMENTS, OFFICIAL_VALUE},
    sort,
};
use crate::{
    contract::{Intro, RaceQuestion, Teaching},
    problems::KAKAO_EDITORIAL,
    text::Text,
};

pub static INTRO: Intro = Intro {
    lesson: 64065,
    question: Text("Which tuple do these sets describe?", "이 집합들이 나타내는 튜플은 무엇일까?"),
    editorial: Some(KAKAO_EDITORIAL),
    first_idea: &sort::APPROACH,
    race: (&count::APPROACH, "shuffled:6:1"),
    teaching: Some(Teaching {
        name: Text("Sets out of order", "순서가 뒤섞인 집합"),
        input: "\"{{9,4,7},{7},{2,7,5,9,4},{4,7},{4,2,9,7}}\"",
    }),
    rules: Text(
        "A tuple is a row of different numbers, such as (2, 1, 3). The string s lists the set of its first number, the set of its first two, and so on. The sets come in any order, and so do the numbers in each.",
        "튜플은 (2, 1, 3)처럼 서로 다른 수를 순서대로 놓은 것입니다. 문자열 s에는 튜플의 앞에서부터 한 개, 두 개, 세 개씩 묶은 집합이 모두 들어 있습니다. 집합의 순서도, 집합 안 원소의 순서도 뒤섞여 있습니다.",
    ),
    limits: || {
        say!(
            "Up to {count} numbers, each from 1 to {value}.",
            "수는 최대 {count}개이고, 각각 1 이상 {value} 이하입니다.",
            count = OFFICIAL_ELEMENTS,
            value = OFFICIAL_VALUE
        )
    },
    questions: &[RaceQuestion {
        question: Text("Which is faster, sorting or counting?", "정렬과 개수 세기, 어느 쪽이 빠를까?"),
        answer: Text(
            "Both look at every number in the string once, so they finish together.",
            "둘 다 문자열의 모든 수를 한 번씩 보기 때문에 거의 동시에 끝납니다.",
        ),
        approach: "sort",
        versus: "count",
        recipe: "shuffled:500:1",
    }],
};
