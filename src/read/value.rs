//! A value found in the text, still as tokens.

use std::{ops::Range, rc::Rc};

use super::{
    fault::Fault,
    letters::FILLER,
    source::{Source, kind},
};
use crate::input::Kind;

#[derive(Clone)]
pub struct Value {
    /// The token that an error points at.
    pub at: usize,
    pub shape: Shape,
}

#[derive(Clone)]
pub enum Shape {
    /// One number, word or string.
    Atom,
    /// A list in which each of these tokens is an item, so that a long one costs nothing more.
    Flat(Range<usize>),
    Nested(Rc<Vec<Value>>),
    /// What the call with this index returns.
    Answer(usize),
    Bad(Fault),
}

impl Value {
    pub fn atom(at: usize) -> Self {
        Self { at, shape: Shape::Atom }
    }

    pub fn flat(items: Range<usize>) -> Self {
        Self { at: items.start, shape: Shape::Flat(items) }
    }

    pub fn nested(at: usize, items: Vec<Value>) -> Self {
        Self { at, shape: Shape::Nested(Rc::new(items)) }
    }

    pub fn bad(fault: Fault, at: usize) -> Self {
        Self { at, shape: Shape::Bad(fault) }
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.shape {
            Shape::Bad(fault) => Some(fault),
            Shape::Answer(_) => Some(Fault::Computed),
            _ => None,
        }
    }

    pub fn is_atom(&self) -> bool {
        matches!(self.shape, Shape::Atom)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.shape, Shape::Flat(_) | Shape::Nested(_))
    }

    pub fn len(&self) -> usize {
        match &self.shape {
            Shape::Flat(items) => items.len(),
            Shape::Nested(items) => items.len(),
            _ => 0,
        }
    }

    pub fn item(&self, index: usize) -> Option<Value> {
        match &self.shape {
            Shape::Flat(items) if index < items.len() => Some(Self::atom(items.start + index)),
            Shape::Nested(items) => items.get(index).cloned(),
            _ => None,
        }
    }
}

impl Source<'_> {
    /// The first visible byte of a token.
    pub fn initial(&self, at: usize) -> u8 {
        self.folded(at).iter().copied().find(|&byte| byte > b' ' && byte != FILLER).unwrap_or(0)
    }

    /// Whether a value has the outline of `kind`. Its items are judged when it is converted.
    pub fn fits(&self, value: &Value, wanted: Kind) -> bool {
        let all = |test: &dyn Fn(&Value) -> bool| match &value.shape {
            Shape::Flat(items) => items.is_empty() || test(&Value::atom(items.start)),
            Shape::Nested(items) => items.iter().all(test),
            _ => false,
        };
        match wanted {
            Kind::Number => {
                value.is_atom()
                    && (self.kind(value.at) == kind::NUMBER
                        || matches!(self.initial(value.at), b'0'..=b'9' | b'-'))
            }
            Kind::Sets if value.is_atom() => self.initial(value.at) == b'{',
            Kind::Numbers => all(&|item| self.fits(item, Kind::Number)),
            Kind::Grid | Kind::Sets => all(&|row| self.fits(row, Kind::Numbers)),
            Kind::Words => all(&Value::is_atom),
        }
    }

    pub fn fits_param(&self, value: &Value, param: usize) -> bool {
        self.fits(value, self.problem.params[param].kind)
    }

    pub fn fits_answer(&self, value: &Value) -> bool {
        self.fits(value, self.problem.answer)
    }

    pub fn fits_any(&self, value: &Value) -> bool {
        self.problem.params.iter().any(|param| self.fits(value, param.kind))
    }

    /// Whether a value wraps arguments or whole cases, and is not an argument itself.
    pub fn is_record(&self, value: &Value) -> bool {
        let holds_values = match &value.shape {
            Shape::Bad(fault) => return *fault == Fault::NotAList,
            Shape::Flat(items) => {
                items.clone().take(2).any(|at| self.kind(at) == kind::QUOTED && self.initial(at) == b'{')
            }
            Shape::Nested(items) => items.iter().any(|item| !item.is_atom()),
            _ => false,
        };
        holds_values && !self.fits_any(value)
    }
}
