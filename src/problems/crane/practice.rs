//! Which doll the crane lifts, and what becomes of it in the basket.

use super::{columns, machine::Machine, scan};
use crate::{
    contract::practice::{Asker, Asks, Practice, Question},
    text::{Message, Text},
};

pub static PRACTICE: Practice = Practice {
    askers: &[Asker::of::<scan::State>(&scan::APPROACH), Asker::of::<columns::State>(&columns::APPROACH)],
    fresh: ("random", 8),
};

impl Asks for scan::State {
    fn question(&self, last: scan::Event, _: scan::Event) -> Option<Question> {
        match last {
            scan::Event::Move => Some(self.machine.which_doll(Text(
                "Move {turn}: the claw goes down column {column}. What does it lift?",
                "{turn}회차에는 집게가 {column}열로 내려갑니다. 무엇을 집을까요?",
            ))),
            scan::Event::Grab => self.machine.what_in_the_basket(),
            _ => None,
        }
    }
}

impl Asks for columns::State {
    fn question(&self, last: columns::Event, _: columns::Event) -> Option<Question> {
        match last {
            columns::Event::Move => Some(self.machine.which_doll(Text(
                "Move {turn} goes to the stack of column {column}. What comes off it?",
                "{turn}회차에는 {column}열 스택에서 무엇을 꺼낼까요?",
            ))),
            columns::Event::Grab => self.machine.what_in_the_basket(),
            _ => None,
        }
    }
}

fn doll(number: u32) -> Message {
    say!("Doll {number}", "{number}번 인형", number)
}

impl Machine {
    /// The dolls that are left in a column, from the top. There are none beyond the board.
    fn dolls(&self, column: usize) -> impl Iterator<Item = u32> {
        let cells = self.cells.chunks(self.side()).filter_map(move |row| row.get(column).copied());
        cells.filter(|&doll| doll > 0)
    }

    /// The number on the doll that was last lifted from a column.
    fn last_lifted(&self, column: usize) -> Option<u32> {
        let from_the_bottom = self.case.board.iter().rev().map(|row| row[column]);
        from_the_bottom.filter(|&number| number > 0).nth(self.dolls(column).count())
    }

    /// The number on the leftmost doll that began in a row and has not been lifted.
    fn first_in_row(&self, row: usize) -> Option<u32> {
        let began_in_row = |&doll: &u32| (doll as usize - 1) / self.side() == row;
        (0..self.side()).find_map(|column| self.dolls(column).find(began_in_row)).map(|doll| self.kind(doll))
    }

    /// `prompt` names the move and its column.
    fn which_doll(&self, prompt: Text) -> Question {
        let (column, nothing) = (self.col, say!("Nothing", "아무것도 못 집음"));
        let prompt = fill!(prompt, turn = self.moved, column = column + 1);
        let numbers = |column| self.dolls(column).map(|doll| self.kind(doll));
        let question = match numbers(column).next() {
            Some(top) => Question::new(
                prompt,
                doll(top),
                say!(
                    "It is the topmost doll of column {column}.",
                    "{column}열에서 가장 위에 있는 인형입니다.",
                    column = column + 1
                ),
            ),
            None => Question::new(
                prompt,
                nothing.clone(),
                say!(
                    "The column is empty, so the basket stays as it is.",
                    "빈 열이라 바구니도 그대로입니다."
                ),
            )
            .or(doll(0), say!("0 is an empty cell, not a doll.", "0은 인형이 아니라 빈칸입니다.")),
        };
        question
            .or_any(
                self.last_lifted(column).map(doll),
                say!(
                    "That doll was lifted earlier, and has left the board.",
                    "그 인형은 앞에서 집어 가서 이제 없습니다."
                ),
            )
            .or_any(
                numbers(column).last().map(doll),
                say!(
                    "That is the bottom doll. The claw comes from above.",
                    "그건 맨 아래 인형입니다. 집게는 위에서 내려옵니다."
                ),
            )
            .or_any(
                numbers(column + 1).next().map(doll),
                say!(
                    "That is the next column’s. Moves count columns from 1.",
                    "그건 옆 열의 인형입니다. moves는 열을 1부터 셉니다."
                ),
            )
            .or_any(
                self.first_in_row(column).map(doll),
                say!(
                    "That is the first in row {row}. A move names a column.",
                    "그건 {row}행의 첫 인형입니다. moves의 값은 열 번호입니다.",
                    row = column + 1
                ),
            )
            .or(
                nothing,
                say!(
                    "The claw finds nothing only in an empty column.",
                    "열이 완전히 비었을 때만 아무것도 못 집습니다."
                ),
            )
    }

    /// Only a doll whose like is in the basket leaves room for doubt.
    fn what_in_the_basket(&self) -> Option<Question> {
        let held = self.kind(self.held);
        if self.basket.iter().all(|&doll| self.kind(doll) != held) {
            return None;
        }
        let prompt = say!(
            "Doll {held} drops into the basket. What happens?",
            "{held}번 인형을 바구니에 넣습니다. 어떻게 될까요?",
            held
        );
        let stays = say!("It stays on top", "그대로 쌓임");
        let [one, two] =
            [1_u32, 2].map(|added| say!("Pop: answer + {added}", "사라짐: 정답 + {added}", added));
        let question = if self.in_basket(0) == Some(held) {
            Question::new(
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
            Question::among(prompt, &[stays, one, two], 0, reason)
        };
        Some(question.fixed())
    }
}
