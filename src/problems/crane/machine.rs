//! What both approaches share: the dolls, the claw and the basket.

use std::rc::Rc;

use super::input::Crane;
use crate::contract::{Events, prelude::*};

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

/// Drops a doll into the basket, and gives the number of dolls that vanish.
pub fn drop_in<E: Events>(
    tracer: &mut Tracer,
    basket: &mut Vec<u32>,
    doll: u32,
    [push, pop]: [E; 2],
) -> Traced<u64> {
    if basket.last() == Some(&doll) {
        basket.pop();
        tracer.step(pop).map(|()| 2)
    } else {
        basket.push(doll);
        tracer.step(push).map(|()| 0)
    }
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
    pub answer: u32,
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
        Self { case, cells, basket: Vec::new(), moved: 0, col: 0, row: 0, held: 0, twin: 0, answer: 0 }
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
                self.moved += 1;
            }
            Act::Grab => self.held = std::mem::take(self.cell(self.row, self.col)),
            Act::Push => self.basket.push(self.held),
            Act::Pop => (self.twin, self.answer) = (self.basket.pop().unwrap_or(0), self.answer + 2),
        }
    }

    pub fn weight(&self) -> usize {
        size_of::<Self>() + 8 * self.cells.len()
    }

    pub fn caption(&self, act: Act) -> Message {
        let text = match act {
            Act::Wait => Text(
                "The crane will make {6:move|moves}. Two equal dolls on top of the basket vanish.",
                "크레인을 {6}번 움직입니다. 바구니 맨 위의 두 인형이 같으면 둘 다 사라집니다.",
            ),
            Act::Travel => {
                Text("Move {0} sends the claw to column {1}.", "{0}번째 이동: 집게가 {1}번 열로 갑니다.")
            }
            Act::Look if self.row + 1 == self.side() => {
                Text("The bottom of column {1} is empty too.", "{1}번 열은 맨 아래 칸까지 비어 있습니다.")
            }
            Act::Look => Text(
                "Row {2} of column {1} is empty, so go lower.",
                "{1}번 열의 {2}번째 칸은 비어 있어 더 내려갑니다.",
            ),
            Act::Grab => Text(
                "Doll {3} is on top of column {1}. Grab it.",
                "{1}번 열 맨 위에 있는 {3}번 인형을 집습니다.",
            ),
            Act::Miss => Text(
                "Column {1} has no dolls, so nothing happens.",
                "{1}번 열에는 인형이 없어 아무 일도 일어나지 않습니다.",
            ),
            Act::Push if self.basket.len() == 1 => Text(
                "The basket was empty, so doll {3} stays in it.",
                "바구니가 비어 있었으므로 {3}번 인형이 그대로 담깁니다.",
            ),
            Act::Push => Text(
                "Doll {3} differs from doll {4} below it, so it stays.",
                "{3}번 인형은 바로 아래의 {4}번과 달라 그대로 쌓입니다.",
            ),
            Act::Pop => Text(
                "Doll {3} lands on another {3}. Both vanish: {5} dolls so far.",
                "{3}번 인형 둘이 만나 함께 사라집니다. 지금까지 {5}개가 사라졌습니다.",
            ),
            Act::Finish => Text(
                "No moves are left. {5:doll|dolls} vanished.",
                "이동이 모두 끝났습니다. 사라진 인형은 {5}개입니다.",
            ),
        };
        let below = self.basket.iter().rev().nth(1).map_or(0, |&doll| self.kind(doll));
        let (column, row, doll) = (self.col + 1, self.row + 1, self.kind(self.held));
        text.fill(&[&self.moved, &column, &row, &doll, &below, &self.answer, &self.case.moves.len()])
    }

    pub fn variables(&self) -> Vec<Variable> {
        vec![
            number("col", self.col),
            number("doll", self.kind(self.held)),
            ("basket", list_text(self.basket.len(), &|at| self.kind(self.basket[at]).into())),
            number("answer", self.answer),
        ]
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new((share * self.case.moves.len() as f32) as usize + 1, 0)
    }
}
