//! The items of lists that code reads, or that its loops go through, and the variables tied to each.

use super::syntax::{Node, SyntaxKind as Kind, Tree};

const GETTERS: &[&str] = &["get", "at", "charAt"];

pub struct ListItem<'a> {
    /// Such as `rooms[i]` or `rooms.get(i)`.
    pub text: String,
    /// The variables that it reads.
    pub names: Vec<&'a str>,
    /// Those easily written in its place: its index, one that is set from it, and those of a loop over its list.
    pub tied: Vec<&'a str>,
}

/// Each item once. `bindings` are the names where they get a value.
pub fn items<'a>(tree: &'a Tree, bindings: &[Node<'a>], collections: &[&str]) -> Vec<ListItem<'a>> {
    let is_variable = |name: &&str| bindings.iter().any(|bound| bound.text() == *name);
    let written = tree.nodes().filter_map(|node| {
        let getter = node
            .children()
            .next_back()
            .filter(|list| list.callee().is_some_and(|name| GETTERS.contains(&name)));
        let index = node.subscript().or_else(|| getter?.children().nth(1))?;
        let receiver = node.earlier().nth(1).filter(|_| node.follows(&["="]));
        let tied = receiver.into_iter().chain([index]).map(Node::text).filter(is_variable).collect();
        let names =
            node.tokens().filter(|token| token.is_name()).map(Node::text).filter(is_variable).collect();
        Some(ListItem { text: node.text().into(), names, tied })
    });
    let counted = tree.nodes().filter(|node| node.kind() == Kind::Loop).filter_map(|whole| {
        let head = || whole.children().filter(|part| part.later().next().is_some()).flat_map(Node::tokens);
        let list = head().map(Node::text).find(|name| collections.contains(name))?;
        let tied: Vec<&str> =
            head().filter(|token| bindings.contains(token) && token.text() != list).map(Node::text).collect();
        let counter = *tied.first()?;
        Some(ListItem { text: format!("{list}[{counter}]"), names: vec![list, counter], tied })
    });
    let mut items: Vec<ListItem> = Vec::new();
    for item in written.chain(counted) {
        match items.iter_mut().find(|known| known.text == item.text) {
            Some(known) => known.tied.extend(item.tied),
            None => items.push(item),
        }
    }
    items
}
