//! A value found in the text, still as tokens.

use std::ops::Range;

use super::{
    fault::Fault,
    letters::FILLER,
    source::{Source, kind},
};
use crate::value::Kind;

/// It owns nothing, so that passing it around takes no code to clone and drop it.
#[derive(Clone, Copy)]
pub struct Value {
    /// The token that an error points at.
    pub at: usize,
    pub shape: Shape,
    pub first: usize,
    /// How many items it has, if it is a list.
    pub len: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// One number, word or string. A number may go on for `first` more groups of thousands.
    Atom,
    /// A list in which each token from `first` is an item, so that a long one costs nothing more.
    Flat,
    /// A list whose items start at `first` in [`Source::kept`].
    Nested,
    /// What the call with the index `first` returns.
    Answer,
    Bad(Fault),
}

impl Value {
    #[inline(never)]
    pub const fn atom(at: usize) -> Self {
        Self { at, shape: Shape::Atom, first: 0, len: 0 }
    }

    #[inline(never)]
    pub fn flat(items: Range<usize>) -> Self {
        Self { at: items.start, shape: Shape::Flat, first: items.start, len: items.end - items.start }
    }

    #[inline(never)]
    pub const fn bad(fault: Fault, at: usize) -> Self {
        Self { shape: Shape::Bad(fault), ..Self::atom(at) }
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.shape {
            Shape::Bad(fault) => Some(fault),
            Shape::Answer => Some(Fault::Computed),
            _ => None,
        }
    }

    #[inline(never)]
    pub fn is_atom(&self) -> bool {
        matches!(self.shape, Shape::Atom)
    }

    #[inline(never)]
    pub fn is_list(&self) -> bool {
        matches!(self.shape, Shape::Flat | Shape::Nested)
    }
}

impl Source<'_> {
    pub fn nested(&self, at: usize, items: Vec<Value>) -> Value {
        let mut kept = self.kept.take();
        let list = Value { at, shape: Shape::Nested, first: kept.len(), len: items.len() };
        for &item in &items {
            kept.push(item);
        }
        self.kept.set(kept);
        list
    }

    /// An item of a list, or a fault where there is none.
    pub fn item(&self, list: &Value, index: usize) -> Value {
        let kept = self.kept.take();
        let item = match (list.shape, kept.get(list.first.wrapping_add(index))) {
            (Shape::Flat, _) if index < list.len => Value::atom(list.first + index),
            (Shape::Nested, Some(&item)) if index < list.len => item,
            _ => Value::bad(Fault::Missing, list.at),
        };
        self.kept.set(kept);
        item
    }

    /// The first visible byte of a token.
    pub fn initial(&self, at: usize) -> u8 {
        self.folded(at).iter().copied().find(|&byte| byte > b' ' && byte != FILLER).unwrap_or(0)
    }

    /// Whether a value has the outline of `kind`. Its items are judged when it is converted.
    pub fn fits(&self, value: &Value, wanted: Kind) -> bool {
        let of_items = match wanted {
            Kind::Number => {
                return value.is_atom()
                    && (self.kind(value.at) == kind::NUMBER
                        || matches!(self.initial(value.at), b'0'..=b'9' | b'-'));
            }
            Kind::Sets if value.is_atom() => return self.initial(value.at) == b'{',
            Kind::Words => return value.is_list() && !self.holds_lists(value),
            Kind::Numbers => Kind::Number,
            Kind::Grid | Kind::Sets => Kind::Numbers,
        };
        let judged = if matches!(value.shape, Shape::Flat) { value.len.min(1) } else { value.len };
        value.is_list() && (0..judged).all(|index| self.fits(&self.item(value, index), of_items))
    }

    fn holds_lists(&self, value: &Value) -> bool {
        matches!(value.shape, Shape::Nested) && (0..value.len).any(|index| !self.item(value, index).is_atom())
    }

    #[inline(never)]
    pub fn fits_param(&self, value: &Value, param: usize) -> bool {
        self.fits(value, self.param(param).kind)
    }

    #[inline(never)]
    pub fn fits_answer(&self, value: &Value) -> bool {
        self.fits(value, self.problem.answer)
    }

    pub fn fits_any(&self, value: &Value) -> bool {
        self.problem.params.iter().any(|param| self.fits(value, param.kind))
    }

    /// Whether a value wraps arguments or whole cases, and is not an argument itself.
    pub fn is_record(&self, value: &Value) -> bool {
        let holds_values = match value.shape {
            Shape::Bad(fault) => return fault == Fault::NotAList,
            Shape::Flat => (value.first..value.first + value.len.min(2))
                .any(|at| self.kind(at) == kind::QUOTED && self.initial(at) == b'{'),
            _ => self.holds_lists(value),
        };
        holds_values && !self.fits_any(value)
    }
}
