//! Edits of what a sort compares, and of what a removal takes.

use super::{Site, TextSplice, insert, require};
use crate::check::repair::syntax::{Node, SyntaxKind as Kind};

impl Site<'_> {
    /// Python's `remove(x)` takes the first item that is equal, and a multiset's `erase(x)` takes them all.
    pub(super) fn mend_removal(&self) -> Option<Vec<TextSplice>> {
        let method = self.node;
        let arguments =
            method.parent()?.later().next().filter(|list| list.callee() == Some(method.text()))?;
        let object = before_name(arguments)?.trim_end().strip_suffix('.')?;
        let listed = arguments.text().strip_prefix('(')?.strip_suffix(')')?;
        let calls = self.dialect.removals.iter().filter(|(name, _)| name == method.text());
        let range = method.range().start..arguments.range().end;
        Some(calls.map(|(_, call)| (range.clone(), call.replace('$', object).replace('#', listed))).collect())
    }

    /// Gives a sort another order or none, or adds one beside what it has.
    pub(super) fn order_sort(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        let name =
            node.callee().filter(|name| ["sort", "sorted", "toSorted", "stable_sort"].contains(name))?;
        let object = before_name(node)?.trim_end();
        // How many arguments say what to sort.
        let leading = match (name, object.ends_with('.')) {
            _ if object.ends_with("Arrays.") || object.ends_with("Collections.") => 1,
            (_, true) => 0,
            ("sorted", false) => 1,
            _ => 2,
        };
        let close = node.children().next_back()?.range().start;
        let mut commas = node.children().filter(|child| child.text() == ",");
        let (start, separator) = match leading {
            0 => (node.range().start + 1, ""),
            _ => (commas.nth(leading - 1).map_or(close, |comma| comma.range().start), ", "),
        };
        let mut splices = vec![(start..close, String::new())];
        for order in self.with_collections(&self.dialect.sort_orders) {
            splices.push((start..close, format!("{separator}{order}")));
            // Only a keyword argument can stand beside another order.
            let is_keyword =
                order.split_once('=').is_some_and(|(key, _)| key.chars().all(char::is_alphabetic));
            splices.extend((is_keyword && start < close).then(|| insert(close, format!(", {order}"))));
        }
        Some(splices)
    }

    /// In a comparator, `a[0] < b[0]` to `a.size() < b.size()` and other keys, either way round.
    pub(super) fn compare_by_key(&self) -> Option<Vec<TextSplice>> {
        let (left, operator, right) = self.node.operands()?;
        require(["<", ">", "<=", ">=", "-"].contains(&operator))?;
        let &[first, second] = &self.names.parameters(self.node.inside(Kind::Function)?)[..] else {
            return None;
        };
        let mirrored = |side: Node| -> String {
            side.tokens().map(Node::text).map(|token| if token == first { second } else { token }).collect()
        };
        let has = |side: Node, name: &str| side.tokens().any(|token| token.text() == name);
        let are_opposed = has(left, first) != has(right, first) && has(left, second) != has(right, second);
        require(are_opposed && mirrored(left) == mirrored(right))?;
        let operator = &operator[..1];
        self.replacements(self.dialect.sort_keys.iter().flat_map(|key| {
            let (first, second) = (key.replace('$', first), key.replace('$', second));
            [format!("{first} {operator} {second}"), format!("{second} {operator} {first}")]
        }))
    }

    /// Each template as it is, or once for each collection in scope if it names one.
    fn with_collections(&self, templates: &[String]) -> Vec<String> {
        let mut collections = self.names.around(self.node);
        collections.retain(|name| self.names.is_collection(name));
        let filled = |template: &String| match template.contains('$') {
            true => collections.iter().map(|name| template.replace('$', name)).collect(),
            false => vec![template.clone()],
        };
        templates.iter().flat_map(filled).collect()
    }
}

/// What a call has before the name that these arguments follow: `list.` in `list.sort()`.
fn before_name<'a>(arguments: Node<'a>) -> Option<&'a str> {
    let called = &arguments.tree.code[arguments.parent()?.range().start..arguments.range().start];
    called.trim_end().strip_suffix(arguments.callee()?)
}
