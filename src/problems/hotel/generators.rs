//! The size is the number of guests.

use super::input::{MAX_GUESTS, OFFICIAL_GUESTS, OFFICIAL_ROOMS};
use crate::{
    contract::Generator,
    random::Random,
    text::Text,
    value::{Arg, Args},
};

pub const GENERATORS: &[Generator] = &[
    generator("same", Text("Everyone wants the same room", "모두가 같은 방을 원함"), |size, _| {
        hotel(size as u64, vec![1; size])
    }),
    // The rooms fill in order, so that the last guest must walk every pointer.
    generator("chain", Text("One long chain of arrows", "길게 이어진 화살표"), |size, _| {
        hotel(size as u64, (1..size as u64).chain([1]).collect())
    }),
    generator(
        "dense",
        Text("Random rooms, close together", "좁은 범위의 무작위 방"),
        |size, random| hotel(size as u64 * 3 / 2, random.list(size, 1, (size as u64 / 2).max(1))),
    ),
    generator(
        "scattered",
        Text("Rooms scattered up to 10¹²", "10¹²까지 흩어진 방"),
        |size, random| hotel(OFFICIAL_ROOMS, random.list(size, 1, OFFICIAL_ROOMS - size as u64)),
    ),
];

const fn generator(id: &'static str, name: Text, make: fn(usize, &mut Random) -> Vec<Arg>) -> Generator {
    Generator { id, name, official_size: OFFICIAL_GUESTS, max_size: MAX_GUESTS, make }
}

pub fn hotel(k: u64, wanted: Vec<u64>) -> Vec<Arg> {
    (k, wanted).into_args()
}
