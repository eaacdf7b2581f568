//! Names outside code: `k: 3`, JSON keys, table headers and the judge's panel.

use super::{
    fault::Fault,
    find::{Context, Finder},
    names::Role,
    source::{Source, gap, kind},
    value::Value,
};
use crate::value::Kind;

impl Finder<'_> {
    /// A line that holds no value, but says how to take the lines below it.
    pub fn heading(&mut self, at: usize) -> Option<usize> {
        let source = self.source;
        if !source.has(at, gap::LINE) || self.context() != Context::Statements {
            return None;
        }
        // What a run gave or printed is neither input nor the expected result.
        let is_report =
            source.is_word(at, "실행결과") || source.is_word(at, "실행") && source.is_word(at + 1, "결과");
        if is_report
            || source.is_word(at, "출력")
                && matches!(source.raw(at + 1).chars().next(), Some('\u{3009}' | '\u{232a}'))
        {
            let ends_report = |&next: &usize| {
                source.has(next, gap::LINE) && (!self.in_panel || source.is_word(next, "입력값"))
            };
            return Some((at + 1..source.len()).find(ends_report).unwrap_or(source.len()));
        }
        self.in_panel |= source.is_word(at, "입력값");
        if source.is_word(at, "actual your got stdout") && source.kind(at + 1) != b'=' {
            return Some(source.next_line(at));
        }
        let (columns, end) = source.header(at)?;
        if self.header.is_empty() {
            self.table = self.found.len();
        }
        self.header = columns;
        Some(end)
    }

    /// A value after a label. A parameter's name needs no colon.
    pub fn labelled(&mut self, name: usize) -> Option<usize> {
        let source = self.source;
        let context = self.context();
        let is_quoted = source.kind(name) == kind::QUOTED;
        let mut at = name + 1;
        if context == Context::Call || is_quoted && source.kind(at) != b':' && !source.has(name, gap::LINE) {
            return None;
        }
        let mut role = source.role(name);
        let is_known = matches!(role, Role::Param(_) | Role::Expected | Role::Input);
        if is_known && context == Context::Statements {
            at = source.after_label(at, role);
        }
        let has_colon = source.kind(at) == b':' && !source.has(at, gap::LINE);
        if has_colon
            || is_known
                && (matches!(source.kind(at), kind::ARROW | b'>') || source.is_word(at, "is are 은 는 이 가"))
        {
            at += 1;
        } else {
            let stands_alone = source.has(name, gap::LINE)
                || !matches!(role, Role::Param(_))
                    && source.has(name.wrapping_sub(1), gap::LINE)
                    && !source.is_word(name.wrapping_sub(1), "return");
            let is_code = self.variable(name).is_some()
                || source.is_word(name, "return")
                || source.gap(at) == 0 && (source.kind(at) != b'[' || !source.has(at + 2, gap::COMMA));
            if !is_known || is_code || source.has(at, gap::LINE | gap::COMMA) && !stands_alone {
                return None;
            }
        }
        if !is_known
            && source.has(at, gap::LINE)
            && context == Context::Statements
            && !matches!(role, Role::Like(_))
        {
            return None;
        }
        let (value, end) =
            self.named_value(role, at, source.has(name, gap::LINE | gap::DELIMITER) || !self.starts_row);
        // "k는 1 이상" states a limit, and Go's `stones []int` a type.
        if !has_colon && !value.is_atom() && value.len == 0 && (value.is_list() || !source.is_open(at)) {
            return None;
        }
        let is_literal = matches!(source.kind(at), kind::NUMBER | kind::QUOTED) || source.is_open(at);
        if !is_literal && value.fault().is_some() && !source.is_record(&value) {
            if context == Context::Statements || !matches!(role, Role::Param(_)) {
                return None;
            }
        } else if source.is_record(&value) && !self.is_columns(role, &value) {
            return Some(self.enter_named(role, name, at));
        }
        // "Example: [1, 2], 2" labels a whole row.
        let labels_row = context == Context::Statements
            && (!value.is_atom() && is_literal && source.is_open(at)
                || source.has(end, gap::COMMA | gap::TAB)
                    && !source.has(end, gap::LINE)
                    && source.kind(end + 1) != b':'
                || source.is_open(end) && !source.has(end, gap::LINE));
        if role == Role::Input
            || role == Role::Other
                && (labels_row || source.fits(&value, Kind::Sets) && context == Context::Statements)
        {
            self.in_prose = role == Role::Other;
            self.starts_row = true;
            return Some(self.unnamed(at));
        }
        if let Role::Like(param) = role {
            role = if source.fits_param(&value, param) { Role::Param(param) } else { Role::Other };
        }
        self.has_records |= context == Context::Record;
        self.in_prose = false;
        self.add(role, name, value);
        Some(end)
    }

    /// Whether a parameter's name holds its values for several cases, side by side with the others'.
    pub fn is_columns(&mut self, role: Role, value: &Value) -> bool {
        let is_columns = matches!(role, Role::Param(_) | Role::Expected) && value.is_list();
        self.has_records |= is_columns && role != Role::Expected;
        is_columns
    }

    pub fn enter_named(&mut self, role: Role, name: usize, at: usize) -> usize {
        if let Role::Param(_) = role {
            // `"stones": { "stones": […], "k": 3 }` is named after its problem. Any other is a slip.
            if self.source.kind(at) != b'{' {
                self.add(role, name, self.expression(at).0);
            }
        }
        self.unnamed(at)
    }

    /// The value after a name. Outside brackets, a list may go without its own.
    pub fn named_value(&self, role: Role, at: usize, may_be_words: bool) -> (Value, usize) {
        let source = self.source;
        let (value, end) = self.expression(at);
        let wanted = match role {
            Role::Param(param) | Role::Like(param) => source.param(param).kind,
            Role::Expected => source.problem.answer,
            Role::Other
                if (at..at + 3).all(|item| {
                    source.kind(item) == kind::NUMBER && !source.has(item, gap::CELL | gap::LINE)
                }) =>
            {
                Kind::Numbers
            }
            _ => return (value, end),
        };
        let takes_words = wanted == Kind::Words && may_be_words && self.variable(at).is_none();
        let is_item = |at: usize| match source.kind(at) {
            _ if matches!(source.kind(at + 1), b':' | b'=') => false,
            kind::NUMBER => true,
            kind::QUOTED => wanted == Kind::Words,
            kind::WORD => {
                takes_words
                    && !source.names_param(at)
                    && !(source.has(at, gap::LINE)
                        && source.has(at + 1, gap::LINE)
                        && source.role(at) == Role::Expected)
            }
            _ => false,
        };
        if self.context() != Context::Statements || wanted == Kind::Sets {
            return (value, end);
        }
        if wanted == Kind::Grid
            && source.fits(&value, Kind::Numbers)
            && source.is_open(end)
            && source.has(end, gap::LINE)
        {
            // A bracketed row on each line, as YAML has it.
            let (mut rows, mut end) = (vec![value], end);
            while source.kind(end) == b'[' && source.has(end, gap::LINE) && !source.has(end, gap::BLANK) {
                let (row, next) = self.expression(end);
                if row.fault().is_some() {
                    return (row, next);
                }
                rows.push(row);
                end = next;
            }
            return (source.nested(at, rows), end);
        }
        if !is_item(at) || value.is_list() {
            return (value, end);
        }
        let is_block = wanted == Kind::Grid || source.has(at, gap::LINE) && wanted != Kind::Number;
        let (mut rows, mut row, mut last) = (Vec::new(), at, at + 1);
        loop {
            let goes_on = is_item(last)
                && !source.has(last, gap::BLANK)
                && (is_block
                    || !source.has(last, gap::STATEMENT)
                    || source.has(last, gap::COMMA) && wanted != Kind::Number);
            if wanted == Kind::Grid
                && (!goes_on || source.has(last, gap::STATEMENT))
                && rows.len() <= super::MAX_SYMBOLS
            {
                rows.push(Value::flat(row..last));
                row = last;
            }
            if !goes_on {
                break;
            }
            if source.has(last, gap::EMPTY_CELL) && !source.has(last, gap::LINE) {
                return (Value::bad(Fault::Separator, last), last);
            }
            last = if wanted == Kind::Grid { last + 1 } else { source.last_alike(last).max(last + 1) };
        }
        let is_code = source.kind(at.wrapping_sub(1)) == b'=' && !source.folded(at).contains(&b'*');
        let ends_cleanly = source.has(last, gap::STATEMENT)
            || source.kind(last) == kind::ARROW
            || source.kind(last) == kind::WORD && source.role(last) != Role::Other;
        match wanted {
            _ if last == at + 1 && (wanted == Kind::Number || is_code || !ends_cleanly) => (value, end),
            _ if !ends_cleanly => (Value::bad(Fault::NotAnItem, last), last),
            Kind::Grid => (source.nested(at, rows), last),
            // In `k = 1,000,000`, the last group cannot be a value of its own.
            Kind::Number
                if (at + 1..last).all(|at| source.is_thousands(at)) && source.initial(last - 1) == b'0' =>
            {
                (Value { first: last - at - 1, ..value }, last)
            }
            Kind::Number if source.is_thousands(at + 1) => (Value::bad(Fault::Thousands, at + 1), last),
            _ => (Value::flat(at..last), last),
        }
    }
}

impl Source<'_> {
    /// Skips the rest of a label, as in "Expected output:", "k (int):" or "예제 입력 1".
    fn after_label(&self, mut at: usize, role: Role) -> usize {
        if self.kind_next(at) == kind::WORD
            && (self.role(at) == role || self.is_word(at, "value 값 예 예시 배열~"))
        {
            at += 1;
        }
        if self.kind_next(at) == b'(' && self.kind(self.after(at)) == b':' {
            return self.after(at);
        }
        let number = at + usize::from(self.kind_next(at) == b'#');
        let is_title = || {
            let next = self.kind(number + 1);
            let opens_value = next == kind::NUMBER
                || next == kind::QUOTED
                || self.is_open(number + 1) && (role == Role::Input || self.problem.answer != Kind::Number);
            next == b':'
                || self.has(number + 1, gap::LINE) && (opens_value || number > at || role == Role::Input)
        };
        if self.kind_next(number) == kind::NUMBER && !matches!(role, Role::Param(_)) && is_title() {
            number + 1
        } else {
            at
        }
    }

    /// The columns of a header that starts at `start` and names every parameter, and the token after it.
    pub fn header(&self, start: usize) -> Option<(Vec<Role>, usize)> {
        let mut columns = Vec::new();

        let (mut at, mut named) = (start, 0);
        while matches!(self.kind(at), kind::WORD | kind::QUOTED | b'#' | b'.') && at < start + 24 {
            let role = self.role(at);
            // A phone copies each cell of the header onto its own line.
            if at > start
                && self.has(at, gap::LINE)
                && !(matches!(role, Role::Param(_) | Role::Expected)
                    && self.has(at + 1, gap::LINE)
                    && self.has(at - 1, gap::LINE))
            {
                break;
            }
            match role {
                Role::Param(_) | Role::Expected if !columns.contains(&role) => {
                    named += usize::from(role != Role::Expected);
                    if at > start && self.gap(at) == gap::SPACE && columns.last() == Some(&Role::Other) {
                        columns.pop();
                    }
                    columns.push(role);
                }
                _ if at == start || self.has(at, gap::CELL | gap::COMMA) => columns.push(Role::Other),
                _ => {}
            }
            at += 1;
        }
        (named == self.problem.params.len() && columns.len() > 1 && self.has(at, gap::LINE))
            .then_some((columns, at))
    }

    /// Whether a number is three digits, hard against a comma and a short number.
    pub fn is_thousands(&self, at: usize) -> bool {
        self.gap(at) == gap::COMMA
            && self.folded(at).len() == 3
            && self.kind(at - 1) == kind::NUMBER
            && self.folded(at - 1).len() <= 3
    }
}
