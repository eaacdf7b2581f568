//! What a name says about its value.

use super::{
    Token,
    TokenKind::{Quoted, Word},
    letters::spell,
};
use crate::read::vocabulary::{INPUTS, LIST_ENDINGS, PARTICLES, RESULTS, is_listed};

/// In bytes. A longer word or string is taken for no name, and so is never copied.
const LONGEST_NAME: usize = 120;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A parameter's name, in any letter case and perhaps numbered.
    Param(usize),
    /// A name that resembles a parameter's. It counts only where the value fits.
    Like(usize),
    Expected,
    /// A label for all the arguments, such as the judge's 입력값.
    Input,
    /// A name that tells us nothing.
    Other,
    Unnamed,
}

impl Role {
    pub fn param(self) -> Option<usize> {
        if let Self::Param(param) = self { Some(param) } else { None }
    }

    /// Whether it names a parameter or the result.
    pub fn is_known(self) -> bool {
        matches!(self, Self::Param(_) | Self::Expected)
    }
}

/// A name in lower case and without separators, so that `roomNumber` equals `ROOM_NUMBER`.
fn plain_name(name: &str) -> String {
    name.chars()
        .filter(|&letter| !matches!(letter, '_' | '-' | '*' | '$') && !letter.is_whitespace())
        .map(|letter| letter.to_ascii_lowercase())
        .collect()
}

fn without_number(name: &str) -> &str {
    name.trim_end_matches(|letter: char| letter.is_ascii_digit())
}

impl Token<'_> {
    fn name(self) -> String {
        if !matches!(self.kind(), Word | Quoted) || self.bytes().len() > LONGEST_NAME {
            return String::new();
        }
        plain_name(&spell(self.written()).unwrap_or_default())
    }

    /// Whether it is a word from a list such as those of the vocabulary.
    pub fn is_word(self, words: &str) -> bool {
        self.is(Word) && is_listed(&self.name(), words)
    }

    /// The digits that end a name, as in `stones2`.
    pub fn name_number(self) -> Option<String> {
        let name = self.name();
        Some(name[without_number(&name).len()..].to_owned()).filter(|digits| !digits.is_empty())
    }

    pub fn role(self) -> Role {
        let name = self.name();
        let stem = without_number(&name);
        let mut role = Role::Other;
        for (index, param) in self.source.problem.params.iter().enumerate() {
            let first_word = param.name.split('_').next().unwrap_or_default().trim_end_matches('s');
            let param = plain_name(param.name);
            if stem.strip_prefix(&param).is_some_and(|rest| rest.is_empty() || is_listed(rest, PARTICLES)) {
                return Role::Param(index);
            }
            // `test_stones`, `stone_hp` and `bans`, but not `storage`.
            let starts_it = |start: &str| start.len() >= 3 && param.starts_with(start);
            if param.len() > 3 && (stem.contains(&param) || stem.starts_with(first_word))
                || LIST_ENDINGS.split(' ').filter_map(|ending| stem.strip_suffix(ending)).any(starts_it)
            {
                role = Role::Like(index);
            }
        }
        if is_listed(stem, RESULTS) {
            Role::Expected
        } else if is_listed(stem, INPUTS) {
            Role::Input
        } else {
            role
        }
    }

    /// Its role in a table's header, where to resemble a parameter's name is enough.
    pub fn column_role(self) -> Role {
        match self.role() {
            Role::Like(param) => Role::Param(param),
            role => role,
        }
    }

    pub fn names_param(self) -> bool {
        self.role().param().is_some()
    }
}
