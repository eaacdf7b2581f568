//! The learner's variables: where each can be seen, and whether it seems to hold a collection.

use super::{
    items::{ListItem, items},
    syntax::{Node, SyntaxKind as Kind, Tree},
};

pub struct Names<'a> {
    /// Each name where it gets a value, and the scope that it has from there. A global has none.
    bound: Vec<(Node<'a>, Option<Node<'a>>)>,
    has_block_scopes: bool,
    collections: Vec<&'a str>,
    pub items: Vec<ListItem<'a>>,
}

impl<'a> Names<'a> {
    pub fn new(tree: &'a Tree, has_block_scopes: bool) -> Self {
        let bindings: Vec<Node> = tree.nodes().filter(|&node| is_binding(node)).collect();
        let collections =
            tree.nodes().filter(|&node| node.kind() == Kind::Variable && is_used_as_collection(node));
        let collections: Vec<&str> = collections.map(Node::text).collect();
        let scope =
            |node: Node<'a>| if has_block_scopes { node.scope() } else { node.inside(Kind::Function) };
        Self {
            bound: bindings.iter().map(|&node| (node, scope(node))).collect(),
            has_block_scopes,
            items: items(tree, &bindings, &collections),
            collections,
        }
    }

    /// The distinct names that code at `node` can use.
    pub fn around(&self, node: Node) -> Vec<&'a str> {
        let mut names = Vec::new();
        for (name, scope) in &self.bound {
            let is_declared = !self.has_block_scopes || name.range().start < node.range().end;
            let is_seen =
                scope.is_none_or(|scope| is_declared && node.ancestors().any(|above| above == scope));
            if is_seen && !names.contains(&name.text()) {
                names.push(name.text());
            }
        }
        names
    }

    pub fn parameters(&self, function: Node) -> Vec<&'a str> {
        let is_own = |name: &Node| {
            name.inside(Kind::Parameters).and_then(|list| list.inside(Kind::Function)) == Some(function)
        };
        self.bound.iter().map(|(name, _)| *name).filter(is_own).map(Node::text).collect()
    }

    pub fn is_bound(&self, name: &str) -> bool {
        self.bound.iter().any(|(bound, _)| bound.text() == name)
    }

    pub fn is_collection(&self, name: &str) -> bool {
        self.collections.contains(&name)
    }
}

fn is_binding(node: Node) -> bool {
    let is_loop_variable = |node: Node| {
        let nearest = node.earlier().map(Node::text).find(|text| ["for", "in"].contains(text));
        nearest == Some("for") && node.later().any(|later| later.text() == "in")
    };
    match node.kind() {
        Kind::Definition => !node.is_child_of(Kind::Function),
        Kind::Variable if node.is_child_of(Kind::Parameters) => !node.follows(&["="]),
        Kind::Variable => {
            let is_assigned =
                !node.is_child_of(Kind::Arguments) && node.later().any(|later| later.text() == "=");
            is_assigned || is_loop_variable(node) || node.parent().is_some_and(is_loop_variable)
        }
        _ => false,
    }
}

fn is_used_as_collection(node: Node) -> bool {
    (node.is_child_of(Kind::Member) && node.earlier().next().is_none())
        || node.follows(&["in", "of", "..."])
        || node.precedes(&["."])
        || node
            .parent()
            .and_then(Node::callee)
            .is_some_and(|callee| ["len", "zip", "enumerate"].contains(&callee))
}
