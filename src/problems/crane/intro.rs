use super::{
    columns,
    input::{OFFICIAL_DOLLS, OFFICIAL_MOVES, OFFICIAL_SIDE, SMALLEST_SIDE},
    scan,
};
use crate::{
    contract::{Intro, RaceQuestion},
    problems::KAKAO_EDITORIAL,
    text::Text,
};

pub static INTRO: Intro = Intro {
    lesson: 64061,
    question: Text("How many dolls vanish from the basket?", "바구니에서 사라지는 인형은 몇 개일까?"),
    editorial: Some(KAKAO_EDITORIAL),
    first_idea: &scan::APPROACH,
    race: (&columns::APPROACH, "full:300:1"),
    teaching: None,
    rules: Text(
        "board is a square grid of dolls; its first row is the top, and 0 is empty. Each number in moves names a column, from 1. The crane lifts that column's top doll into a basket, or does nothing if there is none. Two equal dolls on top of the basket vanish.",
        "board는 인형이 쌓인 정사각형 격자로, 첫 행이 맨 위이고 0은 빈칸입니다. moves의 숫자는 1부터 세는 열 번호입니다. 크레인은 그 열의 맨 위 인형을 바구니로 옮기고, 빈 열이면 아무것도 하지 않습니다. 바구니 맨 위의 두 인형이 같으면 둘 다 사라집니다.",
    ),
    limits: || {
        say!(
            "The board is {least} to {side} cells a side, with up to {dolls} kinds of doll and {moves} moves.",
            "격자 한 변은 {least}~{side}칸, 인형은 최대 {dolls}종류, 이동은 최대 {moves}회입니다.",
            least = SMALLEST_SIDE,
            side = OFFICIAL_SIDE,
            dolls = OFFICIAL_DOLLS,
            moves = OFFICIAL_MOVES
        )
    },
    questions: &[RaceQuestion {
        question: Text("Is it worth making a stack of each column?", "열마다 스택을 만들면 더 빠를까?"),
        answer: Text(
            "It saves looking through empty cells. At the judge's largest size both need only thousands of operations, so either is fast enough.",
            "빈칸을 훑는 일이 없어져 더 빠릅니다. 다만 최대 크기에서도 연산이 수천~수만 회라 어느 쪽이든 충분합니다.",
        ),
        approach: "scan",
        versus: "columns",
        recipe: "full:1000:1",
    }],
};
