//! A case whose values are still tokens.

use super::{fault::Fault, source::Source, value::Value};
use crate::value::Kind;

/// A draft has a fixed size, so that it is copied and never cloned or dropped.
pub const MAX_PARAMS: usize = 4;

/// What a draft knows of one parameter.
#[derive(Clone, Copy)]
pub struct Slot {
    pub value: Option<Value>,
    /// The token that gave the list's length.
    pub count: Option<usize>,
    /// The other name that the value had.
    pub alias: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Draft {
    slots: [Slot; MAX_PARAMS],
    pub width: usize,
    pub expected: Option<Value>,
    /// The comment that may state the result.
    pub comment: Option<usize>,
    /// The last token at which it took a value.
    pub at: usize,
    /// The number that its names end in, as in `stones2` and `k2`.
    pub tag: u32,
    /// Whether its values came unnamed and in order, as in a row that may end with the result.
    pub is_row: bool,
    /// Whether it is a call of a function named like a solution.
    pub is_solution: bool,
}

impl Draft {
    #[inline(never)]
    pub fn new(source: &Source, at: usize) -> Self {
        Self {
            slots: [Slot { value: None, count: None, alias: None }; MAX_PARAMS],
            width: source.problem.params.len(),
            expected: None,
            comment: None,
            at,
            tag: 0,
            is_row: true,
            is_solution: false,
        }
    }

    #[inline(never)]
    pub fn slot(&self, param: usize) -> &Slot {
        &self.slots[param]
    }

    #[inline(never)]
    pub fn slot_mut(&mut self, param: usize) -> &mut Slot {
        &mut self.slots[param]
    }

    pub fn has(&self, param: usize) -> bool {
        self.slot(param).value.is_some()
    }

    #[inline(never)]
    pub fn set(&mut self, param: usize, value: &Value) {
        self.slot_mut(param).value = Some(*value);
    }

    /// Whether one of its lists was written above the token `at`, and so came through a variable.
    pub fn has_list_before(&self, at: usize) -> bool {
        (0..self.width).any(|param| self.arg(param).is_list() && self.arg(param).at < at)
    }

    /// A parameter's value, in a draft that has them all.
    #[inline(never)]
    pub fn arg(&self, param: usize) -> &Value {
        self.slot(param).value.as_ref().unwrap_or(&const { Value::bad(Fault::Missing, 0) })
    }

    pub fn vacant(&self) -> Option<usize> {
        (0..self.width).find(|&param| !self.has(param))
    }

    #[inline(never)]
    pub fn is_full(&self) -> bool {
        self.vacant().is_none()
    }

    /// Gives a value to the first parameter that has none and that it fits.
    pub fn place(&mut self, source: &Source, value: &Value) -> Option<usize> {
        let param = (0..self.width).find(|&param| !self.has(param) && source.fits_param(value, param))?;
        self.is_row &= self.vacant() == Some(param);
        self.set(param, value);
        Some(param)
    }

    /// Of two lists of words whose names tell nothing, the one with stars comes second.
    pub fn put_patterns_last(&mut self, source: &Source) {
        let is_starred = |param| source.folded(source.item(self.arg(param), 0).at).contains(&b'*');
        if self.slot(0).alias.is_some()
            && self.slot(1).alias.is_some()
            && source.takes(Kind::Words)
            && is_starred(0)
            && !is_starred(1)
        {
            self.slots.swap(0, 1);
        }
    }
}

const _: () = {
    let mut index = 0;
    while index < crate::problems::PROBLEMS.len() {
        assert!(crate::problems::PROBLEMS[index].params.len() <= MAX_PARAMS);
        index += 1;
    }
};
