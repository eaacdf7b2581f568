//! Edits of whole statements.

use super::{Site, TextSplice, insert, require};
use crate::check::repair::syntax::{Node, SyntaxKind as Kind};

impl Site<'_> {
    /// The `if` or loop whose body this statement ends.
    fn ended_body(&self) -> Option<Node<'_>> {
        let parent = self.node.parent().filter(|_| self.node.is_statement())?;
        match parent.kind() {
            Kind::Block => parent.parent().filter(|_| !self.node.later().any(Node::is_statement)),
            _ => Some(parent).filter(|parent| parent.kind() == Kind::Branch),
        }
    }

    /// Puts a statement after this one, in the same body.
    fn append(&self, statement: &str) -> TextSplice {
        let (node, end) = (self.node, &self.dialect.statement_end);
        let written = node.text();
        let separator = if written.ends_with([';', '}']) && !self.dialect.indents { " " } else { "; " };
        match node.indent() {
            _ if !node.is_child_of(Kind::Block) => {
                (node.range(), format!("{{ {written}{separator}{statement}{end} }}"))
            }
            Some(indent) => insert(node.range().end, format!("\n{indent}{statement}{end}")),
            None => insert(node.range().end, format!("{separator}{statement}{end}")),
        }
    }

    /// A `break`, `continue` or bare `return` at the end of a body.
    pub(super) fn add_jump(&self) -> Option<Vec<TextSplice>> {
        require(!matches!(self.node.kind(), Kind::Jump | Kind::Return))?;
        let scope =
            self.node.ancestors().find(|above| matches!(above.kind(), Kind::Loop | Kind::Function))?;
        let jumps: &[&str] = match (self.ended_body()?.kind(), scope.kind()) {
            (Kind::Branch, Kind::Loop) => &["break", "continue"],
            (Kind::Branch, _) => &["return"],
            (Kind::Loop, _) => &["break"],
            _ => return None,
        };
        Some(jumps.iter().map(|jump| self.append(jump)).collect())
    }

    /// Returns what a statement computes or prints, or a variable at the end of a function.
    pub(super) fn add_return(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        let owner = self.ended_body().filter(|_| node.kind() != Kind::Return)?;
        let mut splices = Vec::new();
        if let Some(value) = node.children().next().filter(|_| node.kind() == Kind::Action) {
            let arguments = value.children().next_back();
            let printed =
                arguments.filter(|list| list.callee().is_some_and(|name| ["print", "log"].contains(&name)));
            splices.push(match printed.and_then(|list| list.children().nth(1)) {
                Some(printed) => (value.range(), format!("return {}", printed.text())),
                None => insert(node.range().start, "return "),
            });
        }
        if owner.kind() == Kind::Function {
            splices.extend(self.names.around(node).iter().map(|name| self.append(&format!("return {name}"))));
        }
        Some(splices)
    }

    /// Moves a statement out of the body that it ends, or into the one above it.
    pub(super) fn reindent(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        let indent = node.indent().filter(|_| self.dialect.indents && node.is_statement())?;
        let is_nested = |owner: &Node| matches!(owner.kind(), Kind::Loop | Kind::Branch);
        let outer = self.ended_body().filter(is_nested).and_then(Node::indent);
        let above = node.earlier().next().filter(is_nested);
        let inner = above.and_then(|owner| owner.children().next_back()?.children().next_back()?.indent());
        let range = node.range().start - indent.len()..node.range().end;
        let moved = |to: &str| {
            let lines = node.tree.code[range.clone()].split('\n');
            let lines =
                lines.map(|line| line.strip_prefix(indent).map_or(line.into(), |rest| [to, rest].concat()));
            (range.clone(), lines.collect::<Vec<String>>().join("\n"))
        };
        Some(outer.into_iter().chain(inner).map(moved).collect())
    }
}
