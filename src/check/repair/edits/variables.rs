//! Edits that read or write another variable, or an item of a list in a variable's place.

use super::{Site, TextSplice, require};
use crate::check::repair::{items::ListItem, syntax::SyntaxKind as Kind};

impl Site<'_> {
    /// Another variable that is in scope. The likely ones are read in place of one that is used in the same way.
    pub(super) fn swap_variable(&self, likely: bool) -> Option<Vec<TextSplice>> {
        let (node, name) = (self.node, self.variable()?);
        let is_read = !node.precedes(&["="]);
        let is_likely =
            |other: &str| is_read && self.names.is_collection(other) == self.names.is_collection(name);
        self.replacements(self.names.around(node).into_iter().filter(|other| is_likely(other) == likely))
    }

    /// `rooms[i]` to `room`. The likely variables are tied to that item.
    pub(super) fn variable_for_item(&self, likely: bool) -> Option<Vec<TextSplice>> {
        let item = self.names.items.iter().find(|item| item.text == self.node.text())?;
        let fits = |name: &&str| match item.tied.contains(name) {
            true => likely,
            false => !likely && !self.names.is_collection(name),
        };
        self.replacements(self.names.around(self.node).into_iter().filter(fits))
    }

    /// `room` or `i` to `rooms[i]`.
    pub(super) fn item_for_variable(&self, likely: bool) -> Option<Vec<TextSplice>> {
        let (node, name) = (self.node, self.variable()?);
        let around = self.names.around(node);
        let fits = |item: &&ListItem| {
            let is_inside = node.ancestors().any(|above| above.text() == item.text);
            let is_in_scope = item.names.iter().all(|name| around.contains(name));
            let is_tied = item.tied.contains(&name);
            !is_inside && is_in_scope && is_tied == likely && (is_tied || !self.names.is_collection(name))
        };
        require(!node.is_in_loop_head())?;
        self.replacements(self.names.items.iter().filter(fits).map(|item| &item.text))
    }

    /// This node's text, if it is a use of one of the learner's variables.
    fn variable(&self) -> Option<&str> {
        let (node, name) = (self.node, self.node.text());
        let is_label =
            [Kind::Call, Kind::Function, Kind::Parameters].iter().any(|&kind| node.is_child_of(kind))
                && !node.follows(&["=>", "->", ":"])
                && !node.precedes(&["."]);
        let is_keyword = node.is_child_of(Kind::Arguments) && node.precedes(&["="]);
        // An unbound name is a built-in such as `Math`, or else a misspelling.
        let is_built_in = !self.names.is_bound(name) && name.starts_with(char::is_uppercase);
        (node.kind() == Kind::Variable && !is_label && !is_keyword && !is_built_in).then_some(name)
    }
}
