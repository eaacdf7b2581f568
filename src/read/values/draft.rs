//! A case whose values are still tokens.

use std::ops::Range;

use super::RawValue;
use crate::{
    contract::Input,
    error::Result,
    read::{
        fault::{Fault, Refusal},
        tokens::{Token, letters::place},
    },
};

/// What a draft knows of one parameter.
#[derive(Clone, Default)]
pub struct DraftSlot<'a> {
    pub value: Option<RawValue<'a>>,
    /// Whether the value is a list with an item for each of several cases.
    pub is_column: bool,
    /// The token that gave the list's length.
    pub count: Option<Token<'a>>,
    /// The other name that the value had.
    pub alias: Option<Token<'a>>,
}

#[derive(Clone)]
pub struct Draft<'a> {
    /// One for each parameter.
    pub slots: Vec<DraftSlot<'a>>,
    pub expected: Option<RawValue<'a>>,
    /// The bytes of a comment that may state the result.
    pub comment: Option<Range<usize>>,
    /// The last token at which it took a value.
    pub at: Token<'a>,
    /// The number that its names end in, as in `stones2` and `k2`.
    pub number: Option<String>,
    /// Whether its values came unnamed and in order, as in a row that may end with the result.
    pub is_row: bool,
}

impl<'a> Draft<'a> {
    pub fn new(at: Token<'a>) -> Self {
        let slots = vec![DraftSlot::default(); at.source.problem.params.len()];
        Self { slots, expected: None, comment: None, at, number: None, is_row: true }
    }

    pub fn has(&self, param: usize) -> bool {
        self.slots[param].value.is_some()
    }

    pub fn set(&mut self, param: usize, value: RawValue<'a>) {
        self.slots[param].value = Some(value);
    }

    /// The values that it has, in the order of the parameters.
    pub fn values(&self) -> impl Iterator<Item = &RawValue<'a>> {
        self.slots.iter().filter_map(|slot| slot.value.as_ref())
    }

    /// The first parameter with no value.
    pub fn vacant(&self) -> Option<usize> {
        self.slots.iter().position(|slot| slot.value.is_none())
    }

    pub fn is_full(&self) -> bool {
        self.vacant().is_none()
    }

    /// The refusal of a draft that is not full.
    pub fn missing(&self) -> Refusal {
        self.at.refuse(Fault::Missing).of(self.vacant())
    }

    /// Gives a value to the first parameter that has none and that it fits.
    pub fn place(&mut self, value: &RawValue<'a>) -> Option<usize> {
        let param = (0..self.slots.len()).find(|&param| !self.has(param) && value.fits_param(param))?;
        self.is_row &= self.vacant() == Some(param);
        self.set(param, value.clone());
        Some(param)
    }

    /// Converts a full draft and applies its problem's rules. An error points into the text.
    pub fn input(&self) -> Result<Input> {
        let (problem, text) = (self.at.source.problem, self.at.source.text);
        let mut args = Vec::new();
        for (param, value) in self.values().enumerate() {
            let arg = value.convert(&problem.params[param]);
            args.push(arg.map_err(|refusal| refusal.of(Some(param)).explain(problem, text))?);
        }
        problem.input(args).map_err(|error| {
            let param = problem.params.iter().position(|param| Some(param.name) == error.field).unwrap_or(0);
            let value = self.slots[param].value.as_ref();
            let offset = value.map_or(0, |value| value.offset_of(&error.path, self.at.source.outline(param)));
            let (line, column) = place(text, offset);
            error.placed(line, column)
        })
    }
}
