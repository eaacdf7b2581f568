//! The second pass: the value that some tokens spell.
//!
//! A [`RawValue`] is still tokens, so that an error can point into the text. `literal` and `list` read one as code
//! writes it, and `bare` as a label's line does. A [`Draft`] gathers one for each parameter, and `convert` makes
//! arguments of them.

mod bare;
mod convert;
mod draft;
mod list;
mod literal;
pub mod number;
mod scope;
pub mod syntax;

use std::rc::Rc;

pub use draft::Draft;
pub use scope::{Binding, CaseColumn, Scope, spelling};

use super::{
    fault::Fault,
    tokens::{Token, TokenKind},
    vocabulary::BOOLEANS,
};
use crate::read::Outline;

#[derive(Clone)]
pub struct RawValue<'a> {
    /// The token that an error points at.
    pub at: Token<'a>,
    pub form: ValueForm<'a>,
}

#[derive(Clone)]
pub enum ValueForm<'a> {
    /// One number, word or string. It may take several tokens, as `1,000,000` and `a.b` do.
    Atom {
        tokens: usize,
    },
    /// A list with one item to a token, so that a long one costs nothing more.
    Flat {
        first: Token<'a>,
        len: usize,
    },
    Nested(Rc<Vec<RawValue<'a>>>),
    /// What the call with this index returns.
    Answer(usize),
    Bad(Fault),
}

impl<'a> RawValue<'a> {
    pub fn atom(at: Token<'a>) -> Self {
        Self::joined(at, at.next())
    }

    /// The atom that all the tokens up to `end` spell.
    pub fn joined(at: Token<'a>, end: Token<'a>) -> Self {
        Self { at, form: ValueForm::Atom { tokens: at.count_to(end) } }
    }

    /// Numbers that may be one with thousands separators: `2,000` is, `2,500` may be, and `101,102` is a list.
    pub fn grouped(first: Token<'a>, end: Token<'a>) -> Option<Self> {
        let later = || first.next().to(end);
        match first.next() < end && later().all(Token::is_thousands) {
            true if later().any(|group| group.initial() == b'0') => Some(Self::joined(first, end)),
            true if first.bytes().len() < 3 => Some(Self::bad(Fault::Thousands, first.next())),
            _ => None,
        }
    }

    pub fn flat(first: Token<'a>, end: Token<'a>) -> Self {
        Self { at: first, form: ValueForm::Flat { first, len: first.count_to(end) } }
    }

    pub fn nested(at: Token<'a>, items: Vec<Self>) -> Self {
        Self { at, form: ValueForm::Nested(Rc::new(items)) }
    }

    pub fn bad(fault: Fault, at: Token<'a>) -> Self {
        Self { at, form: ValueForm::Bad(fault) }
    }

    pub fn fault(&self) -> Option<Fault> {
        match self.form {
            ValueForm::Bad(fault) => Some(fault),
            ValueForm::Answer(_) => Some(Fault::Computed),
            _ => None,
        }
    }

    pub fn is_sound(&self) -> bool {
        self.fault().is_none()
    }

    pub fn is_atom(&self) -> bool {
        matches!(self.form, ValueForm::Atom { .. })
    }

    pub fn is_list(&self) -> bool {
        matches!(self.form, ValueForm::Flat { .. } | ValueForm::Nested(_))
    }

    /// How many items it has. What is no list has none.
    pub fn len(&self) -> usize {
        match &self.form {
            ValueForm::Flat { len, .. } => *len,
            ValueForm::Nested(items) => items.len(),
            _ => 0,
        }
    }

    pub fn has_items(&self) -> bool {
        self.len() > 0
    }

    /// An item of a list, or a fault where there is none.
    pub fn item(&self, index: usize) -> Self {
        match &self.form {
            ValueForm::Flat { first, len } if index < *len => Self::atom(*first + index),
            ValueForm::Nested(items) if index < items.len() => items[index].clone(),
            _ => Self::bad(Fault::Missing, self.at),
        }
    }

    pub fn items(&self) -> impl Iterator<Item = Self> {
        (0..self.len()).map(|index| self.item(index))
    }

    /// How many indices lead to its first atom: 1 for a list, and 2 for a grid.
    pub fn depth(&self) -> usize {
        if self.is_list() { 1 + self.item(0).depth() } else { 0 }
    }

    fn holds_lists(&self) -> bool {
        matches!(&self.form, ValueForm::Nested(items) if items.iter().any(|item| !item.is_atom()))
    }

    /// Whether it has this outline. Its items are judged when it is converted.
    pub fn fits(&self, outline: Outline) -> bool {
        let items_fit = |outline| match &self.form {
            ValueForm::Flat { len, .. } => *len == 0 || self.item(0).fits(outline),
            ValueForm::Nested(items) => items.iter().all(|item| item.fits(outline)),
            _ => false,
        };
        match outline {
            Outline::Number => {
                self.is_atom()
                    && (self.at.is(TokenKind::Number) || matches!(self.at.initial(), b'0'..=b'9' | b'-'))
            }
            Outline::Numbers => items_fit(Outline::Number),
            Outline::Sets if self.is_atom() => self.at.initial() == b'{',
            Outline::Grid | Outline::Sets => items_fit(Outline::Numbers),
            Outline::Word => self.is_atom() && !self.at.is(TokenKind::Number),
            Outline::WordGrid => items_fit(Outline::Words),
            Outline::Words => self.is_list() && !self.holds_lists(),
        }
    }

    /// Whether it can be an argument without being a number or a list. Other lone words and strings are prose.
    pub fn is_text_argument(&self) -> bool {
        let is_literal = self.at.is(TokenKind::Quoted) || self.at.is_word(BOOLEANS);
        self.fits(Outline::Sets) || self.is_atom() && is_literal && self.at.source.takes(Outline::Word)
    }

    pub fn fits_param(&self, param: usize) -> bool {
        self.fits(self.at.source.outline(param))
    }

    pub fn fits_any_param(&self) -> bool {
        self.at.source.problem.params.iter().any(|param| self.fits(Outline::of(param)))
    }

    pub fn fits_answer(&self) -> bool {
        self.fits(self.at.source.answer())
    }

    /// Whether it wraps arguments or whole cases, and is not an argument itself.
    pub fn is_record(&self) -> bool {
        let holds_values = match self.form {
            ValueForm::Bad(fault) => return fault == Fault::NotAList,
            ValueForm::Flat { .. } => {
                self.items().take(2).any(|item| item.at.is(TokenKind::Quoted) && item.fits(Outline::Sets))
            }
            _ => self.holds_lists(),
        };
        holds_values && !self.fits_any_param()
    }

    /// Whether it is a number that equals the length of `list`.
    pub fn is_length_of(&self, list: &Self) -> bool {
        self.is_atom() && list.is_list() && self.at.as_count() == Some(list.len())
    }

    /// Whether two values of one kind are written alike.
    pub fn is_like(&self, other: &Self) -> bool {
        self.len() == other.len()
            && (self.is_list() || self.at.bytes() == other.at.bytes())
            && (0..self.len()).all(|index| self.item(index).is_like(&other.item(index)))
    }
}

impl Token<'_> {
    /// The token as a number, if a list in this text could be that long.
    pub fn as_count(self) -> Option<usize> {
        let count = usize::try_from(number::parse(self.bytes(), false).ok()?).ok()?;
        (count <= self.source.end().index()).then_some(count)
    }
}
