//! The variables that have a value so far.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::RawValue;
use crate::read::tokens::{Token, TokenKind, letters::FILLER};

pub struct Binding<'a> {
    pub value: RawValue<'a>,
    pub declared: Token<'a>,
    /// Which of the found values came from its declaration.
    pub found: Range<usize>,
    /// How many levels of lists it may hold.
    pub levels: usize,
    /// The variables that a change to this one may change too.
    pub linked: Vec<usize>,
    /// The list whose items a loop gives it.
    pub column: Option<CaseColumn<'a>>,
}

impl<'a> Binding<'a> {
    pub fn new(declared: Token<'a>, value: RawValue<'a>) -> Self {
        Self { value, declared, found: 0..0, levels: 0, linked: Vec::new(), column: None }
    }
}

/// A list with an item for each of several cases.
#[derive(Clone)]
pub struct CaseColumn<'a> {
    pub list: RawValue<'a>,
    /// Columns with the same counter run in step.
    pub counter: Vec<u8>,
}

/// All that reading a value needs besides its tokens.
#[derive(Default)]
pub struct Scope<'a> {
    pub variables: Vec<Binding<'a>>,
    /// Where each name leads in `variables`.
    names: FxHashMap<Vec<u8>, usize>,
    /// The list at each opening bracket, so that the brackets around a long one do not each read it again.
    pub(super) lists: FxHashMap<usize, RawValue<'a>>,
}

/// A variable's name, without invisible characters or the star of a C pointer.
pub fn spelling(name: Token) -> Vec<u8> {
    name.bytes().iter().copied().filter(|&byte| byte != FILLER && byte != b'*').collect()
}

impl<'a> Scope<'a> {
    /// The index of the variable that a token names.
    pub fn find(&self, name: Token) -> Option<usize> {
        if name.is(TokenKind::Word) { self.names.get(&spelling(name)).copied() } else { None }
    }

    pub fn has(&self, name: Token) -> bool {
        self.find(name).is_some()
    }

    pub fn declare(&mut self, variable: Binding<'a>) {
        self.names.insert(spelling(variable.declared), self.variables.len());
        self.variables.push(variable);
    }
}
