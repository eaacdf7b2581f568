//! What the checker asks of a stones solution, beyond what follows from the limits.

use super::{
    generators::river,
    input::{OFFICIAL_HEIGHT, OFFICIAL_STONES},
    traps::TRAPS,
};
use crate::contract::plan::Plan;

pub static PLAN: Plan = Plan {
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
    ..Plan::DERIVED
};
