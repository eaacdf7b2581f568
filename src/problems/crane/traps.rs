//! The mistakes that the checker knows.

use super::{
    check::{Board, piles},
    input::Crane,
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
        id: "pairs",
        name: Text("Counts pairs, not dolls", "인형이 아니라 쌍을 셈"),
        lesson: Text(
            "Two dolls vanish at once, so each pop adds 2.",
            "인형은 한 번에 두 개씩 사라지므로 2를 더해야 합니다.",
        ),
        input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1]",
        wrong: Some("1"),
        models: &[&Typed(|crane: &Crane| Prediction::of(vanished(&lifted(crane), Basket::Right) / 2))],
    },
    Trap {
        id: "rows",
        name: Text("Reads rows as columns", "행과 열을 바꿔 읽음"),
        lesson: Text(
            "A move names a column: look down board[row][move - 1].",
            "moves의 값은 열 번호입니다. board[행][move - 1]을 위에서부터 살펴야 합니다.",
        ),
        input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1]",
        wrong: Some("0"),
        models: &[&Typed(|crane: &Crane| {
            let (board, moves) = crane.args();
            Prediction::of(vanished(&grabs(board, &moves), Basket::Right))
        })],
    },
    Trap {
        id: "remove-by-value",
        name: Text("Removes from the basket by value", "바구니에서 값으로 삭제함"),
        lesson: Text(
            "Removing by value takes the lowest equal doll. Pop the top one instead.",
            "값으로 지우면 맨 아래의 같은 인형이 빠집니다. 맨 위 인형을 pop해야 합니다.",
        ),
        input: "[[1,0,0,0,0],[2,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1,1,1,1]",
        wrong: Some("4"),
        models: &[&Typed(|crane: &Crane| Prediction::of(vanished(&lifted(crane), Basket::RemovesLowest)))],
    },
    Trap {
        id: "empty-grab",
        name: Text("An empty grab goes into the basket", "빈칸을 바구니에 담음"),
        lesson: Text(
            "An empty column gives nothing, so the basket must stay as it is.",
            "빈 열에서는 아무것도 집지 않으므로 바구니도 그대로여야 합니다.",
        ),
        input: "[[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,0,0,0,0],[0,1,1,0,0]], [2,1,3]",
        wrong: Some("0"),
        models: &[
            &Typed(|crane: &Crane| Prediction::of(vanished(&lifted(crane), Basket::PairsZeros))),
            &Typed(|crane: &Crane| Prediction::of(vanished(&lifted(crane), Basket::KeepsZeros))),
        ],
    },
    Trap {
        id: "top-row",
        name: Text("Never clears the top row", "맨 윗줄 인형을 지우지 않음"),
        lesson: Text(
            "A doll lifted from the top row must leave the board too.",
            "맨 윗줄에서 집은 인형도 격자에서 지워야 합니다.",
        ),
        input: "[[1,0,0,0,0],[2,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0],[1,0,0,0,0]], [1,1]",
        wrong: Some("2"),
        models: &[&Typed(stuck_on_top_row)],
    },
    Trap {
        id: "one-sweep",
        name: Text("Misses chain reactions", "연달아 사라지는 쌍을 놓침"),
        lesson: Text(
            "When a pair vanishes, the doll under it can pair with the next one.",
            "한 쌍이 사라지면 그 아래 인형이 다음 인형과 다시 짝이 될 수 있습니다.",
        ),
        input: "[[0,0,0,0,0],[1,0,0,0,0],[2,0,0,0,0],[2,0,0,0,0],[1,0,0,0,0]], [1,1,1,1]",
        wrong: Some("2"),
        models: &[&Typed(one_sweep)],
    },
];

fn stuck_on_top_row(crane: &Crane) -> Prediction {
    let stuck = |(&column, doll): (&u32, u64)| match crane.board[0][column as usize - 1] {
        0 => doll,
        top => top.into(),
    };
    let dolls: Vec<u64> = crane.moves.iter().zip(lifted(crane)).map(stuck).collect();
    Prediction::of(vanished(&dolls, Basket::Right))
}

fn one_sweep(crane: &Crane) -> Prediction {
    let dolls: Vec<u64> = lifted(crane).into_iter().filter(|&doll| doll > 0).collect();
    Prediction::of(dolls.chunk_by(|a, b| a == b).map(|run| run.len() / 2 * 2).sum::<usize>())
}

/// What each move lifts from `lines`, or 0. A line may have empty cells.
fn grabs(mut lines: Board, moves: &[u64]) -> Vec<u64> {
    let grab =
        |&line: &u64| lines[line as usize - 1].iter_mut().find(|doll| **doll > 0).map_or(0, std::mem::take);
    moves.iter().map(grab).collect()
}

fn lifted(crane: &Crane) -> Vec<u64> {
    let (board, moves) = crane.args();
    grabs(piles(&board), &moves)
}

/// How a basket treats what the crane brings.
#[derive(Clone, Copy, PartialEq)]
enum Basket {
    Right,
    RemovesLowest,
    /// Empty grabs go in, and two of them vanish like dolls.
    PairsZeros,
    KeepsZeros,
}

fn vanished(dolls: &[u64], kind: Basket) -> usize {
    let (mut basket, mut count) = (Vec::new(), 0);
    for &doll in
        dolls.iter().filter(|&&doll| doll > 0 || matches!(kind, Basket::PairsZeros | Basket::KeepsZeros))
    {
        if basket.last() != Some(&doll) || (doll == 0 && kind == Basket::KeepsZeros) {
            basket.push(doll);
            continue;
        }
        let lowest = basket.iter().position(|&other| other == doll).filter(|_| kind == Basket::RemovesLowest);
        basket.remove(lowest.unwrap_or(basket.len() - 1));
        count += 2;
    }
    count
}
