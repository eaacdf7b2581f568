//! The size is the number of moves. The board grows with it, to 30 × 30 at 1,000 moves.

use super::input::{MAX_MOVES, MAX_SIDE, OFFICIAL_MOVES};
use crate::{
    contract::Generator,
    random::Random,
    text::Text,
    value::{Arg, Args},
};

pub const GENERATORS: &[Generator] = &[
    Generator {
        id: "full",
        name: Text("A full board", "가득 찬 격자"),
        official_size: OFFICIAL_MOVES,
        max_size: MAX_MOVES,
        make: |size, random| game(size, random, |side, _| side),
    },
    Generator {
        id: "random",
        name: Text("Random piles", "무작위로 쌓인 인형"),
        official_size: OFFICIAL_MOVES,
        max_size: MAX_MOVES,
        make: |size, random| game(size, random, |side, random| random.index(side + 1)),
    },
];

fn game(moves: usize, random: &mut Random, pile: fn(usize, &mut Random) -> usize) -> Vec<Arg> {
    let side = (moves * 9 / 10).isqrt().clamp(5, MAX_SIDE);
    let mut board = vec![vec![0; side]; side];
    for column in 0..side {
        for row in &mut board[side - pile(side, random)..] {
            row[column] = random.between(1, 5);
        }
    }
    (board, random.list(moves, 1, side as u64)).into_args()
}
