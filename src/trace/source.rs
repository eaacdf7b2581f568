//! What can be read off a learner's source without a parser, in any of the judge's languages.

use std::ops::RangeInclusive;

use super::syntax::{is_letter, tokenise};
use crate::contract::Language;

const INDEXING_METHODS: [&str; 7] = ["get", "has", "set", "at", "charAt", "slice", "getOrDefault"];

pub struct SourceCode {
    pub lines: Vec<String>,
    /// Each line's names, literals and single marks.
    tokens: Vec<Vec<String>>,
    /// For each line, the last one of the block that it stands in.
    block_ends: Vec<usize>,
}

/// A place where a collection is indexed by a sum of variables and numbers, as in `board[i][m - 1]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Indexing {
    pub line: usize,
    pub target: String,
    /// Whether it is the second index, into one of the target's rows.
    pub is_column: bool,
    /// Whether a loop takes the target's items in turn, into the one variable of `sum`.
    pub is_walk: bool,
    /// Names and numbers, with `+` and `-` between them.
    pub sum: Vec<String>,
}

pub fn is_name(token: &str) -> bool {
    token.starts_with(|first: char| is_letter(first) && !first.is_ascii_digit())
}

fn tokens_by_line(lines: &[String], language: Language) -> Vec<Vec<String>> {
    let mut by_line = vec![Vec::new(); lines.len()];
    for token in tokenise(&lines.join("\n"), language) {
        let line = &mut by_line[token.line - 1];
        if token.text.contains(|letter| is_letter(letter) || "\"'`".contains(letter)) {
            line.push(token.text);
        } else {
            line.extend(token.text.chars().map(String::from));
        }
    }
    by_line
}

/// The parts of the bracket that opens `tokens`, split at its own `,` and `:`, and what follows it.
fn bracket<'a>(tokens: &'a [&'a str]) -> (Vec<&'a [&'a str]>, &'a [&'a str]) {
    let (mut parts, mut start, mut depth) = (Vec::new(), 1, 0);
    for (place, token) in tokens.iter().enumerate() {
        depth += i32::from(matches!(*token, "[" | "(" | "{")) - i32::from(matches!(*token, "]" | ")" | "}"));
        if depth == 0 || depth == 1 && matches!(*token, "," | ":") {
            parts.push(&tokens[start..place]);
            start = place + 1;
        }
        if depth == 0 {
            return (parts, &tokens[start..]);
        }
    }
    (parts, &[])
}

fn is_sum(tokens: &[&str]) -> bool {
    let fits = |(place, token): (usize, &&str)| match place % 2 {
        0 => token.starts_with(is_letter),
        _ => matches!(*token, "+" | "-"),
    };
    tokens.len() % 2 == 1 && tokens.iter().enumerate().all(fits) && tokens.iter().any(|token| is_name(token))
}

impl SourceCode {
    pub fn new(text: &str, language: Language) -> Self {
        let lines: Vec<String> = text.trim_end().lines().map(|line| line.replace('\t', "    ")).collect();
        let tokens = tokens_by_line(&lines, language);
        let source = Self { tokens, lines, block_ends: Vec::new() };
        Self { block_ends: source.find_block_ends(), ..source }
    }

    pub fn tokens(&self, line: usize) -> Vec<&str> {
        self.tokens.get(line.wrapping_sub(1)).into_iter().flatten().map(String::as_str).collect()
    }

    /// Whether `line` holds these tokens in a row.
    pub fn has(&self, line: usize, phrase: &[&str]) -> bool {
        self.tokens(line).windows(phrase.len()).any(|window| window == phrase)
    }

    pub fn count(&self, line: usize, name: &str) -> usize {
        self.tokens(line).into_iter().filter(|token| *token == name).count()
    }

    pub fn assigns(&self, line: usize, name: &str) -> bool {
        let tokens = self.tokens(line);
        (0..tokens.len()).filter(|&at| tokens[at] == name).any(|at| match tokens[at + 1..] {
            ["=", "=", ..] => false,
            ["=", ..] | ["+" | "-" | "*" | "/", "=", ..] | ["+", "+", ..] | ["-", "-", ..] => true,
            ["<", "<", "=", ..] | ["/", "/", "=", ..] => true,
            _ => matches!(tokens[..at], [.., "+", "+"] | [.., "-", "-"]),
        })
    }

    /// Whether `line` assigns to another variable a value in which `name` has a part.
    pub fn computes_from(&self, line: usize, name: &str) -> bool {
        let tokens = self.tokens(line);
        let assigns_other =
            |part: &[&str]| is_name(part[0]) && part[0] != name && part[1] == "=" && part[2] != "=";
        let value = tokens.windows(3).position(assigns_other).map(|at| &tokens[at + 2..]);
        value.is_some_and(|value| value.iter().take_while(|token| **token != ";").any(|token| *token == name))
    }

    /// The line whose block starts with `line`.
    pub fn head_above(&self, line: usize) -> Option<usize> {
        let above =
            (1..line.min(self.lines.len())).rfind(|&above| !matches!(self.tokens(above)[..], [] | ["{"]))?;
        (self.indent(above) < self.indent(line)).then_some(above)
    }

    pub fn is_loop(&self, line: usize) -> bool {
        matches!(self.tokens(line)[..], ["for" | "while", ..] | [_, ":", "for" | "while", ..])
    }

    /// Whether `line` hands its items to a callback, as `forEach` does.
    pub fn walks(&self, line: usize) -> bool {
        ["forEach", "map", "reduce"].iter().any(|method| self.has(line, &[".", method, "("]))
    }

    pub fn indent(&self, line: usize) -> usize {
        self.lines.get(line.wrapping_sub(1)).map_or(0, |text| text.len() - text.trim_start().len())
    }

    /// `line` and the lines that are indented under it.
    pub fn block(&self, line: usize) -> RangeInclusive<usize> {
        let is_inside =
            |later: &usize| self.tokens(*later).is_empty() || self.indent(*later) > self.indent(line);
        // An opening brace may have a line of its own.
        let head = line + usize::from(self.tokens(line.saturating_add(1)) == ["{"]);
        line..=(head.saturating_add(1)..=self.lines.len()).take_while(is_inside).last().unwrap_or(head)
    }

    /// `line` and the rest of the block that it stands in.
    pub fn rest_of_block(&self, line: usize) -> RangeInclusive<usize> {
        line..=self.block_ends.get(line.wrapping_sub(1)).copied().unwrap_or(line)
    }

    fn find_block_ends(&self) -> Vec<usize> {
        let (mut ends, mut open) = (vec![self.lines.len(); self.lines.len()], Vec::new());
        for line in (1..=self.lines.len()).filter(|&line| !self.tokens[line - 1].is_empty()) {
            while let Some(deeper) = open.pop_if(|above| self.indent(*above) > self.indent(line)) {
                ends[deeper - 1] = line - 1;
            }
            open.push(line);
        }
        ends
    }

    /// The variable that `line` returns, and whether it returns its length.
    pub fn returned(&self, line: usize) -> Option<(&str, bool)> {
        self.value_after(line, &["return"])
    }

    /// The variable that `line` assigns to `name`, and whether it assigns its length.
    pub fn handed_to(&self, line: usize, name: &str) -> Option<(&str, bool)> {
        self.value_after(line, &[name, "="])
    }

    fn value_after(&self, line: usize, phrase: &[&str]) -> Option<(&str, bool)> {
        let mut tokens = self.tokens(line);
        while tokens.pop_if(|last| matches!(*last, ";" | "}")).is_some() {}
        let start = tokens.windows(phrase.len()).position(|window| window == phrase)?;
        let value = match &tokens[start + phrase.len()..] {
            ["(", "int", ")", value @ ..] => value,
            value => value,
        };
        match *value {
            [name] | ["(", name, ")"] if is_name(name) => Some((name, false)),
            ["len", "(", name, ")"] | [name, ".", "size" | "length"] | [name, ".", "size", "(", ")"] => {
                Some((name, true))
            }
            _ => None,
        }
    }

    pub fn indexings(&self) -> Vec<Indexing> {
        let mut found = Vec::new();
        for line in 1..=self.lines.len() {
            let tokens = self.tokens(line);
            if let ["for", item, "in", target, ":"] | ["for", "(", .., item, "of" | ":", target, ")", "{"] =
                tokens[..]
            {
                let (target, sum) = (target.into(), vec![item.into()]);
                found.push(Indexing { line, target, is_column: false, is_walk: true, sum });
            }
            let mut add = |target: &str, is_column: bool, sum: &[&str]| {
                if is_sum(sum) {
                    let sum = sum.iter().map(|&token| token.into()).collect();
                    found.push(Indexing { line, target: target.into(), is_column, is_walk: false, sum });
                }
            };
            for start in 0..tokens.len() {
                let target = match tokens[..=start] {
                    [.., owner, ".", field] => format!("{owner}.{field}"),
                    _ => tokens[start].into(),
                };
                match tokens[start..] {
                    [name, "[", ..] if is_name(name) => {
                        let (rows, rest) = bracket(&tokens[start + 1..]);
                        rows.iter().for_each(|sum| add(&target, false, sum));
                        if rest.first() == Some(&"[") {
                            bracket(rest).0.iter().for_each(|sum| add(&target, true, sum));
                        }
                    }
                    [_, ".", method, "(", ..] if INDEXING_METHODS.contains(&method) => {
                        let indexes = if method == "slice" { 2 } else { 1 };
                        bracket(&tokens[start + 3..])
                            .0
                            .iter()
                            .take(indexes)
                            .for_each(|sum| add(&target, false, sum));
                    }
                    ["for", index, ",", _, "in", "enumerate", "(", target, ")", ..]
                    | ["for", index, "in", "range", "(", "len", "(", target, ")", ..]
                    | [index, "<", target, ".", "length", ..]
                    | [target, ".", "forEach" | "map" | "filter", "(", "(", _, ",", index, ")", ..] => {
                        add(target, false, &[index]);
                    }
                    _ => {}
                }
            }
        }
        found
    }
}
