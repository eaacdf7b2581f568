//! What the checker asks of a stones solution, beyond what follows from the limits.

use super::{
    deque,
    generators::river,
    input::{OFFICIAL_HEIGHT, OFFICIAL_STONES},
    rescan,
    traps::TRAPS,
    windows,
};
use crate::{
    contract::plan::{Likeness, Plan, SizeWords},
    text::Text,
};

pub static PLAN: Plan = Plan {
    size_words: SizeWords {
        what: Text("the stones", "디딤돌 수를"),
        at: Text("{size:stone|stones}", "디딤돌 {size}개"),
    },
    has_efficiency_tests: true,
    timed: || {
        let rising = || (1..=OFFICIAL_STONES as u64).map(|index| index * 1000);
        vec![
            ("200000 falling stones, k = 100000", river(rising().rev().collect(), OFFICIAL_STONES / 2)),
            ("200000 rising stones, k = 100000", river(rising().collect(), OFFICIAL_STONES / 2)),
            ("200000 equal stones, k = 1", river(vec![OFFICIAL_HEIGHT; OFFICIAL_STONES], 1)),
        ]
    },
    traps: TRAPS,
    likenesses: &[
        Likeness::new(&windows::APPROACH, 3),
        Likeness::new(&rescan::APPROACH, 3),
        Likeness::new(&deque::APPROACH, 3),
    ],
    ..Plan::DERIVED
};
