//! Where each `if` and each loop has its condition and its body.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{Span, Syntax};
use crate::{contract::Language, trace::source::SourceCode};

/// Statements within statements, or `else if` after `else if`.
const DEEPEST: usize = 60;
const CONTROL: [&str; 8] = ["if", "else", "for", "while", "do", "switch", "try", "goto"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keyword {
    If,
    While,
    For,
}

/// An `if`, an `else if` or a loop that starts its line.
#[derive(Debug)]
pub struct Head {
    pub keyword: Keyword,
    /// All that stands between the keyword and the body.
    pub clause: Span,
    /// The lines of that.
    pub lines: RangeInclusive<usize>,
    /// The lines of the body's statements.
    pub body: RangeInclusive<usize>,
    /// The body, if it starts on the clause's line.
    pub inline: Option<Span>,
    /// The last line, with any `else`.
    pub end: usize,
    /// Whether the lines that run tell the body from what follows it. In `if (a) b(); else c();` they do not.
    pub is_clear: bool,
}

impl Syntax {
    /// None for a loop over items.
    pub fn condition(&self, head: &Head) -> Option<Span> {
        match (head.keyword, &self.split(head.clause.clone(), &[";"])[..]) {
            (Keyword::For, [_, condition, _]) | (Keyword::If | Keyword::While, [.., condition]) => {
                Some(condition.clone()).filter(|condition| !condition.is_empty())
            }
            _ => None,
        }
    }

    pub(super) fn find_heads(&self, source: &SourceCode) -> BTreeMap<usize, Head> {
        let (mut heads, mut tails) = (BTreeMap::new(), BTreeMap::new());
        let starts: Vec<usize> = match self.language {
            Language::Python => {
                self.outermost(0..self.tokens.len()).filter(|&at| self.tokens[at].is_first).collect()
            }
            _ => Vec::new(),
        };
        let ends = self.indented_ends(&starts, source);
        for (at, token) in self.tokens.iter().enumerate() {
            let keyword = match &*token.text {
                "if" | "elif" => Keyword::If,
                "while" => Keyword::While,
                "for" => Keyword::For,
                "do" => {
                    tails.extend(self.end_of(at + 1, 0).map(|end| (end, at + 1..end)));
                    continue;
                }
                _ => continue,
            };
            let head = match starts.binary_search(&at) {
                Ok(place) => {
                    let token = |place: usize| starts.get(place).copied().unwrap_or(self.tokens.len());
                    self.indented_head(keyword, at..token(place + 1), ends[place].map(token))
                }
                Err(_) if self.language == Language::Python => None,
                Err(_) => self.braced_head(keyword, at, tails.remove(&at)),
            };
            heads.extend(head.map(|head| (token.line, head)));
        }
        heads
    }

    pub(super) fn lines(&self, span: Span) -> Option<RangeInclusive<usize>> {
        let tokens = self.tokens.get(span)?;
        Some(tokens.first()?.line..=tokens.last()?.line)
    }

    /// For each of the statements' `starts`, the place of the one after its block, and after any `else` too.
    fn indented_ends(&self, starts: &[usize], source: &SourceCode) -> Vec<[usize; 2]> {
        let indents: Vec<usize> = starts.iter().map(|&at| source.indent(self.tokens[at].line)).collect();
        let mut ends = vec![[0; 2]; starts.len()];
        for place in (0..starts.len()).rev() {
            let mut after = place + 1;
            while indents.get(after).is_some_and(|&indent| indent > indents[place]) {
                after = ends[after][0];
            }
            let goes_on = indents.get(after) == Some(&indents[place])
                && self.tokens[starts[after]].is(&["elif", "else"]);
            ends[place] = [after, if goes_on { ends[after][1] } else { after }];
        }
        ends
    }

    fn indented_head(&self, keyword: Keyword, statement: Span, [body_end, end]: [usize; 2]) -> Option<Head> {
        let (at, next) = (statement.start, statement.end);
        let colon = self.outermost(statement).find(|&at| self.text(at) == ":")?;
        let body = colon + 1..body_end;
        Some(Head {
            keyword,
            clause: at + 1..colon,
            lines: self.lines(at..colon + 1)?,
            body: self.lines(body.clone())?,
            inline: (colon + 1 < next).then_some(body),
            end: self.tokens[end - 1].line,
            is_clear: true,
        })
    }

    /// `done` is the body of the `do` that a `while` ends.
    fn braced_head(&self, keyword: Keyword, at: usize, done: Option<Span>) -> Option<Head> {
        let line = self.tokens[at].line;
        let before = &self.tokens[self.tokens.partition_point(|token| token.line < line)..at];
        let is_label = matches!(before, [_, colon] if colon.text == ":");
        if self.text(at + 1) != "(" || !is_label && !before.iter().rev().all(|token| token.is(&["}", "else"]))
        {
            return None;
        }
        let close = Some(self.closer(at + 1)).filter(|&close| close > at + 1)?;
        // Some recorders come back to the `do` itself.
        let opener = done.as_ref().map(|body| &self.tokens[body.start - 1]);
        let (whole, end) = match done {
            Some(body) => (body, close + 1),
            None => (close + 1..self.end_of(close + 1, 0)?, self.end_of(at, 0)?),
        };
        let braces = usize::from(self.text(whole.start) == "{");
        let inner = whole.start + braces..whole.end - braces;
        let (lines, body) = (self.lines(at..close + 1)?, self.lines(inner.clone())?);
        let body = opener.map_or(*body.start(), |opener| opener.line)..=*body.end();
        let inline = (body.start() == lines.end()).then_some(inner.clone());
        let later = self.tokens[inner.end..].iter().take_while(|token| token.line == *body.start());
        let is_shared = opener.is_some_and(|opener| !opener.is_first)
            || later.take(DEEPEST).any(|token| !token.is(&["}", "{", "else", ";"]));
        // A loop comes back to its line, so the steps there must take turns with those of one statement.
        let is_plain = |span: &Span| {
            self.end_of_plain(span.start) >= span.end
                && !self.tokens[span.start].is(&CONTROL)
                && self.text(span.start) != ";"
        };
        let is_clear = !is_shared && (keyword == Keyword::If || inline.as_ref().is_none_or(is_plain));
        Some(Head {
            keyword,
            clause: at + 2..close,
            lines,
            body,
            inline,
            end: self.tokens.get(end - 1)?.line,
            is_clear,
        })
    }

    /// The token after the statement that starts at `at`, in a language with braces.
    fn end_of(&self, at: usize, depth: usize) -> Option<usize> {
        let inner = |at: usize| self.end_of(at, depth + 1);
        match self.text(at) {
            _ if depth > DEEPEST => None,
            "" | "try" => None,
            "{" => Some(self.closer(at) + 1).filter(|&end| end > at + 1),
            "if" => match inner(self.closer(at + 1) + 1)? {
                end if self.text(end) == "else" => inner(end + 1),
                end => Some(end),
            },
            "for" | "while" | "switch" => inner(self.closer(at + 1) + 1),
            "do" => Some(self.end_of_plain(inner(at + 1)?)),
            _ => Some(self.end_of_plain(at)),
        }
    }

    /// The token after a statement that holds no others.
    pub(super) fn end_of_plain(&self, start: usize) -> usize {
        self.plain_ends.get(start).copied().unwrap_or(self.tokens.len())
    }

    pub(super) fn find_plain_ends(&self) -> Vec<usize> {
        let ends_before = |at: usize| {
            let (last, token) = (&self.tokens[at - 1], &self.tokens[at]);
            let is_word = token.text.starts_with(|first: char| first.is_alphabetic() || first == '_');
            let is_complete = last.ends_value() || last.is(&["return", "}"]);
            last.text == ";"
                || token.text == "}"
                || match self.language {
                    Language::Python => token.is_first,
                    Language::JavaScript => {
                        token.is_first && is_complete && (is_word || token.is(&["++", "--"]))
                    }
                    _ => false,
                }
        };
        let mut ends = vec![self.tokens.len(); self.tokens.len()];
        for start in (0..ends.len()).rev() {
            let next = self.closer(start) + 1;
            if next < ends.len() {
                ends[start] = if ends_before(next) { next } else { ends[next] };
            }
        }
        ends
    }
}
