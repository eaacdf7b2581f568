//! The learner's variables: where each can be seen, and whether it seems to hold a collection.

use super::syntax::{Node, SyntaxKind as Kind, Tree};

pub struct Names<'a> {
    /// Each name, and the function that binds it. A global has none.
    bound: Vec<(&'a str, Option<Node<'a>>)>,
    collections: Vec<&'a str>,
}

impl<'a> Names<'a> {
    pub fn new(tree: &'a Tree) -> Self {
        let bindings = tree.nodes().filter(|&node| is_binding(node));
        let collections =
            tree.nodes().filter(|&node| node.kind() == Kind::Variable && is_used_as_collection(node));
        Self {
            bound: bindings.map(|node| (node.text(), node.inside(Kind::Function))).collect(),
            collections: collections.map(Node::text).collect(),
        }
    }

    /// The distinct names that code at `node` can use.
    pub fn around(&self, node: Node) -> Vec<&'a str> {
        let mut names = Vec::new();
        for (name, scope) in &self.bound {
            let is_seen = scope.is_none_or(|scope| node.ancestors().any(|ancestor| ancestor == scope));
            if is_seen && !names.contains(name) {
                names.push(*name);
            }
        }
        names
    }

    pub fn is_bound(&self, name: &str) -> bool {
        self.bound.iter().any(|(bound, _)| *bound == name)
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
