use crate::{contract::Trap, text::Text};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "one-hop",
        name: Text("Follows only one pointer", "포인터를 한 번만 따라감"),
        lesson: Text(
            "The room that a pointer names may be taken too. Go on until one is free.",
            "포인터가 가리키는 방도 차 있을 수 있습니다. 빈 방이 나올 때까지 따라가야 합니다.",
        ),
        input: "10, [1,2,1]",
        wrong: Some("[1, 2, 2]"),
    },
    Trap {
        id: "bits",
        name: Text("Keeps rooms in one 32-bit integer", "32비트 정수 하나에 방을 기록함"),
        lesson: Text(
            "A 32-bit shift wraps around, so rooms 1 and 33 share a bit.",
            "32비트 시프트는 한 바퀴 돌기 때문에 1번 방과 33번 방이 같은 비트를 씁니다.",
        ),
        input: "34, [1,33]",
        wrong: Some("[1, 34]"),
    },
    Trap {
        id: "all-rooms",
        name: Text("Allocates all k rooms", "방 k개를 모두 할당함"),
        lesson: Text(
            "k can be 10¹², too many for an array. Keep only the given rooms, in a hash map.",
            "k는 최대 10¹²이라 배열에 담을 수 없습니다. 배정한 방만 해시 맵에 저장하세요.",
        ),
        input: "1000000000000, [999999999999,1,999999999999]",
        wrong: None,
    },
];
