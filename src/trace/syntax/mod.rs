//! The statements of a learner's source, as far as captions need them: conditions, loops and assignments.

mod heads;
mod jumps;
mod tokens;

use std::{collections::BTreeMap, ops::Range};

pub use self::{
    heads::{Head, Keyword},
    tokens::{Token, is_letter, tokenise},
};
use super::source::{SourceCode, is_name};
use crate::contract::Language;

/// Some tokens in a row.
pub type Span = Range<usize>;

pub const ASSIGNING: [&str; 15] =
    ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=", "//=", "**=", ":="];

/// In tokens. A line is looked at for each of its steps, so a longer one goes unread.
const LONGEST_LINE: usize = 300;

pub struct Syntax {
    pub tokens: Vec<Token>,
    closers: Vec<usize>,
    /// For each token, the one after a plain statement that starts with it.
    plain_ends: Vec<usize>,
    around: Vec<jumps::Around>,
    /// By their first lines.
    heads: BTreeMap<usize, Head>,
    language: Language,
}

/// A statement such as `int mid = (lo + hi) / 2`, `sum += a[i]` or `i++`.
pub struct Assignment<'a> {
    /// Without a declaration's type.
    pub target: Span,
    pub operator: &'a str,
    pub value: Span,
}

impl Syntax {
    pub fn new(source: &SourceCode, language: Language) -> Self {
        let tokens = tokenise(&source.lines.join("\n"), language);
        let (closers, plain_ends, around) = (tokens::closers(&tokens), Vec::new(), Vec::new());
        let mut syntax = Self { tokens, closers, plain_ends, around, heads: BTreeMap::new(), language };
        syntax.plain_ends = syntax.find_plain_ends();
        syntax.heads = syntax.find_heads(source);
        syntax.around = syntax.find_around();
        syntax
    }

    pub fn head(&self, line: usize) -> Option<&Head> {
        self.heads.get(&line)
    }

    /// The tokens from the line `first` to the line `last`.
    pub fn on_lines(&self, first: usize, last: usize) -> Span {
        self.tokens.partition_point(|token| token.line < first)
            ..self.tokens.partition_point(|token| token.line <= last)
    }

    pub fn line(&self, line: usize) -> Option<Span> {
        Some(self.on_lines(line, line)).filter(|span| span.len() <= LONGEST_LINE)
    }

    /// Nothing, past the end.
    pub fn text(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.text)
    }

    pub fn closer(&self, at: usize) -> usize {
        self.closers.get(at).copied().unwrap_or(at)
    }

    /// The tokens of `span` that are in none of its brackets, with the opening brackets.
    pub fn outermost(&self, span: Span) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(span.start), |&at| Some(self.closer(at) + 1))
            .take_while(move |&at| at < span.end)
    }

    pub fn split(&self, span: Span, marks: &[&str]) -> Vec<Span> {
        let cuts = self.outermost(span.clone()).filter(|&at| self.tokens[at].is(marks));
        let mut start = span.start;
        cuts.chain([span.end]).map(|cut| std::mem::replace(&mut start, cut + 1)..cut).collect()
    }

    /// Whether `span` is a name with its fields, indexes and calls, and has no operator outside them.
    pub fn is_term(&self, span: Span) -> bool {
        let is_part = |at: usize| is_name(self.text(at)) && (at == span.start || self.text(at - 1) == ".");
        is_name(self.text(span.start))
            && self.outermost(span.clone()).all(|at| is_part(at) || self.tokens[at].is(&[".", "(", "["]))
    }

    pub fn mentions(&self, span: Span, name: &str) -> bool {
        self.tokens[span].iter().any(|token| token.text == name)
    }

    /// As the learner wrote it, on one line.
    pub fn written(&self, span: Span) -> String {
        self.written_with(span, &[])
    }

    /// With other text in place of some of its parts.
    pub fn written_with(&self, span: Span, swaps: &[(Span, String)]) -> String {
        let (mut out, mut at) = (String::new(), span.start);
        while at < span.end {
            let (token, swap) = (&self.tokens[at], swaps.iter().find(|(part, _)| part.start == at));
            out.push_str(if token.is_spaced && at > span.start { " " } else { "" });
            out.push_str(swap.map_or(&token.text, |(_, text)| text));
            at = swap.map_or(at + 1, |(part, _)| part.end.max(at + 1));
        }
        out
    }

    /// The one plain statement on `line`, which may be the body of a head there.
    pub fn statement(&self, line: usize) -> Option<Span> {
        let Range { mut start, mut end } = self.line(line)?;
        match self
            .heads
            .range(..=line)
            .next_back()
            .map(|(_, head)| head)
            .filter(|head| head.lines.contains(&line))
        {
            Some(head) => start = head.inline.clone()?.start,
            None if self.text(start) == "else" => start += 1 + usize::from(self.text(start + 1) == ":"),
            None => {}
        }
        if start >= end || self.end_of_plain(start) != end {
            return None;
        }
        end -= usize::from(self.text(end - 1) == ";");
        (self.split(start..end, &[";"]).len() == 1).then_some(start..end)
    }

    /// The first word of [`Self::statement`], such as `break`.
    pub fn opening_word(&self, line: usize) -> &str {
        self.statement(line).map_or("", |span| self.text(span.start))
    }

    /// `break` or `continue`, if that is the last statement on `line`.
    pub fn closing_jump(&self, line: usize) -> Option<&str> {
        let of_block = self
            .head(line)
            .filter(|head| head.is_clear && head.end == line)
            .and_then(|head| head.inline.clone());
        let last =
            of_block.and_then(|body| self.split(body, &[";"]).into_iter().rfind(|part| !part.is_empty()));
        Some(last.map_or_else(|| self.opening_word(line), |last| self.text(last.start)))
            .filter(|word| matches!(*word, "break" | "continue"))
    }

    pub fn assignment(&self, span: Span) -> Option<Assignment<'_>> {
        let Range { start, end } = span;
        let mut marks = self.outermost(span.clone()).filter(|&at| {
            let token = &self.tokens[at];
            token.is(&ASSIGNING) || token.is(&[","]) || end - start == 2 && token.is(&["++", "--"])
        });
        let (at, None) = (marks.next().filter(|&at| self.text(at) != ",")?, marks.next()) else {
            return None;
        };
        if at == start {
            return Some(Assignment { target: at + 1..end, operator: self.text(at), value: end..end });
        }
        let types =
            (start..at - 1).take_while(|&word| is_name(self.text(word)) && is_name(self.text(word + 1)));
        Some(Assignment { target: start + types.count()..at, operator: self.text(at), value: at + 1..end })
    }

    /// All on `line`, as in `int a = 0, b = 1`.
    pub fn assignments(&self, line: usize) -> impl Iterator<Item = Assignment<'_>> {
        self.split(self.line(line).unwrap_or_default(), &[";", ","])
            .into_iter()
            .filter_map(|part| self.assignment(part))
    }

    /// The names before the `=` or the `in` of a line such as `x, y = at` or `for x, y in all`.
    pub fn bound_names(&self, line: usize) -> Vec<&str> {
        let tokens = &self.tokens[self.line(line).unwrap_or_default()];
        let (tokens, mark) = match tokens {
            [first, rest @ ..] if first.text == "for" => (rest, "in"),
            _ => (tokens, "="),
        };
        let is_listed =
            |token: &&Token| token.text != mark && (is_name(&token.text) || token.is(&[",", "(", ")"]));
        let names: Vec<&str> = tokens.iter().take_while(is_listed).map(|token| &*token.text).collect();
        let is_call = names.windows(2).any(|pair| is_name(pair[0]) && pair[1] == "(");
        let is_bound = !is_call && tokens.get(names.len()).is_some_and(|token| token.text == mark);
        names.into_iter().filter(|name| is_bound && is_name(name)).collect()
    }

    /// Whether every declaration of `name` that could hold one letter makes it a `char`.
    pub fn is_char(&self, name: &str) -> bool {
        let is_declared =
            |types: &[&str]| self.tokens.windows(2).any(|pair| pair[0].is(types) && pair[1].text == name);
        is_declared(&["char", "Character"]) && !is_declared(&["String", "string", "auto", "var", "&"])
    }
}
