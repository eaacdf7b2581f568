//! The table of small edits that may undo a slip. It serves every language: what differs is in a [`Dialect`].

mod calls;
mod copies;
mod expressions;
mod repeats;
mod statements;
mod tokens;
mod variables;

use std::ops::Range;

use rustc_hash::FxHashSet;
use tokens::{FAR_TOKENS, NEAR_TOKENS};

use super::{
    dialect::Dialect,
    names::Names,
    syntax::{Node, SyntaxKind as Kind, Tree},
};

/// Each kind of edit: its rank, its rank on neighbouring lines at once if it is tried there, and its rule.
/// Slips of a lower rank are more common, and their edits pass by accident less.
const TABLE: &[(u8, Option<u8>, Rule)] = &[
    (0, Some(2), |site| site.swap_token(NEAR_TOKENS)),
    (0, Some(2), |site| site.drop_one()),
    (0, Some(1), |site| site.compare_values()),
    (0, Some(1), |site| site.add_reference()),
    (0, None, |site| site.count_through()),
    (0, Some(0), |site| site.mend_removal()),
    (0, None, |site| site.compare_by_key()),
    (0, None, |site| site.add_jump()),
    (0, None, |site| site.add_return()),
    (0, None, |site| site.order_sort()),
    (1, Some(3), |site| site.nudge_number()),
    (1, Some(3), |site| site.swap_token(FAR_TOKENS)),
    (1, Some(2), |site| site.scale_number()),
    (1, Some(3), |site| site.negate()),
    (1, Some(1), |site| site.transpose()),
    (1, None, |site| site.reindent()),
    (1, None, |site| site.repeat_digit()),
    (1, None, |site| site.guard_last_item()),
    (2, Some(3), |site| site.variable_for_item(true)),
    (2, Some(3), |site| site.add_one()),
    (2, Some(3), |site| site.item_for_variable(true)),
    (3, Some(4), |site| site.swap_variable(true)),
    (3, Some(4), |site| site.wrap()),
    (3, None, |site| site.drop_reference()),
    (4, None, |site| site.variable_for_item(false)),
    (4, None, |site| site.swap_variable(false)),
    (4, Some(4), |site| site.swap_arguments()),
    (4, Some(4), |site| site.drop_part()),
    (4, None, |site| site.item_for_variable(false)),
];

/// A range of the code, and the text to put there.
type TextSplice = (Range<usize>, String);
type Rule = fn(&Site) -> Option<Vec<TextSplice>>;

/// What an edit does at one place.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CodeChange {
    pub range: Range<usize>,
    pub text: String,
    /// The line to show the learner.
    pub line: u32,
    /// The first line of the statement that it changes, which is the one that a run reports. A parameter has none.
    pub statement_line: Option<u32>,
}

#[derive(Clone)]
pub struct Edit {
    /// At least one, from the top, and apart from each other.
    pub changes: Vec<CodeChange>,
    pub rank: u8,
}

impl Edit {
    /// From the start of its first change to the end of its last.
    pub fn range(&self) -> Range<usize> {
        self.changes[0].range.start..self.changes[self.changes.len() - 1].range.end
    }

    /// What it puts in [`Self::range`].
    pub fn text(&self, code: &str) -> String {
        spliced(code, self.range(), self.changes.iter().map(|change| (change.range.clone(), &*change.text)))
    }

    pub fn apply(&self, code: &str) -> String {
        [&code[..self.range().start], &self.text(code), &code[self.range().end..]].concat()
    }

    /// The edits that have all of its changes but one.
    pub fn narrower(&self) -> Vec<Self> {
        let without = |index: usize| Self {
            changes: [&self.changes[..index], &self.changes[index + 1..]].concat(),
            rank: self.rank,
        };
        (0..self.changes.len()).map(without).filter(|edit| !edit.changes.is_empty()).collect()
    }
}

/// Every distinct edit of the code, by rank and then as the table lists them.
pub fn edits(tree: &Tree, dialect: &Dialect) -> Vec<Edit> {
    let names = Names::new(tree, dialect.has_block_scopes);
    let is_code = |node: &Node| {
        !node.ancestors().any(|above| matches!(above.kind(), Kind::Import | Kind::Annotation | Kind::Text))
    };
    let nodes: Vec<Node> = tree.nodes().filter(is_code).collect();
    let (mut edits, mut repeated) = (Vec::new(), Vec::new());
    for &(rank, repeated_rank, rule) in TABLE {
        let changes_at = |&node| Site { node, names: &names, dialect }.changes(rule);
        let changes: Vec<(&str, CodeChange)> = nodes.iter().flat_map(changes_at).collect();
        repeated.extend(repeated_rank.into_iter().flat_map(|rank| repeats::edits(&changes, rank)));
        edits.extend(changes.into_iter().map(|(_, change)| Edit { changes: vec![change], rank }));
    }
    edits.append(&mut repeated);
    edits.sort_by_key(|edit| edit.rank);
    let mut seen = FxHashSet::default();
    edits.retain(|edit| seen.insert(edit.changes.clone()));
    edits
}

/// A node at which the rules are tried. Each gives `None` where it does not apply.
struct Site<'a> {
    node: Node<'a>,
    names: &'a Names<'a>,
    dialect: &'a Dialect,
}

impl<'a> Site<'a> {
    /// What a rule changes here, each with the text of this node.
    fn changes(&self, rule: Rule) -> Vec<(&'a str, CodeChange)> {
        let (node, tree) = (self.node, self.node.tree);
        let change = |(range, text): TextSplice| {
            // Where the parser has misread the code, a range may make no sense.
            require(tree.code.get(range.clone())? != text)?;
            let statement = std::iter::once(node).chain(node.ancestors()).find(|node| node.is_statement());
            let (line, statement_line) = (tree.line_at(range.start), statement.map(Node::line));
            Some((node.text(), CodeChange { range, text, line, statement_line }))
        };
        rule(self).into_iter().flatten().filter_map(change).collect()
    }

    fn replacements(&self, texts: impl IntoIterator<Item = impl ToString>) -> Option<Vec<TextSplice>> {
        Some(texts.into_iter().map(|text| (self.node.range(), text.to_string())).collect())
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn insert(at: usize, text: impl Into<String>) -> TextSplice {
    (at..at, text.into())
}

/// A part of the code, with new texts for some ranges that lie in it, in order.
fn spliced<'a>(
    code: &str,
    part: Range<usize>,
    splices: impl IntoIterator<Item = (Range<usize>, &'a str)>,
) -> String {
    let (mut result, mut from) = (String::new(), part.start);
    for (range, text) in splices {
        result.extend([&code[from..range.start], text]);
        from = range.end;
    }
    result + &code[from..part.end]
}
