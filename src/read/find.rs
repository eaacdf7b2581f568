//! One walk over the tokens, which collects the values and leaves prose and other code behind.

use std::{cell::RefCell, ops::Range};

use super::{
    MAX_CASES,
    draft::Draft,
    fault::{Fault, Refusal},
    names::Role,
    source::{Source, gap, kind},
    table::Table,
    value::{Shape, Value},
};
use crate::value::Kind;

/// A value outside any call.
#[derive(Clone, Copy)]
pub struct Found {
    pub value: Value,
    pub role: Role,
    /// The token of its name, or else its own first token.
    pub start: usize,
    pub starts_row: bool,
    /// Whether it is the first in an object or a tuple.
    pub starts_record: bool,
    /// Whether it stands in a sentence, and so may be no part of the input.
    pub in_prose: bool,
}

pub struct Variable {
    pub value: Value,
    pub declared: usize,
    /// What its declaration added to `found`.
    pub found: Range<usize>,
}

/// What kind of brackets the walk is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Context {
    Statements,
    Record,
    /// The arguments of a function that we know nothing of.
    Call,
}

pub struct Finder<'a> {
    pub source: &'a Source<'a>,
    pub found: Vec<Found>,
    /// The calls that hold a case.
    pub calls: Vec<Draft>,
    /// The first call of a solution whose arguments could not be read.
    pub failed_call: Option<Refusal>,
    /// A table's columns, where it has a header.
    pub header: Vec<Role>,
    /// Where the first table's values start in `found`.
    pub table: usize,
    /// A list variable that some other function was given, and may have changed.
    pub lent: Option<usize>,
    pub has_records: bool,
    pub has_definitions: bool,
    pub is_overfull: bool,
    pub variables: Vec<Variable>,
    /// From the hash of a name to its place in `variables`.
    pub scope: Table,
    /// Where each sound list is kept, so that every bracket around it does not read it again.
    pub lists: RefCell<Table>,
    /// The open brackets around the walk.
    pub groups: Vec<(usize, Context)>,
    /// The last value passed, and the token after it.
    pub previous: Option<(Value, usize)>,
    /// The rest of a statement that computes something: its literals are not values.
    pub muted_until: usize,
    /// The tokens that run only on a condition, or in a loop.
    pub conditional: Range<usize>,
    pub in_prose: bool,
    /// Whether the text is the judge's result panel.
    pub in_panel: bool,
    pub starts_row: bool,
    pub starts_record: bool,
}

impl<'a> Finder<'a> {
    #[inline(never)]
    pub fn new(source: &'a Source<'a>) -> Self {
        Self {
            source,
            found: Vec::new(),
            calls: Vec::new(),
            failed_call: None,
            header: Vec::new(),
            table: usize::MAX,
            lent: None,
            has_records: false,
            has_definitions: false,
            is_overfull: false,
            variables: Vec::new(),
            scope: Table::new(),
            lists: RefCell::new(Table::new()),
            groups: Vec::new(),
            previous: None,
            muted_until: 0,
            conditional: 0..0,
            in_prose: false,
            in_panel: false,
            starts_row: true,
            starts_record: false,
        }
    }

    pub fn walk(&mut self) {
        let source = self.source;
        let mut at = 0;
        while at < source.len() && !self.is_overfull {
            while self.groups.last().is_some_and(|&(open, _)| source.after(open) <= at) {
                self.groups.pop();
            }
            if source.has(at, gap::LINE) {
                (self.in_prose, self.starts_row) = (false, true);
            }
            self.note_targets(at);
            at = self.step(at).max(at + 1);
            self.is_overfull |= self.found.len() > 8 * MAX_CASES || self.calls.len() > MAX_CASES;
        }
    }

    #[inline(never)]
    pub fn context(&self) -> Context {
        self.groups.last().map_or(Context::Statements, |group| group.1)
    }

    pub fn add(&mut self, role: Role, start: usize, value: Value) {
        let starts_row = std::mem::take(&mut self.starts_row);
        let starts_record = std::mem::take(&mut self.starts_record);
        self.found.push(Found { value, role, start, starts_row, starts_record, in_prose: self.in_prose });
    }

    /// Looks at one token, and returns the next one to look at.
    fn step(&mut self, at: usize) -> usize {
        let source = self.source;
        match source.kind(at) {
            kind::WORD => return self.word(at),
            kind::QUOTED => {
                return self.heading(at).or_else(|| self.labelled(at)).unwrap_or_else(|| self.unnamed(at));
            }
            b'(' => return self.definition(at).unwrap_or_else(|| self.unnamed(at)),
            kind::NUMBER | b'[' | b'{' | b'&' => return self.unnamed(at),
            b']' | b'}' if source.closes_nothing(at) => {
                self.add(Role::Unnamed, at, Value::bad(Fault::Unopened, at))
            }
            kind::STRAY_QUOTE if source.touches(at + 1, b'{') => {
                self.add(Role::Unnamed, at, Value::bad(Fault::Unclosed, at))
            }
            b':' => self.in_prose = false,
            b'#' => return self.heading(at).unwrap_or(at),
            kind::ARROW | kind::EQUAL | b'='
                if !self.starts_row && self.context() == Context::Statements && at >= self.muted_until =>
            {
                let (value, end) = self.expression(at + 1);
                let follows_value = self.found.last().is_some_and(|found| {
                    source.kind(at) == kind::ARROW
                        || found.role == Role::Unnamed
                            && found.value.fault().is_none()
                            && source.after(found.start) == at
                });
                if follows_value && source.fits_answer(&value) && source.has(end, gap::LINE) {
                    self.add(Role::Expected, at, value);
                    return end;
                }
            }
            _ => {}
        }
        at + 1
    }

    fn word(&mut self, at: usize) -> usize {
        let source = self.source;
        self.note_control(at);
        if let Some(next) = self.heading(at).or_else(|| self.declaration(at)).or_else(|| self.labelled(at)) {
            return next;
        }
        let (value, end) = self.expression(at);
        let is_variable = self.variable(at).is_some();
        if value.fault().is_none() && !is_variable && !(value.is_list() && value.at < at)
            || source.is_record(&value)
        {
            return self.unnamed(at);
        }
        if let Some(next) = self.call(at) {
            return next;
        }
        match value.shape {
            Shape::Answer => self.find_expected(value.first, at, end),
            Shape::Bad(_) => {}
            _ => self.previous = Some((value, end)),
        }
        self.mention(at);
        self.in_prose = true;
        at + 1
    }

    /// Steps into the first brackets at or after `at`.
    pub fn enter(&mut self, mut at: usize, context: Context) -> usize {
        let source = self.source;
        if context == Context::Record {
            // Past the type, as in Go's `[]struct{ … }{ … }`.
            let end = self.expression(at).1;
            at = source.partner(end - 1).filter(|&open| source.is_close(end - 1) && open >= at).unwrap_or(at);
            (self.starts_record, self.starts_row) = (true, true);
        }
        if source.is_open(at) {
            self.groups.push((at, context));
        }
        at + 1
    }

    /// A literal with no name before it.
    pub fn unnamed(&mut self, at: usize) -> usize {
        let source = self.source;
        let before = source.kind_before(at);
        if source.kind(at) == b'{' && source.opens_block(at) {
            self.muted_until = 0;
            return self.enter(at, Context::Statements);
        }
        let is_index = source.gap(at) == 0 && matches!(before, kind::WORD | b']' | b')');
        let (mut value, end) = self.expression(at);
        if source.kind(at) == b'&' && (value.fault().is_some() || self.variable(at + 1).is_some()) {
            return at + 1;
        }
        // As in `[TestCase(…)]` and `f"{solution(…)}"`.
        let holds_call = source.is_word(at + 1, "~case inlinedata datarow ~solution~")
            || source.is_word(at + 3, "solution");
        let is_data = value.len > 0 || source.holds_data(at) && !holds_call;
        if source.is_open(at) && (is_index || !is_data) && !source.holds_items(at) {
            return self.enter(at, if is_index { Context::Call } else { self.context() });
        }
        if source.is_record(&value) {
            if source.is_open(at) && source.partner(at).is_none() {
                self.add(Role::Unnamed, at, Value::bad(Fault::Unclosed, at));
            } else if source.continues(end) {
                self.add(Role::Unnamed, at, Value::bad(Fault::Computed, end));
            }
            return self.enter(at, Context::Record);
        }
        self.previous = Some((value, end));
        let is_scalar = end == at + 1 && !source.fits(&Value::atom(at), Kind::Sets)
            || value.is_atom() && source.kind(at) == b'(';
        if at < self.muted_until {
            return if value.fault().is_some() { self.enter(at, Context::Call) } else { end };
        }
        let is_operand = matches!(before, b'+' | b'-' | b'*' | b'/' | b'%' | b'^' | b'~' | kind::UPDATE)
            && (!self.starts_row || source.is_close(at.wrapping_sub(2)))
            || before == b'.' && source.gap(at) == 0;
        if self.context() == Context::Call && is_scalar {
            return end;
        }
        if value.fault().is_none() && (self.context() == Context::Call || is_operand) {
            let culprit = if is_operand {
                at - 1
            } else {
                self.groups.last().map_or(at, |group| group.0.saturating_sub(1))
            };
            value = Value::bad(Fault::Computed, culprit);
        }
        if is_scalar {
            return self.scalar(at, value, end);
        }
        // Brackets that are no literal may hold code, as in `[a.append(1) for …]`.
        for name in at..if value.fault().is_some() { end } else { at } {
            if self.variable(name).is_some() {
                self.mention(name);
            }
        }
        self.has_records |= self.context() == Context::Record;
        // "[Kakao 2019]" is a title, though it could be two bare ids.
        self.in_prose |= self.starts_row && value.fault().is_none() && source.kind_next(end) == kind::WORD
            || source.is_open(at) && source.is_phrase(at);
        self.add(Role::Unnamed, at, value);
        end
    }

    /// A number or a string: a value, or only a part of a title.
    fn scalar(&mut self, at: usize, value: Value, end: usize) -> usize {
        let source = self.source;
        let is_text = value.is_atom() && !source.fits(&value, Kind::Number);
        let follows_word = matches!(source.kind_before(at), kind::WORD | b'#')
            && !source.has(end, gap::COMMA)
            && self.in_prose;
        let is_numbering = match source.kind_next(end) {
            b':' | b'.' | kind::WORD => true,
            b')' => source.partner(end).is_none(),
            _ => {
                source.kind(at) == b'('
                    || source.kind(end) == kind::WORD
                        && source.has(end, gap::TAB)
                        && !source.has(end, gap::LINE)
                        && self.expression(end).0.fault().is_some()
            }
        };
        if is_text || follows_word || self.starts_row && is_numbering {
            return end;
        }
        if value.fault().is_some() {
            // Perhaps a date.
            self.in_prose |= self.starts_row && self.found.last().is_none_or(|found| found.in_prose);
        } else if self.context() == Context::Statements {
            let mut last = at + 1;
            while source.kind(last) == kind::NUMBER && !source.has(last, gap::CELL | gap::LINE) {
                last = source.last_alike(last) + 1;
            }
            // Numbers are a list if they fill a table's cell, or if nothing else could take them.
            let is_cell = (source.has(at, gap::CELL) && !self.starts_row
                || source.has(last, gap::CELL) && !source.has(last, gap::LINE))
                && self.found.last().is_none_or(|found| self.starts_row || found.value.is_atom());
            let fills_line = self.starts_row
                && source.has(last, gap::LINE)
                && (last > at + 2 || !source.takes(Kind::Number));
            if last > at + 1 && (is_cell || fills_line) && !source.continues(last) {
                self.add(Role::Unnamed, at, Value::flat(at..last));
                return last;
            }
            if last > at + 8 {
                self.add(Role::Unnamed, at, value);
                self.add(Role::Unnamed, at + 1, Value::bad(Fault::Extra, at + 1));
                return last;
            }
        }
        self.add(Role::Unnamed, at, value);
        end
    }
}

impl Source<'_> {
    /// Whether a bracket is one too many. A lone `}` may end a block whose start was not copied.
    fn closes_nothing(&self, at: usize) -> bool {
        let follows_list = self.touches(at, b'}')
            && self.kind_before(at) == b'}'
            && self.kind(at.wrapping_sub(2)) == kind::NUMBER;
        self.partner(at).is_none() && (self.kind(at) == b']' || follows_list)
    }

    /// Whether a `{` starts statements and not a value.
    fn opens_block(&self, at: usize) -> bool {
        let before = if self.has(at, gap::DELIMITER) { kind::END } else { self.kind(at.wrapping_sub(1)) };
        let first = self.kind(at + 1);
        let starts_value = matches!(first, kind::NUMBER | kind::QUOTED | b'{') || self.kind(at + 2) == b':';
        matches!(before, kind::WORD | kind::ARROW | b')' | b'>') && !starts_value && self.kind(at + 1) != b'['
    }

    /// Whether brackets start as a list, a record or a list with a slip in it would.
    fn holds_data(&self, open: usize) -> bool {
        let first = open + 1;
        match self.kind(first) {
            kind::WORD => {
                self.kind(open) != b'('
                    || matches!(self.kind(first + 1), b'=' | b':')
                    || self.is_word(first, "new vec ~of")
            }
            b']' | b'}' => !matches!(self.kind_next(first + 1), kind::WORD | b'['),
            b')' => false,
            _ => {
                self.kind(open) != b'('
                    || self.is_open(first)
                    || matches!(self.kind(first), kind::NUMBER | kind::QUOTED)
            }
        }
    }

    /// Whether square brackets hold several items, and so are no index.
    fn holds_items(&self, open: usize) -> bool {
        self.kind(open) == b'['
            && self.kind(open + 1) != kind::WORD
            && self.has(self.after(open + 1), gap::COMMA)
            && self.after(open) > open + 3
    }

    /// Whether brackets hold a few words and no list's commas.
    fn is_phrase(&self, open: usize) -> bool {
        let end = self.after(open).min(open + 16);
        (open + 1..end).any(|at| self.kind(at) == kind::WORD)
            && (self.kind(open) == b'(' || !(open + 1..end).any(|at| self.has(at, gap::COMMA)))
            && self.has(open, gap::LINE | gap::SPACE)
            && !self.has(open, gap::COMMA)
    }
}
