use super::{
    array_scan,
    input::{OFFICIAL_GUESTS, OFFICIAL_ROOMS},
    pointers,
};
use crate::{
    contract::{Intro, RaceQuestion, Teaching},
    problems::KAKAO_EDITORIAL,
    text::Text,
};

const _: () = assert!(OFFICIAL_ROOMS == 10_u64.pow(12), "the sentences below say 10¹²");

pub static INTRO: Intro = Intro {
    lesson: 64063,
    question: Text("Which room does each guest get?", "고객마다 몇 번 방을 받을까?"),
    editorial: Some(KAKAO_EDITORIAL),
    first_idea: &array_scan::APPROACH,
    race: (&pointers::APPROACH, "same:40:1"),
    teaching: Some(Teaching {
        name: Text("A row of taken rooms", "줄줄이 찬 방"),
        input: "8, [1,2,3,4,1,1,2]",
    }),
    rules: Text(
        "A hotel has rooms 1 to k, all empty. Guests arrive in order, and room_number holds the room that each one wants. A guest gets that room if it is free, and otherwise the lowest free room above it.",
        "호텔에 1번부터 k번까지 빈방이 있습니다. 고객이 차례로 오고, room_number는 각자 원하는 방 번호입니다. 그 방이 비어 있으면 그 방을, 이미 찼으면 그보다 번호가 큰 빈방 중 가장 작은 방을 받습니다.",
    ),
    limits: || {
        say!(
            "Up to {guests} guests, and k up to 10¹².",
            "고객은 최대 {guests}명, k는 최대 10¹²입니다.",
            guests = OFFICIAL_GUESTS
        )
    },
    questions: &[
        RaceQuestion {
            question: Text("Why does walking to the next room time out?", "한 칸씩 찾으면 왜 시간 초과일까?"),
            answer: Text(
                "When everyone wants the same room, each guest walks past every earlier one. One repointed arrow jumps over all of them at once.",
                "모두가 같은 방을 원하면 고객마다 앞사람의 방을 전부 지나가야 합니다. 화살표를 고쳐 두면 그 방들을 한 번에 건너뜁니다.",
            ),
            approach: "array-scan",
            versus: "pointers",
            recipe: "same:200000:1",
        },
        RaceQuestion {
            question: Text(
                "Why can't I make a list of all the rooms?",
                "방 전체를 배열이나 맵으로 만들면 왜 안 될까?",
            ),
            answer: Text(
                "k can be 10¹², far more rooms than any memory holds. Pointers store only the rooms that were given out.",
                "k가 10¹²까지 커질 수 있어 메모리에 들어가지 않습니다. 유니온 파인드는 배정한 방만 저장합니다.",
            ),
            approach: "map-scan",
            versus: "pointers",
            recipe: "scattered:200000:1",
        },
        RaceQuestion {
            question: Text("What does path compression buy?", "경로 압축을 빼면 왜 시간 초과일까?"),
            answer: Text(
                "Without it every arrow leads only one room on, so each guest follows the whole chain again. Repointing makes one guest's walk a shortcut for the next.",
                "압축하지 않으면 화살표가 바로 다음 방만 가리켜 고객마다 같은 길을 처음부터 다시 따라갑니다. 압축하면 한 번 지나간 길이 다음 고객의 지름길이 됩니다.",
            ),
            approach: "links",
            versus: "pointers",
            recipe: "same:200000:1",
        },
    ],
};
