//! Edits for code that changes a copy where it means the original, or the reverse.

use super::{Site, TextSplice, insert, require, spliced};
use crate::check::repair::syntax::{Node, SyntaxKind as Kind};

const ASSIGNMENTS: &[&str] = &["=", "+=", "-=", "*=", "/=", "|=", "&=", "^=", "++", "--"];
/// Any other method may change its object.
const READING_METHODS: &[&str] = &["size", "length", "empty", "count", "find", "end", "substr", "top"];
/// A counted loop takes the first of these that is free.
const COUNTERS: &[&str] = &["i", "j", "at", "index"];

impl Site<'_> {
    /// `for (auto row : board)` to `for (auto &row : board)`. Also a parameter, and a copy of an item.
    pub(super) fn add_reference(&self) -> Option<Vec<TextSplice>> {
        let (node, mark) = (self.node, self.dialect.reference.as_ref()?);
        let copies_item = node.precedes(&["="])
            && node.later().nth(1).is_some_and(|value| value.kind() == Kind::Member)
            && node.parent()?.is_child_of(Kind::Statement);
        require(!node.text().starts_with(['&', '*']) && (copies_item || is_handed_in(node)))?;
        require(is_changed_later(node))?;
        Some(vec![insert(node.range().start, mark)])
    }

    pub(super) fn drop_reference(&self) -> Option<Vec<TextSplice>> {
        let (mark, declarator) = (self.node, self.node.parent()?);
        require(Some(mark.text()) == self.dialect.reference.as_deref() && mark.earlier().next().is_none())?;
        require(is_handed_in(declarator) && is_changed_later(declarator))?;
        self.replacements([if mark.tree.code[..mark.range().start].ends_with(' ') { "" } else { " " }])
    }

    /// `for x in list: x -= 1` to `for i in range(len(list)): list[i] -= 1`.
    pub(super) fn count_through(&self) -> Option<Vec<TextSplice>> {
        let (item, head) = (self.node, self.dialect.counted_loop.as_ref()?);
        require(item.is_name() && item.precedes(&["in", "of", ":"]) && !item.follows(&[","]))?;
        let list = item.later().nth(1).filter(|list| matches!(list.kind(), Kind::Variable | Kind::Member))?;
        let whole = item.ancestors().take(2).find(|above| above.kind() == Kind::Loop)?;
        let body = whole.children().next_back().filter(|body| body.range().start >= list.range().end)?;
        let uses: Vec<Node> = body.tokens().filter(|token| is_use_of(*token, item)).collect();
        require(uses.iter().any(|&each| is_assigned(each)))?;
        let counter = COUNTERS.iter().find(|name| !self.names.is_bound(name))?;
        let head = head.replace('#', counter).replace('$', list.text());
        let counted = format!("{}[{counter}]", list.text());
        let range = whole.range().start..uses.last()?.range().end;
        let new_head = (range.start..body.earlier().next()?.range().end, &*head);
        let splices = [new_head].into_iter().chain(uses.iter().map(|each| (each.range(), &*counted)));
        Some(vec![(range.clone(), spliced(item.tree.code, range, splices))])
    }
}

/// Whether this declares a range-for's variable, or a parameter of a function that the learner calls.
fn is_handed_in(declarator: Node) -> bool {
    let is_parameter = declarator.parent().is_some_and(|parent| parent.is_child_of(Kind::Parameters))
        && declarator.later().next().is_none()
        && !declarator.text().ends_with(']')
        && !declarator.inside(Kind::Parameters).is_some_and(|list| list.follows(&["solution"]));
    is_parameter || (declarator.is_child_of(Kind::Loop) && declarator.precedes(&[":"]))
}

/// Whether code in its scope may change what this declares. If none does, a copy is as good as the original.
fn is_changed_later(declarator: Node) -> bool {
    let changes = |name: Node| {
        let uses = name.scope().into_iter().flat_map(Node::tokens).filter(|&token| is_use_of(token, name));
        uses.filter(|each| each.range().start > name.range().start).any(may_change)
    };
    declarator.tokens().filter(|token| token.is_name()).any(changes)
}

fn is_use_of(token: Node, name: Node) -> bool {
    token.is_name() && token.text() == name.text() && !token.follows(&["."])
}

fn is_assigned(place: Node) -> bool {
    place.precedes(ASSIGNMENTS) || place.follows(&["++", "--"])
}

fn may_change(name: Node) -> bool {
    let begins_with_name =
        |above: &Node| above.kind() == Kind::Member && above.range().start == name.range().start;
    let place = name.ancestors().take_while(begins_with_name).last().unwrap_or(name);
    match place.later().next().and_then(Node::callee) {
        Some(method) => !READING_METHODS.contains(&method),
        // A callee, or an inner loop, may take it by reference in its turn.
        None => {
            is_assigned(place)
                || (place == name && (name.is_child_of(Kind::Arguments) || name.follows(&[":"])))
        }
    }
}
