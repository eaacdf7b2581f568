//! The table of small edits that may undo a slip. It serves every language: what differs is in a [`Dialect`].

use std::ops::Range;

use rustc_hash::FxHashSet;
use serde::Deserialize;

use super::{
    names::Names,
    syntax::{Node, SyntaxKind as Kind, Tree},
};

/// How a language spells what the edits add.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Dialect {
    /// Whether indentation makes the blocks.
    pub indents: bool,
    pub statement_end: String,
    pub not: String,
    /// Arguments that give a sort its order.
    pub sort_orders: Vec<String>,
    /// Conversions and copies, with `$` for the value.
    pub wrappers: Vec<String>,
    /// The method that compares objects by value, where `==` does not.
    #[serde(default)]
    pub equals: Option<String>,
    /// How many edits to compile together, where each would take too long alone.
    #[serde(default)]
    pub together: Option<usize>,
}

/// Each kind of edit, and its rank. Slips of a lower rank are more common, and their edits pass by accident less.
const TABLE: &[(u8, Rule)] = &[
    (0, |site| site.swap_token(NEAR_TOKENS)),
    (0, |site| site.drop_one()),
    (0, |site| site.compare_values()),
    (0, |site| site.order_sort()),
    (0, |site| site.add_jump()),
    (0, |site| site.add_return()),
    (1, |site| site.nudge_number()),
    (1, |site| site.swap_token(FAR_TOKENS)),
    (1, |site| site.scale_number()),
    (1, |site| site.negate()),
    (1, |site| site.transpose()),
    (1, |site| site.reindent()),
    (1, |site| site.repeat_digit()),
    (1, |site| site.guard_last_item()),
    (1, |site| site.pop_for_remove()),
    (2, |site| site.add_one()),
    (3, |site| site.swap_variable(true)),
    (3, |site| site.wrap()),
    (4, |site| site.swap_variable(false)),
    (4, |site| site.swap_arguments()),
    (4, |site| site.drop_part()),
];

/// Tokens that are mistaken for each other. One that a language lacks only makes an edit that fails at once.
const NEAR_TOKENS: &[&[&str]] = &[
    &["<", "<="],
    &[">", ">="],
    &["min", "max"],
    &["floor", "ceil"],
    &["/", "//"],
    &["break", "continue"],
    &["if", "while"],
    &["&&", "||"],
    &["and", "or"],
    &["any", "all"],
    &["some", "every"],
    &["pop", "popleft", "shift"],
    &["push", "unshift"],
    &["append", "appendleft", "extend"],
    &["match", "fullmatch", "search"],
    &["replace", "replaceAll"],
    &["permutations", "combinations"],
    &["bisect_left", "bisect_right"],
    &["lower_bound", "upper_bound"],
    &["pollFirst", "pollLast"],
    &["peekFirst", "peekLast"],
    &["getFirst", "getLast"],
    &["addFirst", "addLast"],
    &["offerFirst", "offerLast"],
    &["removeFirst", "removeLast"],
    &["poll", "peek"],
    &["front", "back"],
    &["begin", "rbegin"],
    &["min_element", "max_element"],
    &["pop_front", "pop_back"],
    &["push_front", "push_back"],
    &["MIN_VALUE", "MAX_VALUE"],
    &["INT_MIN", "INT_MAX"],
];

const FAR_TOKENS: &[&[&str]] = &[
    &["<", "<=", ">", ">=", "==", "!="],
    &["===", "!==", "<=", ">="],
    &["+", "-", "*"],
    &["/", "%", "//"],
    &["=", "+=", "-="],
    &["++", "--", " += 2"],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["true", "false"],
    &["True", "False"],
    &["if", "elif"],
    &["keys", "values"],
    &["slice", "splice"],
    &["tuple", "frozenset"],
    &["int", "long"],
    &["first", "second"],
    &["less", "greater"],
    &["set", "multiset"],
    &["find", "matches"],
];

const COMPARISONS: &[&str] = &["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const CONNECTIVES: &[&str] = &["&&", "||", "and", "or"];
const ARITHMETIC: &[&str] = &["+", "-", "*", "/", "//", "%"];
/// A number from here on is taken for a bound, which may lack some zeros.
const LEAST_BOUND: i64 = 100;

pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
    pub rank: u8,
    /// The line to show the learner.
    pub line: u32,
    /// The first line of the statement that it changes, which is the one that a run reports.
    pub statement_line: u32,
}

impl Edit {
    pub fn apply(&self, code: &str) -> String {
        [&code[..self.range.start], &self.text, &code[self.range.end..]].concat()
    }
}

/// Every distinct edit of the code, by rank and then from the top.
pub fn edits(tree: &Tree, dialect: &Dialect) -> Vec<Edit> {
    let names = Names::new(tree);
    let is_code = |node: &Node| {
        !node.ancestors().any(|above| matches!(above.kind(), Kind::Import | Kind::Annotation | Kind::Text))
    };
    let nodes: Vec<Node> = tree.nodes().filter(is_code).collect();
    let mut seen = FxHashSet::default();
    let mut edits = Vec::new();
    for &(rank, rule) in TABLE {
        for &node in &nodes {
            for (range, text) in rule(&Site { node, names: &names, dialect }).unwrap_or_default() {
                // Where the parser has misread the code, a range may make no sense.
                let is_change = tree.code.get(range.clone()).is_some_and(|written| written != text);
                if is_change && seen.insert((range.clone(), text.clone())) {
                    let statement =
                        std::iter::once(node).chain(node.ancestors()).find(|node| node.is_statement());
                    let (line, statement_line) =
                        (tree.line_at(range.start), statement.unwrap_or(node).line());
                    edits.push(Edit { range, text, rank, line, statement_line });
                }
            }
        }
    }
    edits
}

/// A range of the code, and the text to put there.
type Splice = (Range<usize>, String);
type Rule = fn(&Site) -> Option<Vec<Splice>>;

/// A node at which the rules are tried. Each gives `None` where it does not apply.
struct Site<'a> {
    node: Node<'a>,
    names: &'a Names<'a>,
    dialect: &'a Dialect,
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn insert(at: usize, text: impl Into<String>) -> Splice {
    (at..at, text.into())
}

fn exchange(first: Node, second: Node) -> Option<Vec<Splice>> {
    let between = first.tree.code.get(first.range().end..second.range().start)?;
    Some(vec![(first.range().start..second.range().end, [second.text(), between, first.text()].concat())])
}

/// Edits of one expression or token.
impl Site<'_> {
    fn replacements(&self, texts: impl IntoIterator<Item = impl ToString>) -> Option<Vec<Splice>> {
        Some(texts.into_iter().map(|text| (self.node.range(), text.to_string())).collect())
    }

    fn swap_token(&self, groups: &[&[&str]]) -> Option<Vec<Splice>> {
        let token = self.node.text();
        require(self.node.is_token() && self.node.kind() != Kind::Definition)?;
        self.replacements(groups.iter().filter(|group| group.contains(&token)).copied().flatten())
    }

    /// `x + 1` to `x`.
    fn drop_one(&self) -> Option<Vec<Splice>> {
        let (left, operator, right) = self.node.operands()?;
        require(["+", "-"].contains(&operator) && right.text() == "1")?;
        Some(vec![(left.range().end..right.range().end, String::new())])
    }

    /// `a == b` to `a.equals(b)`.
    fn compare_values(&self) -> Option<Vec<Splice>> {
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
    fn add_one(&self) -> Option<Vec<Splice>> {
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

    fn nudge_number(&self) -> Option<Vec<Splice>> {
        let number = self.number()?;
        self.replacements([number + 1, number - 1])
    }

    /// More zeros for a bound, or a large start for a minimum.
    fn scale_number(&self) -> Option<Vec<Splice>> {
        match self.number()? {
            0 if self.node.follows(&["="]) => self.replacements([1_000_000_000]),
            bound @ LEAST_BOUND.. => self.replacements([10, 100, 1000].map(|factor| bound * factor)),
            _ => None,
        }
    }

    /// Takes a `not` or a minus sign away, or puts a `not` before a condition.
    fn negate(&self) -> Option<Vec<Splice>> {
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
    fn transpose(&self) -> Option<Vec<Splice>> {
        match self.node.operands() {
            Some((left, "-", right)) => exchange(left, right),
            _ => exchange(index_of(self.node.children().next()?)?, index_of(self.node)?),
        }
    }

    fn swap_arguments(&self) -> Option<Vec<Splice>> {
        let node = self.node;
        require(node.is_child_of(Kind::Arguments) && node.follows(&["(", ","]) && node.precedes(&[","]))?;
        exchange(node, node.later().nth(1)?)
    }

    /// A pattern for one digit, where a number is meant.
    fn repeat_digit(&self) -> Option<Vec<Splice>> {
        let node = self.node;
        require(node.kind() == Kind::Text)?;
        let end = [r"\d", "[0-9]"].iter().find_map(|digit| Some(node.text().find(digit)? + digit.len()))?;
        Some(vec![insert(node.range().start + end, "+")])
    }

    /// `stack[-1] == x` to `stack and stack[-1] == x`.
    fn guard_last_item(&self) -> Option<Vec<Splice>> {
        let node = self.node;
        require(index_of(node)?.text() == "-1" && node.is_child_of(Kind::Binary))?;
        Some(vec![insert(node.parent()?.range().start, format!("{} and ", node.children().next()?.text()))])
    }

    /// `remove(x)` takes the first item that is equal, where the last is meant.
    fn pop_for_remove(&self) -> Option<Vec<Splice>> {
        let node = self.node;
        let method =
            node.earlier().next()?.children().next_back().filter(|_| node.callee() == Some("remove"))?;
        Some(vec![(method.range().start..node.range().end, "pop()".into())])
    }

    /// Gives a sort an order, in place of any that it has or beside it.
    fn order_sort(&self) -> Option<Vec<Splice>> {
        let node = self.node;
        let close = node.children().next_back()?.range().start;
        // `sorted` takes the list first.
        let (start, separator) = match node.callee()? {
            "sort" => (node.range().start + 1, ""),
            "sorted" | "toSorted" if node.children().count() == 2 => (close, ""),
            "sorted" => (node.children().nth(1)?.range().end, ", "),
            _ => return None,
        };
        let mut splices = vec![(start..close, String::new())];
        for order in &self.dialect.sort_orders {
            splices.push((start..close, format!("{separator}{order}")));
            splices.extend((start < close).then(|| insert(close, format!(", {order}"))));
        }
        Some(splices)
    }

    /// Another variable that is in scope. The likely ones are read in place of one that is used in the same way.
    fn swap_variable(&self, likely: bool) -> Option<Vec<Splice>> {
        let (node, name) = (self.node, self.node.text());
        let is_label =
            [Kind::Call, Kind::Function, Kind::Parameters].iter().any(|&kind| node.is_child_of(kind))
                && !node.follows(&["=>", "->", ":"])
                && !node.precedes(&["."]);
        let is_keyword = node.is_child_of(Kind::Arguments) && node.precedes(&["="]);
        // An unbound name is a built-in such as `Math`, or else a misspelling.
        let is_built_in = !self.names.is_bound(name) && name.starts_with(char::is_uppercase);
        require(node.kind() == Kind::Variable && !is_label && !is_keyword && !is_built_in)?;
        let is_read = !node.precedes(&["="]);
        let is_likely =
            |other: &str| is_read && self.names.is_collection(other) == self.names.is_collection(name);
        self.replacements(self.names.around(node).into_iter().filter(|other| is_likely(other) == likely))
    }

    fn wrap(&self) -> Option<Vec<Splice>> {
        let node = self.node;
        let is_value = matches!(node.kind(), Kind::Variable | Kind::Call | Kind::Member | Kind::Binary);
        let is_joined = node.later().nth(1).is_some_and(|method| method.text() == "join");
        require(is_joined || (is_value && (is_passed_on(node) || node.follows(&["in", "of"]))))?;
        self.replacements(self.dialect.wrappers.iter().map(|wrapper| wrapper.replace('$', node.text())))
    }

    /// Half of a condition, a call's only number as in `pop(0)`, or an early `break` or `return`.
    fn drop_part(&self) -> Option<Vec<Splice>> {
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

/// Edits of whole statements.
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
    fn append(&self, statement: &str) -> Splice {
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
    fn add_jump(&self) -> Option<Vec<Splice>> {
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
    fn add_return(&self) -> Option<Vec<Splice>> {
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
    fn reindent(&self) -> Option<Vec<Splice>> {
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

/// Whether a value is assigned, returned or given as an argument.
fn is_passed_on(node: Node) -> bool {
    let is_listed =
        node.follows(&[","]) && node.earlier().any(|earlier| ["=", "["].contains(&earlier.text()));
    let is_argument = node.is_child_of(Kind::Arguments) && node.follows(&["(", ","]);
    (node.follows(&["=", "+=", "-=", "return", "=>"]) || is_listed || is_argument) && !node.precedes(&["="])
}

/// What stands between a member's brackets.
fn index_of(member: Node) -> Option<Node> {
    require(member.kind() == Kind::Member)?;
    let brackets = member.children().find(|child| child.kind() == Kind::Subscript).unwrap_or(member);
    brackets.children().find(|child| child.follows(&["["]))
}
