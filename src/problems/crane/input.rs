use crate::{
    contract::{
        Case,
        param::{Bound, Limit, Param},
        rules::{check_count, check_not_empty, narrow, widen},
    },
    error::{Error, Result},
    text::{Message, Text},
    value::Type,
};

pub const MAX_SIDE: usize = 100;
pub const MAX_MOVES: usize = 100_000;
pub const SMALLEST_SIDE: usize = 5;
pub const OFFICIAL_SIDE: usize = 30;
pub const OFFICIAL_MOVES: usize = 1000;
pub const OFFICIAL_DOLLS: u64 = 100;

pub const PARAMS: &[Param] = &[
    Param {
        items: Some(
            Limit::new(SMALLEST_SIDE as i64..=OFFICIAL_SIDE as i64)
                .about(Text("the board's side", "격자 한 변의")),
        ),
        row_items: Some(Limit::between(Bound::Param("board"), Bound::Param("board"))),
        values: Some(Limit::new(0..=OFFICIAL_DOLLS as i64).about(Text("a cell", "칸 값의"))),
        items_called: Text("dolls", "인형"),
        most_taken: MAX_SIDE,
        ..Param::new("board", Type::INT.list().list())
    },
    Param {
        items: Some(Limit::new(1..=OFFICIAL_MOVES as i64).about(Text("the number of moves", "이동 횟수의"))),
        values: Some(Limit::between(Bound::Fixed(1), Bound::Param("board"))),
        items_called: Text("moves", "이동"),
        most_taken: MAX_MOVES,
        ..Param::new("moves", Type::INT.list())
    },
];

/// A game that has passed the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crane {
    /// Rows from the top; 0 is an empty cell.
    pub(super) board: Vec<Vec<u32>>,
    /// Columns, from 1.
    pub(super) moves: Vec<u32>,
}

impl Crane {
    pub fn new(board: &[impl AsRef<[u64]>], moves: &[u64]) -> Result<Self> {
        let side = board.len();
        check_not_empty("board", side)?;
        check_count("board", side, MAX_SIDE)?;
        check_count("moves", moves.len(), MAX_MOVES)?;
        let mut rows = Vec::with_capacity(side);
        for (row, cells) in board.iter().map(AsRef::as_ref).enumerate() {
            if cells.len() != side {
                let message = say!(
                    "The board must be square, but it has {side:row|rows} and row {row} has {cells:cell|cells}. Make them equal.",
                    "board는 정사각형이어야 하는데, 행은 {side}개이고 {row}행은 {cells}칸입니다. 두 수를 맞춰 주세요.",
                    side,
                    row = row + 1,
                    cells = cells.len()
                );
                return Err(Error::new("not-square", message).at("board", &[row]));
            }
            rows.push(narrow("board", Some(row), cells)?);
        }
        if let Some(index) = moves.iter().position(|column| !(1..=side as u64).contains(column)) {
            let message = say!(
                "Move {turn} names column {column}. Use a column from 1 to {side}.",
                "{turn}회차 이동이 {column}열을 가리킵니다. 열 번호는 1부터 {side}까지로 적어 주세요.",
                turn = index + 1,
                column = moves[index],
                side
            );
            return Err(Error::new("out-of-range", message).at("moves", &[index]));
        }
        Ok(Self { board: rows, moves: narrow("moves", None, moves)? })
    }

    fn has_gap(&self) -> bool {
        self.board
            .windows(2)
            .any(|rows| rows[0].iter().zip(&rows[1]).any(|(&above, &below)| above > 0 && below == 0))
    }
}

impl Case for Crane {
    type Args = (Vec<Vec<u64>>, Vec<u64>);
    type Answer = u64;

    fn check((board, moves): Self::Args) -> Result<Self> {
        Self::new(&board, &moves)
    }

    fn args(&self) -> Self::Args {
        (self.board.iter().map(|row| widen(row)).collect(), widen(&self.moves))
    }

    fn solve(&self) -> u64 {
        super::solver::vanished(self).into()
    }

    fn broken_promises(&self) -> Vec<Message> {
        Vec::from_iter(self.has_gap().then(|| {
            say!(
                "A doll has a gap under it, which the judge never asks. The crane takes the topmost doll.",
                "아래가 비어 있는 인형이 있습니다. 공식 입력에는 없는 경우이며, 크레인은 맨 위 인형을 집습니다."
            )
        }))
    }
}
