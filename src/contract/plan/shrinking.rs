//! The parts from which the ways of shrinking an input are built.

use std::{ops::Range, rc::Rc};

use crate::value::Arg;

/// Inputs to try in place of one, all edited in one way, the boldest first. One that breaks the rules or is no
/// smaller is skipped.
pub type Pass = Box<dyn Iterator<Item = Vec<Arg>>>;

/// Items of longer lists are not edited one by one.
pub const FEW: usize = 40;

/// The passes over one input, held in whatever form suits their edits.
pub struct Passes<T> {
    start: Rc<T>,
    write: fn(T) -> Vec<Arg>,
    pub all: Vec<Pass>,
}

impl<T: Clone + 'static> Passes<T> {
    pub fn new(start: T, write: fn(T) -> Vec<Arg>) -> Self {
        Self { start: Rc::new(start), write, all: Vec::new() }
    }

    /// Adds a pass with one edit for each of `choices`.
    pub fn add<C: 'static>(
        &mut self,
        choices: impl IntoIterator<Item = C>,
        edit: impl Fn(&mut T, C) + 'static,
    ) {
        let (start, write) = (self.start.clone(), self.write);
        let choices: Vec<C> = choices.into_iter().collect();
        self.all.push(Box::new(choices.into_iter().map(move |choice| {
            let mut edited = T::clone(&start);
            edit(&mut edited, choice);
            write(edited)
        })));
    }
}

/// Stretches to cut from a list: halves, then quarters and so on. A long list loses short ones only at its ends.
pub fn cuts(len: usize) -> Vec<Range<usize>> {
    let mut cuts = Vec::new();
    for width in halvings(len as u64 / 2).map(|width| width as usize) {
        if len <= FEW {
            cuts.extend((0..=len - width).rev().map(|start| start..start + width));
        } else if len / width <= 8 || len <= 8 * FEW {
            cuts.extend((0..len / width).rev().map(|index| index * width..(index + 1) * width));
        } else {
            cuts.extend([len - width..len, 0..width]);
        }
    }
    cuts
}

/// `amount`, its half, and so on down to 1.
pub fn halvings(amount: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(amount), |amount| Some(amount / 2)).take_while(|&amount| amount > 0)
}

/// Values to try in place of `value`, the lowest first.
pub fn lower(value: u64) -> impl Iterator<Item = u64> {
    (1..value.min(4)).chain(halvings(value / 2).map(move |step| value - step))
}
