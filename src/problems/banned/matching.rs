//! The first half of both approaches: which ids fit which pattern.

use std::rc::Rc;

use super::input::{Banned, fits};
use crate::{
    contract::{Events, prelude::*},
    text::Ordinal,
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

/// Keeps both ends of a long word, since ids often differ only in the last letters.
pub fn abridge(word: &str, limit: usize) -> String {
    let length = word.chars().count();
    if length <= limit {
        return word.into();
    }
    shorten(word, limit - 3).chars().chain(word.chars().skip(length - 3)).collect()
}

/// How an id compares with a pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IdComparison {
    Fits,
    /// The id's length and the pattern's.
    Lengths(usize, usize),
    /// The first place at which they differ.
    Letter(usize),
}

#[derive(Clone)]
pub struct Matching {
    pub case: Rc<Banned>,
    pub table: Rc<Vec<u32>>,
    pub compared: usize,
    /// The cell that was last compared or tried.
    pub row: usize,
    pub user: usize,
}

impl Matching {
    pub fn new(case: Rc<Banned>) -> Self {
        Self { table: Rc::new(table(&case)), case, compared: 0, row: 0, user: 0 }
    }

    pub fn compare(&mut self) {
        (self.row, self.user) = (self.compared / self.case.ids.len(), self.compared % self.case.ids.len());
        self.compared += 1;
    }

    /// The users found so far to fit pattern `row`.
    pub fn candidates(&self, row: usize) -> u32 {
        let count = self.case.ids.len();
        self.table[row] & ((1 << self.compared.saturating_sub(row * count).min(count)) - 1)
    }

    /// The first user from `from` on who fits pattern `row`.
    pub fn next_fit(&self, row: usize, from: usize) -> Option<usize> {
        let rest = self.table[row] >> from;
        (rest != 0).then(|| from + rest.trailing_zeros() as usize)
    }

    pub fn id(&self) -> String {
        abridge(&self.case.ids[self.user], 12)
    }

    pub fn pattern(&self) -> String {
        abridge(&self.case.patterns[self.row], 12)
    }

    pub fn verdict(&self) -> IdComparison {
        let (id, pattern) = (self.case.ids[self.user].chars(), self.case.patterns[self.row].chars());
        let lengths = (id.clone().count(), pattern.clone().count());
        let clash = id.zip(pattern).position(|(letter, wanted)| wanted != '*' && wanted != letter);
        match clash {
            _ if lengths.0 != lengths.1 => IdComparison::Lengths(lengths.0, lengths.1),
            Some(at) => IdComparison::Letter(at),
            None => IdComparison::Fits,
        }
    }

    /// A bitmask as code writes it, with the first id in the lowest bit.
    pub fn bits(&self, name: &'static str, mask: u32) -> Local {
        (name, format!("0b{mask:0width$b}", width = self.case.ids.len()))
    }

    /// The users found so far to fit the current pattern.
    pub fn fitting(&self, name: &'static str) -> Local {
        let fitting: Vec<usize> = users(self.candidates(self.row)).collect();
        (name, list_text(fitting.len(), &|at| fitting[at] as u64))
    }

    pub fn comparison_locals(&self) -> Vec<Local> {
        vec![number("depth", self.row), number("user", self.user), self.fitting("fits[depth]")]
    }

    pub fn comparison(&self) -> Message {
        let (id, pattern) = (self.id(), &self.case.patterns[self.row]);
        match self.verdict() {
            IdComparison::Lengths(has, wanted) => say!(
                "{id} has {has:letter|letters} and the pattern has {wanted}, so it is not a candidate.",
                "{id}의 길이({has}글자)가 패턴({wanted}글자)과 다르니 제재 후보에 넣지 않습니다.",
                id,
                has,
                wanted
            ),
            IdComparison::Letter(at) => say!(
                "The {place} letter of {id} differs from the pattern's, so it is not a candidate.",
                "{id}의 {place} 글자가 다르니 이 패턴의 제재 후보가 아닙니다.",
                id,
                place = Ordinal(at)
            ),
            IdComparison::Fits if pattern.chars().all(|letter| letter == '*') => say!(
                "Every letter is hidden and {id} has the right length, so it is a candidate for the ban.",
                "글자가 모두 가려져 있고 {id}의 길이가 패턴과 같으니 제재 후보입니다.",
                id
            ),
            IdComparison::Fits => say!(
                "{id} has the same length and visible letters, so it is a candidate for the ban.",
                "{id}의 길이와 보이는 글자가 패턴과 같으니 후보에 넣습니다.",
                id
            ),
        }
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new((share * self.table.len() as f32) as usize + 1, 0)
    }
}
