//! The mistakes that the checker knows.

use super::{
    input::{OFFICIAL_HEIGHT, OFFICIAL_STONES, Stones},
    solver::solve_stones,
};
use crate::{
    contract::{
        Case, Typed,
        plan::{Prediction, Trap},
    },
    text::Text,
};

pub static TRAPS: &[Trap] = &[
    Trap {
        id: "sum",
        name: Text("Returns the sum when k is the number of stones", "k가 디딤돌 개수일 때 합을 반환함"),
        lesson: Text(
            "Every friend lowers every live stone, so the largest stone decides.",
            "한 명이 건널 때마다 남은 디딤돌이 모두 줄어들므로 가장 큰 디딤돌이 답입니다.",
        ),
        input: "[1,1], 2",
        wrong: Some("2"),
        models: &[&Typed(|river: &Stones| match river.k == river.stones.len() {
            true => Prediction::of(river.args().0.iter().sum::<u64>()),
            false => Prediction::of(river.solve()),
        })],
    },
    Trap {
        id: "smallest-stone",
        name: Text("Takes the smallest stone", "가장 작은 디딤돌을 답으로 냄"),
        lesson: Text(
            "Friends jump over dead stones. Only k dead stones in a row stop them.",
            "0이 된 디딤돌은 건너뛸 수 있습니다. k개가 연속으로 0이 되어야 막힙니다.",
        ),
        input: "[1,2], 2",
        wrong: Some("1"),
        models: &[&Typed(|river: &Stones| smallest_peak(&river.stones, 1))],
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
        models: &[
            &Typed(|river: &Stones| peak_of_smallest_sum(river.stones.windows(river.k))),
            &Typed(|river: &Stones| peak_of_smallest_sum(river.stones.windows(river.k).rev())),
        ],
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
        models: &[&Typed(|river: &Stones| smallest_peak(&river.stones, river.k + 1))],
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
        models: &[&Typed(|river: &Stones| smallest_peak(&river.stones[..river.stones.len() - 1], river.k))],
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
        models: &[&Typed(|river: &Stones| Prediction::of(river.solve() - 1))],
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
        // The bound is one short; it lacks zeros; the answer is never set; the largest stone is left out.
        models: &[
            &Typed(at_most::<{ OFFICIAL_HEIGHT - 1 }>),
            &Typed(at_most::<{ OFFICIAL_HEIGHT / 10 }>),
            &Typed(at_most::<{ OFFICIAL_HEIGHT / 10 + 1 }>),
            &Typed(at_most::<{ OFFICIAL_STONES as u64 }>),
            &Typed(at_most::<{ OFFICIAL_STONES as u64 + 1 }>),
            &Typed(|river: &Stones| Prediction::of(river.solve() % OFFICIAL_HEIGHT)),
            &Typed(|river: &Stones| {
                let tallest = river.stones.iter().max().copied().unwrap_or(1);
                Prediction::of(river.solve().min(u64::from(tallest) - 1))
            }),
        ],
    },
    Trap {
        id: "blocks",
        name: Text("Cuts the stones into blocks of k", "디딤돌을 k개씩 끊어서 봄"),
        lesson: Text(
            "A run of k dead stones can start anywhere. Slide the window one stone at a time.",
            "0이 k개 이어지는 곳은 어디서든 시작할 수 있습니다. 구간을 한 칸씩 옮겨야 합니다.",
        ),
        input: "[2,1,1], 2",
        wrong: Some("2"),
        // The stones after the last whole block are dropped, or make a short block.
        models: &[
            &Typed(|river: &Stones| lowest_block(river.stones.chunks_exact(river.k))),
            &Typed(|river: &Stones| lowest_block(river.stones.chunks(river.k))),
        ],
    },
];

fn smallest_peak(stones: &[u32], k: usize) -> Prediction {
    solve_stones(stones, k).map_or(Prediction::Unknown, Prediction::of)
}

fn at_most<const BOUND: u64>(river: &Stones) -> Prediction {
    Prediction::of(river.solve().min(BOUND))
}

fn lowest_block<'a>(blocks: impl Iterator<Item = &'a [u32]>) -> Prediction {
    blocks
        .filter_map(|block| block.iter().max())
        .min()
        .map_or(Prediction::Unknown, |&peak| Prediction::of(peak))
}

fn peak_of_smallest_sum<'a>(windows: impl Iterator<Item = &'a [u32]>) -> Prediction {
    let lightest = windows.min_by_key(|window| window.iter().map(|&stone| u64::from(stone)).sum::<u64>());
    lightest.and_then(|window| window.iter().max()).map_or(Prediction::Unknown, |&peak| Prediction::of(peak))
}
