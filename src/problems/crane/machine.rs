//! What both approaches share: the dolls, the claw and the basket.

use std::rc::Rc;

use super::input::Crane;
use crate::contract::prelude::*;

/// What the claw has just done.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Wait,
    Travel,
    Look,
    Grab,
    Miss,
    Push,
    Pop,
    Finish,
}

/// For each move, how many empty cells lie above the doll that it takes. In an empty column, all do.
fn empty_cells(Crane { board, moves }: &Crane) -> Vec<u32> {
    let mut cleared = vec![0; board.len()];
    let depth = |&column: &u32| {
        let col = column as usize - 1;
        let row = (cleared[col]..board.len()).find(|&row| board[row][col] > 0).unwrap_or(board.len());
        cleared[col] = row + 1;
        row as u32
    };
    moves.iter().map(depth).collect()
}

/// A doll is known by the cell that it began in, counted from 1, so that it keeps its key as it moves.
#[derive(Clone)]
pub struct Machine {
    pub case: Rc<Crane>,
    pub cells: Vec<u32>,
    pub basket: Vec<u32>,
    pub moved: usize,
    pub col: usize,
    pub row: usize,
    /// The doll that was last grabbed, and the one that it last vanished with.
    pub held: u32,
    pub twin: u32,
    /// The number on each pair that has vanished.
    pub pairs: Vec<u32>,
    /// The empty cells above each move's doll, and their sum over the moves begun so far.
    pub depths: Rc<Vec<u32>>,
    pub total_depth: u32,
}

impl Machine {
    pub fn new(case: Rc<Crane>) -> Self {
        let cells = case
            .board
            .iter()
            .flatten()
            .zip(1..)
            .map(|(&doll, cell)| if doll > 0 { cell } else { 0 })
            .collect();
        Self {
            depths: Rc::new(empty_cells(&case)),
            case,
            cells,
            basket: Vec::new(),
            moved: 0,
            col: 0,
            row: 0,
            held: 0,
            twin: 0,
            pairs: Vec::new(),
            total_depth: 0,
        }
    }

    pub fn answer(&self) -> usize {
        2 * self.pairs.len()
    }

    /// The empty cells above this move's doll.
    pub fn depth(&self) -> u32 {
        self.moved.checked_sub(1).map_or(0, |now| self.depths[now])
    }

    /// How many of them the claw has come past.
    pub fn passed(&self, act: Act) -> u32 {
        match act {
            Act::Wait | Act::Travel => 0,
            Act::Look => self.row as u32 + 1,
            _ => self.depth(),
        }
    }

    /// The number on the doll that lies `under` places below the basket's top.
    pub fn in_basket(&self, under: usize) -> Option<u32> {
        self.basket.iter().rev().nth(under).map(|&doll| self.kind(doll))
    }

    pub fn side(&self) -> usize {
        self.case.board.len()
    }

    pub fn cell(&mut self, row: usize, col: usize) -> &mut u32 {
        &mut self.cells[row * self.case.board.len() + col]
    }

    /// The number on a doll.
    pub fn kind(&self, doll: u32) -> u32 {
        (doll as usize)
            .checked_sub(1)
            .map_or(0, |cell| self.case.board[cell / self.side()][cell % self.side()])
    }

    pub fn apply(&mut self, act: Act) {
        match act {
            Act::Wait | Act::Look | Act::Miss | Act::Finish => {}
            Act::Travel => {
                self.col = self.case.moves[self.moved] as usize - 1;
                self.total_depth += self.depths[self.moved];
                self.moved += 1;
            }
            Act::Grab => self.held = std::mem::take(self.cell(self.row, self.col)),
            Act::Push => self.basket.push(self.held),
            Act::Pop => {
                self.twin = self.basket.pop().unwrap_or(0);
                self.pairs.push(self.kind(self.twin));
            }
        }
    }

    pub fn weight(&self) -> usize {
        size_of::<Self>() + 8 * self.cells.len()
    }

    /// The sentence for `act`, unless the approach has one of its `own`. Both may use the values listed here.
    pub fn caption(&self, act: Act, own: Option<Text>) -> Message {
        let text = own.unwrap_or(match act {
            Act::Miss => Text(
                "Column {column} has no doll left, so the basket stays as it is and nothing vanishes.",
                "{column}열에는 남은 인형이 없어, 바구니도 사라진 인형 수도 그대로입니다.",
            ),
            Act::Push if self.basket.len() == 1 => Text(
                "The basket was empty, so doll {doll} has no match to vanish with, and stays.",
                "바구니가 비어 있었으니 {doll}번 인형은 함께 사라질 짝이 없어 그대로 남습니다.",
            ),
            Act::Push => Text(
                "Doll {doll} differs from doll {under} just under it, so nothing vanishes and it stays on top.",
                "{doll}번 인형은 바로 아래의 {under}번 인형과 달라서, 사라지지 않고 쌓입니다.",
            ),
            Act::Pop => Text(
                "Doll {doll} lands on another doll {doll}, so both vanish. That makes {answer} vanished dolls.",
                "{doll}번 인형끼리 만나 둘 다 사라지므로, 사라진 인형은 {answer}개가 됩니다.",
            ),
            _ if self.basket.is_empty() => Text(
                "Move {turn} sends the claw to column {column}, to look for a doll to put in the empty basket.",
                "{turn}회차에는 집게가 {column}열로 가서, 빈 바구니에 담을 인형을 찾습니다.",
            ),
            _ => Text(
                "Move {turn} sends the claw to column {column}, to look for a doll to compare with the basket's doll {top}.",
                "{turn}회차에는 {column}열로 가서, 바구니 맨 위의 {top}번 인형과 비교할 인형을 찾습니다.",
            ),
        });
        fill!(
            text,
            turn = self.moved,
            column = self.col + 1,
            doll = self.kind(self.held),
            under = self.in_basket(1).unwrap_or(0),
            answer = self.answer(),
            pairs = self.pairs.len(),
            empty = self.total_depth,
            depth = Ordinal(self.row),
            top = self.in_basket(0).unwrap_or(0)
        )
    }

    /// The locals of the loop over the moves. `row` is there in `scan` alone.
    pub fn locals(&self, act: Act, row: Option<u32>) -> Vec<Local> {
        let mut locals = Vec::new();
        if act != Act::Finish {
            locals.extend([number("move", self.col + 1), number("col", self.col)]);
            locals.extend(row.map(|row| number("row", row)));
        }
        if matches!(act, Act::Grab | Act::Push | Act::Pop) {
            locals.push(number("doll", self.kind(self.held)));
        }
        locals.push(("basket", list_text(self.basket.len(), &|at| self.kind(self.basket[at]).into())));
        locals.push(number("answer", self.answer()));
        locals
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new((share * self.case.moves.len() as f32) as usize + 1, 0)
    }
}
