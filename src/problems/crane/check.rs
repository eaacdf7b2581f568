//! What the checker asks of a crane solution. Dolls lie in piles, which the limits cannot say.

use super::{
    input::{Crane, OFFICIAL_DOLLS, OFFICIAL_MOVES, OFFICIAL_SIDE, SMALLEST_SIDE},
    traps::TRAPS,
};
use crate::{
    contract::{
        Case, Typed,
        plan::{
            Extreme, Magnitude, Plan, SizeWords, every,
            shrinking::{FEW, Pass, Passes, cuts},
        },
    },
    random::Random,
    text::Text,
    value::{Arg, Args},
};

pub type Board = Vec<Vec<u64>>;

pub static PLAN: Plan = Plan {
    size_words: SizeWords {
        what: Text("the moves", "이동 횟수를"),
        at: Text("{size:move|moves}", "이동 {size}회"),
    },
    small_size: 24,
    medium_size: 400,
    tiny: Some(tiny),
    random: Some(random),
    edges,
    extremes: &[Extreme {
        name: Text("Every doll alike", "모두 같은 인형"),
        size: OFFICIAL_MOVES,
        make: |size| {
            let piles = vec![vec![OFFICIAL_DOLLS; OFFICIAL_SIDE]; OFFICIAL_SIDE];
            game(&piles, (0..size).map(column_at).collect())
        },
    }],
    timed: || vec![("a full 30 x 30 board", deep_basket()), ("900 dolls that never match", full_basket())],
    passes: Some(&Typed(passes)),
    traps: TRAPS,
    ..Plan::DERIVED
};

/// A game whose columns hold `piles`, each listed from its top doll.
fn game(piles: &[Vec<u64>], moves: Vec<u64>) -> Vec<Arg> {
    let side = piles.len();
    let cell = |row: usize, pile: &Vec<u64>| (row + pile.len()).checked_sub(side).map_or(0, |at| pile[at]);
    let board: Board = (0..side).map(|row| piles.iter().map(|pile| cell(row, pile)).collect()).collect();
    (board, moves).into_args()
}

pub fn piles(board: &Board) -> Board {
    (0..board.len())
        .map(|column| board.iter().map(|row| row[column]).filter(|&doll| doll > 0).collect())
        .collect()
}

/// Each move takes a doll from the first or last column, or tries the empty middle one.
fn tiny() -> Vec<Vec<Arg>> {
    every(|pick| {
        let (mut piles, mut moves) = (vec![Vec::new(); SMALLEST_SIDE], Vec::new());
        let count = 1 + pick(5);
        for _ in 0..count {
            let (column, doll) = if count == 5 {
                (1, 1 + pick(3) as u64)
            } else {
                [(1, 1), (1, 2), (5, 1), (5, 2), (3, 0)][pick(5)]
            };
            piles[column - 1].extend((doll > 0).then_some(doll));
            moves.push(column as u64);
        }
        if count < 5 && pick(2) == 1 {
            moves.push(moves[0]);
        }
        game(&piles, moves)
    })
    .collect()
}

fn random(size: usize, magnitude: Magnitude, random: &mut Random) -> Vec<Arg> {
    let side = match magnitude {
        Magnitude::Small => SMALLEST_SIDE + random.index((size / 8).min(OFFICIAL_SIDE - SMALLEST_SIDE) + 1),
        Magnitude::Any => [5, 5, 6, 10, 11, 12, OFFICIAL_SIDE][random.index(7)],
    };
    // 1, 11 and 10 run together when the basket is kept as a string.
    let kinds: &[&[u64]] =
        &[&[1, 2], &[1, 2, 3], &[1, 2, 3, 4, 5], &[1, 11], &[1, 10, 11, 100], &[99, 100], &[2, 12, 21]];
    let dolls = kinds[random.index(kinds.len())];
    let pile = |_| {
        let height = if random.index(3) == 0 { side } else { random.index(side + 1) };
        (0..height).map(|_| dolls[random.index(dolls.len())]).collect()
    };
    let piles: Board = (0..side).map(pile).collect();
    let first = if random.index(2) == 0 { 1 } else { side as u64 - 1 };
    game(&piles, random.list(size, first, side as u64))
}

fn edges() -> Vec<(Text, Vec<Arg>)> {
    let mut last_column = vec![Vec::new(); OFFICIAL_SIDE];
    last_column[OFFICIAL_SIDE - 1] = vec![OFFICIAL_DOLLS; OFFICIAL_SIDE];
    vec![
        (
            Text("The largest board's last column", "가장 큰 격자의 마지막 열"),
            game(&last_column, vec![OFFICIAL_SIDE as u64; OFFICIAL_SIDE + 1]),
        ),
        (
            Text("1,000 moves on an empty board", "빈 격자에서 1,000회 이동"),
            game(&vec![Vec::new(); SMALLEST_SIDE], vec![1; OFFICIAL_MOVES]),
        ),
        (Text("A basket 450 dolls deep", "인형이 450개 쌓이는 바구니"), deep_basket()),
        (Text("All 900 dolls stay in the basket", "인형 900개가 모두 남는 바구니"), full_basket()),
    ]
}

/// The dolls come out as a palindrome, so the basket fills to 450 and then empties in one chain.
fn deep_basket() -> Vec<Arg> {
    column_by_column(|index| index.min(OFFICIAL_SIDE * OFFICIAL_SIDE - 1 - index) as u64 % OFFICIAL_DOLLS + 1)
}

/// No two dolls in a row are alike, so none vanishes.
fn full_basket() -> Vec<Arg> {
    column_by_column(|index| index as u64 % OFFICIAL_DOLLS + 1)
}

/// Goes round the largest board's columns.
fn column_at(index: usize) -> u64 {
    (index % OFFICIAL_SIDE + 1) as u64
}

/// Empties the largest board, whose dolls come out as `doll` numbers them.
fn column_by_column(doll: fn(usize) -> u64) -> Vec<Arg> {
    let piles: Board = (0..OFFICIAL_SIDE)
        .map(|column| (0..OFFICIAL_SIDE).map(|at| doll(column * OFFICIAL_SIDE + at)).collect())
        .collect();
    game(&piles, (0..OFFICIAL_MOVES).map(|index| column_at(index / OFFICIAL_SIDE)).collect())
}

/// Edits the game as piles and moves.
fn passes(crane: &Crane) -> Vec<Pass> {
    let (board, moves) = crane.args();
    let (side, count, all) = (board.len(), moves.len(), piles(&board));
    let cells =
        all.iter().enumerate().flat_map(|(column, pile)| (0..pile.len()).rev().map(move |at| (column, at)));
    let cells: Vec<(usize, usize)> = cells.take(4 * FEW).collect();
    let mut passes = Passes::new((all, moves), |(mut piles, moves)| {
        let side = piles.len();
        piles.iter_mut().for_each(|pile| pile.truncate(side));
        game(&piles, moves)
    });
    passes.add((0..side).rev(), |(piles, moves), column| {
        piles.remove(column);
        moves.retain(|&other| other != column as u64 + 1);
        moves.iter_mut().for_each(|other| *other -= u64::from(*other > column as u64));
    });
    // Moves go together with the dolls that they lift, so the later moves lift the same ones.
    passes.add(cuts(count), |(piles, moves), cut| {
        for index in cut.rev() {
            let column = moves.remove(index);
            let at = moves[..index].iter().filter(|&&other| other == column).count();
            let pile = &mut piles[column as usize - 1];
            if at < pile.len() {
                pile.remove(at);
            }
        }
    });
    passes.add(0..side, |(piles, _), column| piles[column].clear());
    passes.add(cells.clone(), |(piles, _), (column, at)| {
        piles[column].remove(at);
    });
    passes.add(cells, |(piles, _), (column, at)| piles[column][at] = 1);
    passes.all
}
