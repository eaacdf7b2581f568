//! Which doll the crane lifts, and what becomes of it in the basket.

use std::rc::Rc;

use super::input::Crane;
use crate::{
    contract::practice::{Coach, Poser, Practice, case_of},
    text::Message,
};

pub static PRACTICE: Practice = Practice {
    coach: |input, approach| Box::new(Game::new(case_of(input), approach == "columns")),
    fresh: ("random", 8),
};

struct Game {
    case: Rc<Crane>,
    has_stacks: bool,
    board: Vec<Vec<u32>>,
    /// The moves that have begun.
    moves: usize,
    /// The doll that was last lifted from each column.
    lifted: Vec<Option<u32>>,
    basket: Vec<u32>,
}

fn doll(number: u32) -> Message {
    say!("Doll {0}", "{0}번 인형", number)
}

impl Game {
    fn new(case: Rc<Crane>, has_stacks: bool) -> Self {
        let (board, lifted) = (case.board.clone(), vec![None; case.board.len()]);
        Self { case, has_stacks, board, moves: 0, lifted, basket: Vec::new() }
    }

    /// The current move's column, from 0.
    fn column(&self) -> usize {
        self.case.moves[self.moves - 1] as usize - 1
    }

    /// From the top.
    fn dolls(&self, column: usize) -> impl Iterator<Item = u32> {
        self.board.iter().filter_map(move |row| row.get(column).copied()).filter(|&doll| doll > 0)
    }

    fn which_doll(&self) -> Poser {
        let (column, nothing) = (self.column(), say!("Nothing", "아무것도 못 집음"));
        let prompt = if self.has_stacks {
            say!(
                "Move {0} goes to the stack of column {1}. What comes off it?",
                "{0}번째 이동은 {1}열의 스택입니다. 무엇을 꺼낼까요?",
                self.moves,
                column + 1
            )
        } else {
            say!(
                "Move {0}: the crane goes down column {1}. What does it lift?",
                "{0}번째 이동: 크레인이 {1}열로 내려갑니다. 무엇을 집을까요?",
                self.moves,
                column + 1
            )
        };
        let poser = match self.dolls(column).next() {
            Some(top) => Poser::new(
                prompt,
                doll(top),
                say!(
                    "It is the topmost doll of column {0}.",
                    "{0}열에서 가장 위에 있는 인형입니다.",
                    column + 1
                ),
            ),
            None => Poser::new(
                prompt,
                nothing.clone(),
                say!(
                    "The column is empty, so the basket stays as it is.",
                    "빈 열이라 바구니도 그대로입니다."
                ),
            )
            .or(doll(0), say!("0 is an empty cell, not a doll.", "0은 인형이 아니라 빈칸입니다.")),
        };
        let in_row = self.board[column].iter().copied().find(|&doll| doll > 0);
        poser
            .or_any(
                self.lifted[column].map(doll),
                say!(
                    "That doll was lifted earlier, and has left the board.",
                    "그 인형은 앞에서 집어 가서 이제 없습니다."
                ),
            )
            .or_any(
                self.dolls(column).last().map(doll),
                say!(
                    "That is the bottom doll. The crane comes from above.",
                    "그건 맨 아래 인형입니다. 크레인은 위에서 내려옵니다."
                ),
            )
            .or_any(
                self.dolls(column + 1).next().map(doll),
                say!(
                    "That is the next column’s. Moves count columns from 1.",
                    "그건 옆 열의 인형입니다. moves는 열을 1부터 셉니다."
                ),
            )
            .or_any(
                in_row.map(doll),
                say!(
                    "That is the first in row {0}. A move names a column.",
                    "그건 {0}행의 첫 인형입니다. moves의 값은 열 번호입니다.",
                    column + 1
                ),
            )
            .or(
                nothing,
                say!(
                    "The crane finds nothing only in an empty column.",
                    "열이 완전히 비었을 때만 아무것도 못 집습니다."
                ),
            )
    }

    /// Only a doll whose like is in the basket leaves room for doubt.
    fn what_in_the_basket(&self) -> Option<Poser> {
        let held = self.lifted[self.column()].filter(|held| self.basket.contains(held))?;
        let prompt = say!(
            "Doll {0} drops into the basket. What happens?",
            "{0}번 인형을 바구니에 넣습니다. 어떻게 될까요?",
            held
        );
        let stays = say!("It stays on top", "그대로 쌓임");
        let [one, two] = [1_u32, 2].map(|added| say!("Pop: answer + {0}", "터짐: 답 + {0}", added));
        let poser = if self.basket.last() == Some(&held) {
            Poser::new(
                prompt,
                two,
                say!("It lands on its like, and both vanish.", "같은 인형 위에 놓여 둘 다 사라집니다."),
            )
            .or(one, say!("The answer counts dolls, not pairs.", "답은 쌍이 아니라 인형의 개수입니다."))
            .or(
                stays,
                say!(
                    "The basket’s top doll is the same, so the two vanish.",
                    "바구니 맨 위가 같은 인형이라 둘이 사라집니다."
                ),
            )
        } else {
            let reason = say!(
                "Its like lies deeper in the basket. Only the top doll can pair with it.",
                "같은 인형이 더 아래에 있습니다. 바구니 맨 위 인형하고만 짝이 됩니다."
            );
            Poser::among(prompt, &[stays, one, two], 0, reason)
        };
        Some(poser.fixed())
    }
}

impl Coach for Game {
    fn follow(&mut self, event: &str) {
        match event {
            "Move" => self.moves += 1,
            "Grab" => {
                let column = self.column();
                let top = self.board.iter_mut().map(|row| &mut row[column]).find(|doll| **doll > 0);
                self.lifted[column] = top.map(std::mem::take);
            }
            "Push" => self.basket.extend(self.lifted[self.column()]),
            "Pop" => _ = self.basket.pop(),
            _ => {}
        }
    }

    fn ask(&self, last: &str) -> Option<Poser> {
        match last {
            "Move" => Some(self.which_doll()),
            "Grab" => self.what_in_the_basket(),
            _ => None,
        }
    }
}
