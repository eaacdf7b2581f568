use std::rc::Rc;

use crate::{
    contract::{
        Case,
        limits::{check_count, check_not_empty, narrow, note_outside, wrong_kinds},
    },
    error::{Error, Result},
    text::{Message, Text},
    value::Arg,
};

pub const MAX_STONES: usize = 2_000_000;

/// A river that has passed the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    pub(super) stones: Vec<u32>,
    /// From 1 to the number of stones.
    pub(super) k: usize,
}

impl Stones {
    pub fn new(stones: &[u64], k: u64) -> Result<Self> {
        check_sizes(stones.len(), k)?;
        Ok(Self { stones: narrow("stones", None, stones)?, k: k as usize })
    }

    pub fn stones(&self) -> &[u32] {
        &self.stones
    }

    pub fn k(&self) -> usize {
        self.k
    }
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
            "With k = {0} and only {1:stone|stones}, everyone jumps the whole river. Use {1} or less.",
            "디딤돌이 {1}개뿐이라 k = {0}이면 누구나 한 번에 건넙니다. k를 {1} 이하로 적어 주세요.",
            k,
            stones
        ),
        _ => return Ok(()),
    };
    Err(Error::new("out-of-range", message).at("k", &[]))
}

pub(super) fn check(args: Vec<Arg>) -> Result<Rc<dyn Case>> {
    let [Arg::Numbers(stones), Arg::Number(k)] = &args[..] else { return Err(wrong_kinds()) };
    Ok(Rc::new(Stones::new(stones, *k)?))
}

impl Case for Stones {
    fn args(&self) -> Vec<Arg> {
        vec![Arg::numbers(&self.stones), Arg::Number(self.k as u64)]
    }

    fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        let count = self.stones.len() as u64;
        let mut stones = self.stones.iter().map(|&stone| stone.into());
        note_outside(
            &mut notes,
            Text("the number of stones", "디딤돌 개수의"),
            1..=200_000,
            &mut [count].into_iter(),
        );
        note_outside(&mut notes, Text("a stone", "디딤돌 숫자의"), 1..=200_000_000, &mut stones);
        notes
    }

    fn solve(&self) -> Arg {
        Arg::Number(super::solver::search(&self.stones, self.k).into())
    }
}
