//! Edits of one expression.

use super::{Site, TextSplice, insert, require};
use crate::check::repair::syntax::{Node, SyntaxKind as Kind};

const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const CONNECTIVES: &[&str] = &["&&", "||", "and", "or"];
const ARITHMETIC: &[&str] = &["+", "-", "*", "/", "//", "%"];
/// A number from here on is taken for a bound, which may lack some zeros.
const LEAST_BOUND: i64 = 100;

impl Site<'_> {
    /// `x + 1` to `x`.
    pub(super) fn drop_one(&self) -> Option<Vec<TextSplice>> {
        let (left, operator, right) = self.node.operands()?;
        require(["+", "-"].contains(&operator) && right.text() == "1")?;
        Some(vec![(left.range().end..right.range().end, String::new())])
    }

    /// `a == b` to `a.equals(b)`.
    pub(super) fn compare_values(&self) -> Option<Vec<TextSplice>> {
        let (left, operator, right) = self.node.operands()?;
        require(["==", "!="].contains(&operator) && right.kind() != Kind::Number)?;
        let not = if operator == "!=" { &self.dialect.not } else { "" };
        self.replacements([format!(
            "{not}{}.{}({})",
            left.text(),
            self.dialect.equals.as_ref()?,
            right.text()
        )])
    }

    /// `x` to `x + 1` and `x - 1`.
    pub(super) fn add_one(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        let may_be_number = match node.kind() {
            Kind::Variable => !self.names.is_collection(node.text()),
            Kind::Binary => node
                .operands()
                .is_some_and(|(_, operator, right)| ARITHMETIC.contains(&operator) && right.text() != "1"),
            kind => matches!(kind, Kind::Call | Kind::Member | Kind::Group),
        };
        let is_bound =
            node.follows(COMPARISONS) || node.precedes(COMPARISONS) || node.follows(&["[", ":", "?"]);
        let is_arm = node.precedes(&["if", ":"]) || node.follows(&["else"]);
        require(may_be_number && (is_bound || is_arm || is_passed_on(node)))?;
        Some(vec![insert(node.range().end, " + 1"), insert(node.range().end, " - 1")])
    }

    /// The whole number that this node is, with its sign.
    fn number(&self) -> Option<i64> {
        let node = self.node;
        let is_whole = match node.kind() {
            Kind::Number => !node.is_child_of(Kind::Unary),
            kind => kind == Kind::Unary,
        };
        node.text()
            .replace('_', "")
            .parse::<i64>()
            .ok()
            .filter(|number| is_whole && number.unsigned_abs() < 1 << 52)
    }

    pub(super) fn nudge_number(&self) -> Option<Vec<TextSplice>> {
        let number = self.number()?;
        self.replacements([number + 1, number - 1])
    }

    /// More zeros for a bound, or a large start for a minimum.
    pub(super) fn scale_number(&self) -> Option<Vec<TextSplice>> {
        match self.number()? {
            0 if self.node.follows(&["="]) => self.replacements([1_000_000_000]),
            bound @ LEAST_BOUND.. => self.replacements([10, 100, 1000].map(|factor| bound * factor)),
            _ => None,
        }
    }

    /// Takes a `not` or a minus sign away, or puts a `not` before a condition.
    pub(super) fn negate(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        if ["not", "!"].contains(&node.text()) || (node.text() == "-" && node.is_child_of(Kind::Unary)) {
            return Some(vec![(node.range().start..node.later().next()?.range().start, String::new())]);
        }
        let whole = node.parent().filter(|parent| parent.kind() == Kind::Group).unwrap_or(node);
        let is_condition = whole.follows(&["if", "elif", "while"])
            || node.follows(CONNECTIVES)
            || node.precedes(CONNECTIVES);
        let at = match node.kind() {
            Kind::Call | Kind::Member | Kind::Variable if is_condition => node,
            Kind::Binary => node.children().nth(1).filter(|operator| operator.text() == "in")?,
            _ => return None,
        };
        Some(vec![insert(at.range().start, &self.dialect.not)])
    }

    /// `grid[a][b]` to `grid[b][a]`, and `a - b` to `b - a`.
    pub(super) fn transpose(&self) -> Option<Vec<TextSplice>> {
        match self.node.operands() {
            Some((left, "-", right)) => exchange(left, right),
            _ => exchange(self.node.children().next()?.subscript()?, self.node.subscript()?),
        }
    }

    pub(super) fn swap_arguments(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        require(node.is_child_of(Kind::Arguments) && node.follows(&["(", ","]) && node.precedes(&[","]))?;
        exchange(node, node.later().nth(1)?)
    }

    /// A pattern for one digit, where a number is meant.
    pub(super) fn repeat_digit(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        require(node.kind() == Kind::Text)?;
        let end = [r"\d", "[0-9]"].iter().find_map(|digit| Some(node.text().find(digit)? + digit.len()))?;
        Some(vec![insert(node.range().start + end, "+")])
    }

    /// `stack[-1] == x` to `stack and stack[-1] == x`.
    pub(super) fn guard_last_item(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        require(node.subscript()?.text() == "-1" && node.is_child_of(Kind::Binary))?;
        Some(vec![insert(node.parent()?.range().start, format!("{} and ", node.children().next()?.text()))])
    }

    pub(super) fn wrap(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        let is_value = matches!(node.kind(), Kind::Variable | Kind::Call | Kind::Member | Kind::Binary);
        let is_joined = node.later().nth(1).is_some_and(|method| method.text() == "join");
        require(is_joined || (is_value && (is_passed_on(node) || node.follows(&["in", "of"]))))?;
        self.replacements(self.dialect.wrappers.iter().map(|wrapper| wrapper.replace('$', node.text())))
    }

    /// Half of a condition, a call's only number as in `pop(0)`, or an early `break` or `return`.
    pub(super) fn drop_part(&self) -> Option<Vec<TextSplice>> {
        let node = self.node;
        match (node.kind(), node.operands()) {
            (_, Some((left, operator, right))) if CONNECTIVES.contains(&operator) => {
                self.replacements([left.text(), right.text()])
            }
            (Kind::Number, _)
                if node.is_child_of(Kind::Arguments) && node.follows(&["("]) && node.precedes(&[")"]) =>
            {
                self.replacements([""])
            }
            (Kind::Return, _) if node.inside(Kind::Loop).is_some() => {
                let call = node.children().nth(1).filter(|value| value.kind() == Kind::Call)?;
                Some(vec![(node.range().start..call.range().start, String::new())])
            }
            (Kind::Jump, _) if node.earlier().any(Node::is_statement) => self.replacements([""]),
            _ => None,
        }
    }
}

fn exchange(first: Node, second: Node) -> Option<Vec<TextSplice>> {
    let between = first.tree.code.get(first.range().end..second.range().start)?;
    Some(vec![(first.range().start..second.range().end, [second.text(), between, first.text()].concat())])
}

/// Whether a value is assigned, returned or given as an argument.
fn is_passed_on(node: Node) -> bool {
    let is_listed =
        node.follows(&[","]) && node.earlier().any(|earlier| ["=", "["].contains(&earlier.text()));
    let is_argument = node.is_child_of(Kind::Arguments) && node.follows(&["(", ","]);
    (node.follows(&["=", "+=", "-=", "return", "=>"]) || is_listed || is_argument) && !node.precedes(&["="])
}
