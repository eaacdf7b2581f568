use crate::{
    contract::{
        Case,
        param::{Bound, Limit, Param},
        rules::{check_count, check_not_empty, narrow, widen},
    },
    error::{Error, Result},
    text::Text,
    value::Type,
};

pub const MAX_STONES: usize = 2_000_000;
pub const OFFICIAL_STONES: usize = 200_000;
pub const OFFICIAL_HEIGHT: u64 = 200_000_000;

pub const PARAMS: &[Param] = &[
    Param {
        items: Some(
            Limit::new(1..=OFFICIAL_STONES as i64).about(Text("the number of stones", "디딤돌 개수의")),
        ),
        values: Some(Limit::new(1..=OFFICIAL_HEIGHT as i64).about(Text("a stone", "디딤돌 숫자의"))),
        items_called: Text("stones", "디딤돌"),
        most_taken: MAX_STONES,
        ..Param::new("stones", Type::INT.list())
    },
    Param {
        values: Some(Limit::between(Bound::Fixed(1), Bound::Param("stones"))),
        ..Param::new("k", Type::INT)
    },
];

/// A river that has passed the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    pub(super) stones: Vec<u32>,
    /// From 1 to the number of stones.
    pub(super) k: usize,
}

pub(super) fn check_sizes(stones: usize, k: u64) -> Result<()> {
    check_not_empty("stones", stones)?;
    check_count("stones", stones, MAX_STONES)?;
    let message = match k {
        0 => say!(
            "k is the longest jump, so it must be at least 1.",
            "k는 한 번에 뛸 수 있는 칸 수이므로 1 이상이어야 합니다."
        ),
        k if k > stones as u64 => say!(
            "With k = {k} and only {stones:stone|stones}, everyone jumps the whole river. Use {stones} or less.",
            "디딤돌이 {stones}개뿐이라 k = {k}이면 누구나 한 번에 건넙니다. k를 {stones} 이하로 적어 주세요.",
            k,
            stones
        ),
        _ => return Ok(()),
    };
    Err(Error::new("out-of-range", message).at("k", &[]))
}

impl Case for Stones {
    type Args = (Vec<u64>, u64);
    type Answer = u64;

    fn check((stones, k): Self::Args) -> Result<Self> {
        check_sizes(stones.len(), k)?;
        Ok(Self { stones: narrow("stones", None, &stones)?, k: k as usize })
    }

    fn args(&self) -> Self::Args {
        (widen(&self.stones), self.k as u64)
    }

    fn solve(&self) -> u64 {
        super::solver::search(&self.stones, self.k).into()
    }
}
