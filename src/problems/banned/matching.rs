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
    /// The first place at which they differ, with the pattern's letter.
    Letters(usize, char),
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
        let clash =
            id.zip(pattern).enumerate().find(|&(_, (letter, wanted))| wanted != '*' && wanted != letter);
        match clash {
            _ if lengths.0 != lengths.1 => IdComparison::Lengths(lengths.0, lengths.1),
            Some((at, (_, wanted))) => IdComparison::Letters(at, wanted),
            None => IdComparison::Fits,
        }
    }

    /// The ids in a bitmask, as `frodo, abc123`. Those past `limit` characters are counted: `frodo, +2`.
    pub fn names(&self, mask: u32, limit: usize) -> String {
        let mut names: Vec<String> = users(mask).map(|user| abridge(&self.case.ids[user], 10)).collect();
        let count = names.len();
        for kept in (1..count).rev() {
            if names.join(", ").chars().count() <= limit {
                break;
            }
            names.truncate(kept);
            names.push(format!("+{}", count - kept));
        }
        names.join(", ")
    }

    /// A bitmask as code writes it, with the first id in the lowest bit.
    pub fn bits(&self, name: &'static str, mask: u32) -> Local {
        (name, format!("0b{mask:0width$b}", width = self.case.ids.len()))
    }

    /// The users found so far to fit the current pattern.
    pub fn fitting(&self, name: &'static str) -> Local {
        let is_compared = |user: &usize| self.row * self.case.ids.len() + user < self.compared;
        let fitting: Vec<usize> = users(self.table[self.row]).filter(is_compared).collect();
        (name, list_text(fitting.len(), &|at| fitting[at] as u64))
    }

    pub fn comparison_locals(&self) -> Vec<Local> {
        vec![number("depth", self.row), number("user", self.user), self.fitting("fits[depth]")]
    }

    pub fn comparison(&self) -> Message {
        let (id, pattern) = (self.id(), self.pattern());
        match self.verdict() {
            IdComparison::Lengths(has, wanted) => say!(
                "{id} has {has:letter|letters} but {pattern} has {wanted}, so this pattern cannot ban it.",
                "{id} 아이디는 {has}글자라서, {wanted}글자인 {pattern}의 후보가 아닙니다.",
                id,
                pattern,
                has,
                wanted
            ),
            IdComparison::Letters(_, wanted) => say!(
                "{id} has no “{wanted}” where {pattern} shows one, so this pattern cannot ban it.",
                "{id} 아이디는 ‘{wanted}’ 자리의 글자가 달라 {pattern}의 후보가 아닙니다.",
                id,
                pattern,
                wanted = wanted.to_string()
            ),
            IdComparison::Fits => say!(
                "{id} fits {pattern} letter for letter, so it is a candidate for the banned list.",
                "{id} 아이디는 {pattern}에 들어맞으니 제재 목록에 오를 후보입니다.",
                id,
                pattern
            ),
        }
    }

    pub fn locate(&self, share: f32) -> Position {
        Position::new((share * self.table.len() as f32) as usize + 1, 0)
    }
}
