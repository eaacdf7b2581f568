//! A learner's code as a tree that names no language. The page parses it, and says what kind each node is.

use std::ops::Range;

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum SyntaxKind {
    Function,
    Parameters,
    Block,
    Loop,
    /// An `if`, with all its arms.
    Branch,
    /// An expression that stands as a statement.
    Action,
    Return,
    /// `break` or `continue`.
    Jump,
    /// Any other statement.
    Statement,
    Import,
    Annotation,
    Binary,
    Unary,
    Call,
    Arguments,
    /// `list[index]` or `object.name`.
    Member,
    /// A member's brackets, or a slice inside them, where the grammar has nodes for those.
    Subscript,
    /// An expression in parentheses.
    Group,
    Variable,
    /// A name where it is declared, if the grammar can tell.
    Definition,
    Number,
    Text,
    Comment,
    /// Operators, keywords, punctuation, and all that no edit looks for.
    Other,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SyntaxNode {
    pub kind: SyntaxKind,
    /// In UTF-16 units, as JavaScript counts.
    pub from: usize,
    pub to: usize,
    /// The parent's place in the list, which is before this node's.
    pub parent: Option<usize>,
}

struct NodeEntry {
    kind: SyntaxKind,
    range: Range<usize>,
    parent: Option<usize>,
    /// Without the comments.
    children: Vec<usize>,
}

pub struct Tree<'a> {
    pub code: &'a str,
    entries: Vec<NodeEntry>,
    line_breaks: Vec<usize>,
}

impl<'a> Tree<'a> {
    pub fn new(code: &'a str, nodes: &[SyntaxNode]) -> Self {
        let bytes: Vec<usize> = code
            .char_indices()
            .flat_map(|(at, letter)| std::iter::repeat_n(at, letter.len_utf16()))
            .collect();
        let byte = |unit: usize| bytes.get(unit).copied().unwrap_or(code.len());
        let mut entries: Vec<NodeEntry> = Vec::new();
        for (index, &SyntaxNode { kind, from, to, parent }) in nodes.iter().enumerate() {
            if let Some(parent) = parent.filter(|_| kind != SyntaxKind::Comment) {
                entries[parent].children.push(index);
            }
            entries.push(NodeEntry { kind, range: byte(from)..byte(to), parent, children: Vec::new() });
        }
        // An indented block takes in the comments and blank lines below it. Edits need its last statement's end.
        for index in (0..entries.len()).rev() {
            use SyntaxKind::{Block, Branch, Function, Loop, Statement};
            let NodeEntry { kind, range, children, .. } = &entries[index];
            let end = match children.last() {
                Some(&last) if matches!(kind, Block | Branch | Function | Loop | Statement) => {
                    entries[last].range.end
                }
                _ => range.start + code[range.clone()].trim_end().len(),
            };
            entries[index].range.end = end;
        }
        Self { code, entries, line_breaks: code.match_indices('\n').map(|(at, _)| at).collect() }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.entries.len()).map(|index| Node { tree: self, index })
    }

    /// The number of the line that holds a byte, from 1.
    pub fn line_at(&self, at: usize) -> u32 {
        1 + self.line_breaks.partition_point(|&line_break| line_break < at) as u32
    }

    /// The whole lines that a range touches, without the last line break.
    pub fn lines_around(&self, range: &Range<usize>) -> Range<usize> {
        let start = self.code[..range.start].rfind('\n').map_or(0, |at| at + 1);
        start..self.code[range.end..].find('\n').map_or(self.code.len(), |at| range.end + at)
    }
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub tree: &'a Tree<'a>,
    index: usize,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a NodeEntry {
        &self.tree.entries[self.index]
    }

    pub fn kind(self) -> SyntaxKind {
        self.entry().kind
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'a str {
        &self.tree.code[self.range()]
    }

    pub fn line(self) -> u32 {
        self.tree.line_at(self.range().start)
    }

    /// The white space before it, if it begins its line.
    pub fn indent(self) -> Option<&'a str> {
        let before = &self.tree.code[self.tree.lines_around(&self.range()).start..self.range().start];
        before.trim().is_empty().then_some(before)
    }

    pub fn parent(self) -> Option<Self> {
        self.entry().parent.map(|index| Self { index, ..self })
    }

    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.entry().children.iter().map(move |&index| Self { index, ..self })
    }

    /// The siblings before it, the nearest first.
    pub fn earlier(self) -> impl Iterator<Item = Self> {
        self.parent().into_iter().flat_map(Self::children).rev().skip_while(move |node| *node != self).skip(1)
    }

    pub fn later(self) -> impl Iterator<Item = Self> {
        self.parent().into_iter().flat_map(Self::children).skip_while(move |node| *node != self).skip(1)
    }

    pub fn follows(self, tokens: &[&str]) -> bool {
        self.earlier().next().is_some_and(|node| tokens.contains(&node.text()))
    }

    pub fn precedes(self, tokens: &[&str]) -> bool {
        self.later().next().is_some_and(|node| tokens.contains(&node.text()))
    }

    pub fn is_child_of(self, kind: SyntaxKind) -> bool {
        self.parent().is_some_and(|parent| parent.kind() == kind)
    }

    /// The nearest ancestor of this kind.
    pub fn inside(self, kind: SyntaxKind) -> Option<Self> {
        self.ancestors().find(|node| node.kind() == kind)
    }

    pub fn is_token(self) -> bool {
        self.entry().children.is_empty() && !matches!(self.kind(), SyntaxKind::Text | SyntaxKind::Comment)
    }

    pub fn is_name(self) -> bool {
        matches!(self.kind(), SyntaxKind::Variable | SyntaxKind::Definition)
    }

    /// The tokens of which it is made, in order.
    pub fn tokens(self) -> impl Iterator<Item = Self> {
        let nodes = (self.index..self.tree.entries.len()).map(move |index| Self { index, ..self });
        let is_within = move |node: &Self| *node == self || node.entry().parent >= Some(self.index);
        nodes.take_while(is_within).filter(|node| node.is_token())
    }

    /// The nearest block, loop or function around it.
    pub fn scope(self) -> Option<Self> {
        use SyntaxKind::{Block, Function, Loop};
        self.ancestors().find(|above| matches!(above.kind(), Block | Function | Loop))
    }

    /// Whether it stands in a loop, before the body.
    pub fn is_in_loop_head(self) -> bool {
        let body = self.inside(SyntaxKind::Loop).and_then(|whole| whole.children().next_back());
        body.is_some_and(|body| self.range().end <= body.range().start)
    }

    /// What stands between a member's brackets.
    pub fn subscript(self) -> Option<Self> {
        let brackets = self.children().find(|child| child.kind() == SyntaxKind::Subscript).unwrap_or(self);
        brackets.children().find(|child| self.kind() == SyntaxKind::Member && child.follows(&["["]))
    }

    pub fn is_statement(self) -> bool {
        use SyntaxKind::{Action, Branch, Jump, Loop, Return, Statement};
        matches!(self.kind(), Action | Branch | Jump | Loop | Return | Statement)
    }

    /// A binary expression's left side, operator and right side.
    pub fn operands(self) -> Option<(Self, &'a str, Self)> {
        let mut children = self.children().filter(|_| self.kind() == SyntaxKind::Binary);
        Some((children.next()?, children.next()?.text(), children.next_back()?))
    }

    /// The last name before the arguments that this node is: `sort` for those of `list.sort()`.
    pub fn callee(self) -> Option<&'a str> {
        let callee = self.earlier().next().filter(|_| self.kind() == SyntaxKind::Arguments)?;
        Some(callee.children().next_back().unwrap_or(callee).text())
    }
}
