//! The variables that have a value so far.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Value;
use crate::read::tokens::{Token, TokenKind, letters::FILLER};

pub struct Variable<'a> {
    pub value: Value<'a>,
    pub declared: Token<'a>,
    /// Which of the found values came from its declaration.
    pub found: Range<usize>,
}

/// All that reading a value needs besides its tokens.
#[derive(Default)]
pub struct Scope<'a> {
    pub variables: Vec<Variable<'a>>,
    /// Where each name leads in `variables`. Two names may share a list.
    names: FxHashMap<Vec<u8>, usize>,
    /// The list at each opening bracket, so that the brackets around a long one do not each read it again.
    pub(super) lists: FxHashMap<usize, Value<'a>>,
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

    pub fn declare(&mut self, name: Token<'a>, value: Value<'a>, found: Range<usize>) {
        self.share(name, self.variables.len());
        self.variables.push(Variable { value, declared: name, found });
    }

    /// Makes `name` lead to a variable.
    pub fn share(&mut self, name: Token, variable: usize) {
        self.names.insert(spelling(name), variable);
    }
}
