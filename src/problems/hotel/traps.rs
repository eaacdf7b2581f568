//! The mistakes that the checker knows.

use rustc_hash::FxHashMap;

use super::input::{Hotel, OFFICIAL_ROOMS};
use crate::{
    contract::{
        Case, Typed,
        plan::{Prediction, Trap},
    },
    text::Text,
};

pub static TRAPS: &[Trap] = &[
    Trap {
        id: "one-hop",
        name: Text("Follows only one arrow", "화살표를 한 번만 따라감"),
        lesson: Text(
            "The room that an arrow leads to may be taken too. Go on until one is free.",
            "화살표가 가리키는 방도 차 있을 수 있습니다. 빈방이 나올 때까지 따라가야 합니다.",
        ),
        input: "10, [1,2,1]",
        wrong: Some("[1, 2, 2]"),
        models: &[
            &Typed(|hotel: &Hotel| one_hop(&hotel.wanted, true, true)),
            &Typed(|hotel: &Hotel| one_hop(&hotel.wanted, true, false)),
            &Typed(|hotel: &Hotel| one_hop(&hotel.wanted, false, true)),
        ],
    },
    Trap {
        id: "bits",
        name: Text("Keeps rooms in one 32-bit integer", "32비트 정수 하나에 방을 기록함"),
        lesson: Text(
            "A 32-bit shift wraps around, so rooms 1 and 33 share a bit.",
            "32비트 정수는 32칸을 시프트하면 제자리로 돌아와 1번 방과 33번 방이 같은 비트를 씁니다.",
        ),
        input: "34, [1,33]",
        wrong: Some("[1, 34]"),
        models: &[&Typed(|hotel: &Hotel| in_one_word(&hotel.wanted))],
    },
    Trap {
        id: "all-rooms",
        name: Text("Allocates all k rooms", "방 k개를 모두 메모리에 만듦"),
        lesson: Text(
            "k can be 10¹², too many for an array. Keep only the given rooms, in a hash map.",
            "k는 최대 10¹²이라 배열에 담을 수 없습니다. 배정한 방만 해시 맵에 저장하세요.",
        ),
        input: "1000000000000, [999999999999,1,999999999999]",
        wrong: None,
        models: &[&Typed(|hotel: &Hotel| match hotel.k {
            ..=1_000_000 => Prediction::of(hotel.solve()),
            OFFICIAL_ROOMS => Prediction::Fails,
            _ => Prediction::Unknown,
        })],
    },
];

/// A taken room's pointer is trusted. Variants differ in which rooms then point past the one given.
fn one_hop(wanted: &[u64], repoints_asked: bool, points_given: bool) -> Prediction {
    let mut next: FxHashMap<u64, u64> = FxHashMap::default();
    let give = |&asked: &u64| {
        let room = next.get(&asked).copied().unwrap_or(asked);
        next.extend(repoints_asked.then_some((asked, room + 1)));
        next.extend(points_given.then_some((room, room + 1)));
        room
    };
    Prediction::of(wanted.iter().map(give).collect::<Vec<_>>())
}

fn in_one_word(wanted: &[u64]) -> Prediction {
    let mut taken = 0_u32;
    let give = |&asked: &u64| {
        let room = (asked..asked + 32).find(|room| taken >> (room % 32) & 1 == 0)?;
        taken |= 1 << (room % 32);
        Some(room)
    };
    let given: Option<Vec<u64>> = wanted.iter().map(give).collect();
    given.map_or(Prediction::Fails, Prediction::of)
}
