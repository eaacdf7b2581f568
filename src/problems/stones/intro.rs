use super::{
    deque,
    input::{OFFICIAL_HEIGHT, OFFICIAL_STONES},
    simulate,
};
use crate::{
    contract::{Intro, RaceQuestion, Teaching},
    problems::KAKAO_EDITORIAL,
    text::Text,
};

pub static INTRO: Intro = Intro {
    lesson: 64062,
    question: Text("How many friends can cross?", "최대 몇 명이 건널 수 있을까?"),
    editorial: Some(KAKAO_EDITORIAL),
    first_idea: &simulate::APPROACH,
    race: (&deque::APPROACH, "wide:20:1"),
    teaching: Some(Teaching {
        name: Text("Tall and short stones", "들쭉날쭉한 디딤돌"),
        input: "[1,7,1,6,4,2,3,8], 3",
    }),
    rules: Text(
        "Friends cross a river one at a time, always stepping on the nearest stone whose number is above 0. Each step lowers that number by 1. The longest jump is k places, so k stones in a row at 0 stop everyone.",
        "친구들이 한 명씩 징검다리를 건넙니다. 숫자가 0보다 큰 가장 가까운 디딤돌을 밟고, 밟을 때마다 숫자가 1 줄어듭니다. 한 번에 최대 k칸까지 뛸 수 있으므로 0인 디딤돌이 k개 이어지면 더는 건널 수 없습니다.",
    ),
    limits: || {
        say!(
            "Up to {stones} stones, each from 1 to {height}, and k up to the number of stones.",
            "디딤돌은 최대 {stones}개, 숫자는 1 이상 {height} 이하이고, k는 디딤돌 개수 이하입니다.",
            stones = OFFICIAL_STONES,
            height = OFFICIAL_HEIGHT
        )
    },
    questions: &[
        RaceQuestion {
            question: Text("Why does the sliding window time out?", "슬라이딩 윈도우인데 왜 시간 초과일까?"),
            answer: Text(
                "Finding each window's largest stone from scratch reads k stones every time. The deque handles each stone only on its way in and out.",
                "구간마다 최댓값을 처음부터 찾으면 매번 디딤돌 k개를 읽습니다. 덱은 디딤돌을 넣을 때와 뺄 때만 다룹니다.",
            ),
            approach: "windows",
            versus: "deque",
            recipe: "wide:200000:1",
        },
        RaceQuestion {
            question: Text("Why does only efficiency test 13 time out?", "왜 효율성 13번만 시간 초과일까?"),
            answer: Text(
                "The judge's input is hidden, but the likely cause is falling stones. The largest then leaves the window at every move, so every window is scanned again.",
                "채점 입력은 공개되지 않았지만, 내림차순 디딤돌이 유력한 원인입니다. 구간을 옮길 때마다 최댓값이 빠져나가 매번 전부 다시 훑게 됩니다.",
            ),
            approach: "rescan",
            versus: "deque",
            recipe: "falling:200000:1",
        },
    ],
};
