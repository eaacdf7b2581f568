use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use crate::{
    contract::{
        Case,
        param::{Bound, Limit, Param},
        rules::check_count,
    },
    error::{Error, Result},
    text::Text,
    value::{MAX_SAFE, Type},
};

pub const MAX_GUESTS: usize = 2_000_000;
pub const OFFICIAL_GUESTS: usize = 200_000;
pub const OFFICIAL_ROOMS: u64 = 1_000_000_000_000;

pub const PARAMS: &[Param] = &[
    Param { values: Some(Limit::new(1..=OFFICIAL_ROOMS as i64)), ..Param::new("k", Type::LONG) },
    Param {
        items: Some(Limit::new(1..=OFFICIAL_GUESTS as i64).about(Text("the number of guests", "고객 수의"))),
        values: Some(Limit::between(Bound::Fixed(1), Bound::Param("k"))),
        items_called: Text("room numbers", "방 번호"),
        most_taken: MAX_GUESTS,
        ..Param::new("room_number", Type::LONG.list())
    },
];

/// A hotel that has passed the rules, so every guest fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hotel {
    pub(super) k: u64,
    pub(super) wanted: Vec<u64>,
    /// The room that each guest gets. Checking that everyone fits finds these anyway.
    pub(super) given: Vec<u64>,
    /// Each room's guest. Built when a picture first needs it, and shared by a race's lanes.
    owners: OnceCell<FxHashMap<u64, u32>>,
}

impl Hotel {
    /// The guest, from 0, that `room` goes to in the end.
    pub(super) fn owner(&self, room: u64) -> Option<usize> {
        let owners = self.owners.get_or_init(|| self.given.iter().copied().zip(0..).collect());
        owners.get(&room).map(|&guest| guest as usize)
    }

    /// How many taken rooms lie between the rooms wanted and the rooms given, over all guests.
    pub(super) fn rooms_passed(&self) -> u64 {
        self.wanted.iter().zip(&self.given).map(|(want, given)| given - want).sum()
    }
}

/// Checks the input, and returns a lower and an upper bound on the rooms wanted.
pub(super) fn check_wanted(k: u64, wanted: &[u64]) -> Result<(u64, u64)> {
    if !(1..=MAX_SAFE).contains(&k) {
        let message = say!(
            "k counts the rooms. Use 1 to {limit}.",
            "k는 방의 개수입니다. 1 이상 {limit} 이하로 적어 주세요.",
            limit = MAX_SAFE
        );
        return Err(Error::new("out-of-range", message).at("k", &[]));
    }
    check_count("room_number", wanted.len(), MAX_GUESTS)?;
    // Bit operations run in SIMD lanes, where wasm cannot compare unsigned 64-bit numbers.
    let outside = |room: u64| (room.wrapping_sub(1) | k.wrapping_sub(room)) >> 63;
    let (mut faults, mut common_bits, mut all_bits) = (0, u64::MAX, 0);
    for &room in wanted {
        (faults, common_bits, all_bits) = (faults | outside(room), common_bits & room, all_bits | room);
    }
    if faults == 0 {
        return Ok((common_bits.min(all_bits), all_bits));
    }
    let guest = wanted.iter().take_while(|&&room| outside(room) == 0).count();
    let message = say!(
        "Guest {guest} asks for room {room}. Use a room from 1 to {k}, or change k.",
        "{guest}번 고객이 {room}번 방을 원합니다. 방 번호를 1부터 {k}까지로 적거나 k를 바꿔 주세요.",
        guest = guest + 1,
        room = wanted[guest],
        k
    );
    Err(Error::new("out-of-range", message).at("room_number", &[guest]))
}

pub(super) fn no_room(guest: usize, wanted: u64, k: u64) -> Error {
    let message = say!(
        "Guest {guest} finds no room: every room from {wanted} to {k} is taken. Raise k, or ask for a lower room.",
        "{guest}번 고객이 받을 방이 없습니다. {wanted}번부터 {k}번까지 모두 찼습니다. k를 늘리거나 더 작은 방 번호를 적어 주세요.",
        guest = guest + 1,
        wanted,
        k
    );
    Error::new("no-room", message).at("room_number", &[guest])
}

impl Case for Hotel {
    type Args = (u64, Vec<u64>);
    type Answer = Vec<u64>;

    fn check((k, wanted): Self::Args) -> Result<Self> {
        Ok(Self { k, given: super::solver::solve_hotel(k, &wanted)?, wanted, owners: OnceCell::new() })
    }

    fn args(&self) -> Self::Args {
        (self.k, self.wanted.clone())
    }

    fn solve(&self) -> Vec<u64> {
        self.given.clone()
    }
}
