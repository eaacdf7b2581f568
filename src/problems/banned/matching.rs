//! The first half of both approaches: which ids fit which pattern.

use std::rc::Rc;

use super::input::{Banned, fits};
use crate::{
    contract::{Events, prelude::*},
    text::shorten,
};

/// For each pattern, the bitmask of the ids that fit it.
pub fn table(case: &Banned) -> Vec<u32> {
    let row = |pattern| case.ids.iter().rev().fold(0, |mask, id| mask << 1 | u32::from(fits(pattern, id)));
    case.patterns.iter().map(|pattern| row(pattern)).collect()
}

/// Reports each comparison of [`table`]. One pattern's are a round.
pub fn compare<E: Events>(
    case: &Banned,
    tracer: &mut Tracer,
    [matches, differs]: [E; 2],
) -> Traced<Vec<u32>> {
    let table = table(case);
    for row in &table {
        for user in 0..case.ids.len() {
            let event = if has(*row, user) { matches } else { differs };
            if user == 0 { tracer.round(event)? } else { tracer.step(event)? }
        }
    }
    Ok(table)
}

pub fn has(mask: u32, user: usize) -> bool {
    mask >> user & 1 == 1
}

/// The users in a bitmask.
pub fn users(mask: u32) -> impl Iterator<Item = usize> {
    (0..16).filter(move |&user| has(mask, user))
}

#[derive(Clone)]
pub struct Grid {
    pub case: Rc<Banned>,
    pub table: Rc<Vec<u32>>,
    pub compared: usize,
    /// The cell that was last compared or tried.
    pub row: usize,
    pub user: usize,
}

impl Grid {
    pub fn new(case: Rc<Banned>) -> Self {
        Self { table: Rc::new(table(&case)), case, compared: 0, row: 0, user: 0 }
    }

    pub fn compare(&mut self) {
        (self.row, self.user) = (self.compared / self.case.ids.len(), self.compared % self.case.ids.len());
        self.compared += 1;
    }

    /// The first user from `from` on who fits pattern `row`.
    pub fn next_fit(&self, row: usize, from: usize) -> Option<usize> {
        let rest = self.table[row] >> from;
        (rest != 0).then(|| from + rest.trailing_zeros() as usize)
    }

    pub fn id(&self) -> String {
        shorten(&self.case.ids[self.user], 16)
    }

    pub fn pattern(&self) -> String {
        shorten(&self.case.patterns[self.row], 16)
    }

    /// The ids in a bitmask, as `{frodo, abc123}`.
    pub fn names(&self, mask: u32) -> String {
        let mut names = String::new();
        for user in users(mask) {
            names.extend([if names.is_empty() { "" } else { ", " }, &self.case.ids[user]]);
        }
        ["{", &shorten(&names, 34), "}"].concat()
    }

    /// A bitmask as code writes it, with the first id in the lowest bit.
    pub fn bits(&self, name: &'static str, mask: u32) -> Variable {
        let mut bits = String::from("0b");
        bits.extend((0..self.case.ids.len()).rev().map(|user| if has(mask, user) { '1' } else { '0' }));
        (name, bits)
    }

    pub fn intro(&self) -> Message {
        say!(
            "First compare every pattern with every id. A * hides exactly one character.",
            "먼저 모든 패턴을 모든 아이디와 비교합니다. *는 정확히 한 글자를 가립니다."
        )
    }

    pub fn comparison(&self) -> Message {
        let (pattern, id) = (&self.case.patterns[self.row], &self.case.ids[self.user]);
        let lengths = (id.chars().count(), pattern.chars().count());
        let clash =
            pattern.chars().zip(id.chars()).position(|(wanted, letter)| wanted != '*' && wanted != letter);
        let text = match clash {
            _ if lengths.0 != lengths.1 => Text(
                "{0} has {2:character|characters} and {1} has {3}, so it cannot fit.",
                "아이디 {0}의 길이는 {2}, 패턴 {1}의 길이는 {3}입니다. 길이가 달라 맞지 않습니다.",
            ),
            Some(_) => Text(
                "{0} does not fit {1}: character {4} differs.",
                "아이디 {0}, 패턴 {1}: {4}번째 글자가 달라 맞지 않습니다.",
            ),
            None => Text(
                "{0} fits {1}: every character that shows is the same.",
                "아이디 {0}, 패턴 {1}: 가려지지 않은 글자가 모두 같아 일치합니다.",
            ),
        };
        text.fill(&[&self.id(), &self.pattern(), &lengths.0, &lengths.1, &(clash.unwrap_or(0) + 1)])
    }

    pub fn outro(&self, answer: usize) -> Message {
        say!(
            "The patterns can mean {0:set|sets} of users.",
            "가능한 제재 아이디 목록은 {0}가지입니다.",
            answer
        )
    }
}
