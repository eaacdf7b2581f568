//! Edits that put one token for another.

use super::{Site, TextSplice, require};
use crate::check::repair::syntax::SyntaxKind as Kind;

/// Tokens that are mistaken for each other. One that a language lacks only makes an edit that fails at once.
pub const NEAR_TOKENS: &[&[&str]] = &[
    &["<", "<="],
    &[">", ">="],
    &["min", "max"],
    &["floor", "ceil"],
    &["/", "//"],
    &["break", "continue"],
    &["if", "while"],
    &["&&", "||"],
    &["and", "or"],
    &["any", "all"],
    &["some", "every"],
    &["pop", "popleft", "shift"],
    &["push", "unshift"],
    &["append", "appendleft", "extend"],
    &["match", "fullmatch", "search"],
    &["replace", "replaceAll"],
    &["indexOf", "lastIndexOf"],
    &["permutations", "combinations"],
    &["bisect_left", "bisect_right"],
    &["lower_bound", "upper_bound"],
    &["pollFirst", "pollLast"],
    &["peekFirst", "peekLast"],
    &["getFirst", "getLast"],
    &["addFirst", "addLast"],
    &["offerFirst", "offerLast"],
    &["removeFirst", "removeLast"],
    &["poll", "peek"],
    &["pop", "peek"],
    &["front", "back"],
    &["begin", "rbegin"],
    &["min_element", "max_element"],
    &["pop_front", "pop_back"],
    &["push_front", "push_back"],
    &["MIN_VALUE", "MAX_VALUE"],
    &["INT_MIN", "INT_MAX"],
];

pub const FAR_TOKENS: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "!="],
    &["===", "!==", "<=", ">="],
    &["+", "-", "*"],
    &["/", "%", "//"],
    &["=", "+=", "-="],
    &["++", "--", " += 2"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["true", "false"],
    &["True", "False"],
    &["if", "elif"],
    &["keys", "values"],
    &["slice", "splice"],
    &["tuple", "frozenset"],
    &["int", "long"],
    &["first", "second"],
    &["getKey", "getValue"],
    &["comparingByKey", "comparingByValue"],
    &["less", "greater"],
    &["set", "multiset"],
    &["find", "matches"],
];

impl Site<'_> {
    pub(super) fn swap_token(&self, groups: &[&[&str]]) -> Option<Vec<TextSplice>> {
        let token = self.node.text();
        require(self.node.is_token() && self.node.kind() != Kind::Definition)?;
        self.replacements(groups.iter().filter(|group| group.contains(&token)).copied().flatten())
    }
}
