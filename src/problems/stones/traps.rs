use crate::{contract::Trap, text::Text};

pub const TRAPS: &[Trap] = &[
    Trap {
        id: "sum",
        name: Text("Returns the sum when k is the number of stones", "k가 디딤돌 개수일 때 합을 반환함"),
        lesson: Text(
            "Every friend lowers every live stone, so the largest stone decides.",
            "한 명이 건널 때마다 남은 디딤돌이 모두 줄어들므로 가장 큰 디딤돌이 답입니다.",
        ),
        input: "[1,1], 2",
        wrong: Some("2"),
    },
    Trap {
        id: "smallest-stone",
        name: Text("Takes the smallest stone", "가장 작은 디딤돌을 답으로 함"),
        lesson: Text(
            "Friends jump over dead stones. Only k dead stones in a row stop them.",
            "0이 된 디딤돌은 건너뛸 수 있습니다. k개가 연속으로 0이 되어야 막힙니다.",
        ),
        input: "[1,2], 2",
        wrong: Some("1"),
    },
    Trap {
        id: "smallest-sum",
        name: Text("Picks the window with the smallest sum", "합이 가장 작은 구간을 고름"),
        lesson: Text(
            "A window lasts as long as its largest stone, whatever its sum.",
            "구간은 합과 상관없이 가장 큰 디딤돌이 0이 될 때까지 버팁니다.",
        ),
        input: "[1,3,2,2], 2",
        wrong: Some("3"),
    },
    Trap {
        id: "long-jump",
        name: Text("Jumps over k dead stones", "0인 디딤돌 k개를 건너뜀"),
        lesson: Text(
            "A jump of k places clears only k - 1 dead stones.",
            "k칸을 뛰면 0인 디딤돌은 k - 1개까지만 넘을 수 있습니다.",
        ),
        input: "[1,2], 1",
        wrong: Some("2"),
    },
    Trap {
        id: "last-window",
        name: Text("Skips the last window", "마지막 구간을 빠뜨림"),
        lesson: Text(
            "There are n - k + 1 windows. The last one ends on the last stone.",
            "구간은 n - k + 1개입니다. 마지막 디딤돌에서 끝나는 구간도 확인해야 합니다.",
        ),
        input: "[2,1], 1",
        wrong: Some("2"),
    },
    Trap {
        id: "one-low",
        name: Text("Binary search ends one too low", "이분 탐색 결과가 1 작음"),
        lesson: Text(
            "A stone of 1 still carries one friend. Check < against <=, and which bound you return.",
            "숫자가 1인 디딤돌도 한 명은 밟을 수 있습니다. <와 <=, 그리고 어느 경계를 반환하는지 확인하세요.",
        ),
        input: "[1], 1",
        wrong: Some("0"),
    },
    Trap {
        id: "low-bound",
        name: Text("The search's upper bound is too low", "이분 탐색의 상한이 너무 작음"),
        lesson: Text(
            "The answer can equal the largest stone, up to 200,000,000. The search must be able to reach it.",
            "답은 가장 큰 디딤돌과 같을 수 있고 최대 200,000,000입니다. 탐색 범위에 그 값도 들어가야 합니다.",
        ),
        input: "[200000000], 1",
        wrong: Some("199999999"),
    },
    Trap {
        id: "blocks",
        name: Text("Cuts the stones into blocks of k", "디딤돌을 k개씩 끊어서 봄"),
        lesson: Text(
            "A run of k dead stones can start anywhere. Slide the window one stone at a time.",
            "0이 연속되는 k칸은 어디서든 시작할 수 있습니다. 구간을 한 칸씩 옮겨야 합니다.",
        ),
        input: "[2,1,1], 2",
        wrong: Some("2"),
    },
];
