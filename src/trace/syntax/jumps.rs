//! What a `break` or a `continue` belongs to.

use std::cmp::Reverse;

use super::{Keyword, Syntax};

/// What a line stands in.
#[derive(Clone, Copy, Default)]
pub struct Around {
    /// The line of the innermost loop.
    loop_line: Option<usize>,
    /// Whether a `switch` is nearer than that.
    is_switch: bool,
}

impl Syntax {
    /// The line of the innermost loop whose body holds `line`.
    pub fn loop_around(&self, line: usize) -> Option<usize> {
        self.around.get(line)?.loop_line
    }

    /// The line of the loop that a `break` on `line` leaves. None for that of a `switch`.
    pub fn loop_left(&self, line: usize) -> Option<usize> {
        let has_label =
            self.statement(line).is_some_and(|span| self.text(span.start) == "break" && span.len() > 1);
        self.around.get(line).filter(|around| has_label || !around.is_switch)?.loop_line
    }

    /// By line.
    pub(super) fn find_around(&self) -> Vec<Around> {
        let loops = self.heads.iter().filter(|(_, head)| head.keyword != Keyword::If);
        let switches = (0..self.tokens.len()).filter(|&at| self.text(at) == "switch").filter_map(|at| {
            let open = self.closer(at + 1) + 1;
            Some((self.lines(open + 1..self.closer(open))?, None))
        });
        let mut bodies: Vec<_> =
            loops.map(|(&line, head)| (head.body.clone(), Some(line))).chain(switches).collect();
        bodies.sort_by_key(|(lines, _)| (*lines.start(), Reverse(*lines.end())));
        let (mut bodies, mut open) = (bodies.into_iter().peekable(), Vec::<(usize, Around)>::new());
        let around = |line: usize| {
            while open.pop_if(|(end, _)| *end < line).is_some() {}
            while let Some((lines, own)) = bodies.next_if(|(lines, _)| *lines.start() <= line) {
                let loop_line = own.or_else(|| open.last()?.1.loop_line);
                open.push((*lines.end(), Around { loop_line, is_switch: own.is_none() }));
            }
            open.last().map(|(_, around)| *around).unwrap_or_default()
        };
        (0..=self.tokens.last().map_or(0, |last| last.line)).map(around).collect()
    }
}
