//! Where variables get a value, and where functions are defined.

use super::{
    fault::Fault,
    find::{Context, Finder, Variable},
    letters::{FILLER, trim_start},
    names::Role,
    source::{Source, gap, kind},
    value::Value,
};

impl Finder<'_> {
    pub fn variable(&self, name: usize) -> Option<usize> {
        if self.variables.is_empty() || self.source.kind(name) != kind::WORD {
            return None;
        }
        self.scope.get(self.source.hash(name))
    }

    /// A statement that gives `name` a value.
    pub fn declaration(&mut self, name: usize) -> Option<usize> {
        let source = self.source;
        let before = source.kind_beside(name.wrapping_sub(1), name);
        let is_typed = matches!(before, kind::WORD | b'>' | b']' | b'*' | b'&');
        let mut at = name + 1;
        while source.kind_next(at) == b'[' && source.after(at) <= at + 3 && at < name + 9 {
            at = source.after(at);
        }
        let is_indexed = at > name + 1;
        if self.context() == Context::Call || is_indexed && !is_typed && source.kind(name + 2) != b']' {
            return None;
        }
        if let Some(next) = self.parallel_assignment(name) {
            return Some(next);
        }
        at = source.after_annotation(name, at);
        // C++ needs no equals sign: `vector<int> stones{1, 2}`.
        let is_constructed = source.is_open(at)
            && !source.has(at, !gap::SPACE)
            && (before == b'>' || is_typed && source.is_word(name - 1, "int long string"))
            && (source.kind(at) == b'{' || source.is_open(at + 1) || source.names_param(name));
        if source.kind(at) == b'=' && !source.has(at, gap::DELIMITER) {
            at += 1;
        } else if !is_constructed {
            return None;
        }
        let role = source.role(name);
        let (mut value, end) = self.named_value(role, at, !is_typed);
        if is_constructed
            && source.kind(at) == b'('
            && !source.is_open(at + 1)
            && source.kind(at + 1) != kind::QUOTED
            && before == b'>'
        {
            value = Value::bad(Fault::Computed, name);
        } else if is_constructed && before == kind::WORD && !is_indexed && value.len == 1 {
            value = source.item(&value, 0);
        }
        // In Python, `k = 7 // 2` divides.
        if value.is_atom() && !is_typed && source.kind(value.at) != kind::QUOTED && source.divides(end) {
            value = Value::bad(Fault::Computed, at);
        }
        // Nothing is typed after the sign yet, and the next line is another statement.
        if source.has(at, gap::LINE) && source.kind(at) == kind::WORD && source.kind(at + 1) == b'='
            || at >= source.len()
        {
            value = Value::bad(Fault::Missing, name);
        }
        let value = source.sized(value, name + 1);
        if source.is_record(&value) && !self.is_columns(role, &value) {
            let first = self.found.len();
            self.declare(name, value, first..usize::MAX);
            return Some(self.enter_named(role, name, at));
        }
        let is_bad = value.fault().is_some();
        self.assign(name, value);
        if !is_bad {
            return Some(end);
        }
        // The expression may still hold the call.
        self.muted_until = self.muted_until.max(if at < self.muted_until {
            0
        } else {
            source.until(at, gap::STATEMENT | gap::COMMA)
        });
        Some(at)
    }

    /// `stones, k = [1, 2], 2`
    fn parallel_assignment(&mut self, first: usize) -> Option<usize> {
        let source = self.source;
        if !source.has(first, gap::STATEMENT) && !source.is_word(first.wrapping_sub(1), "var") {
            return None;
        }
        let mut sign = first + 1;
        while source.kind(sign) == kind::WORD && source.gap(sign) & !gap::BLANKS == gap::COMMA {
            sign += 1;
        }
        if sign == first + 1 || source.kind(sign) != b'=' {
            return None;
        }
        let (mut values, mut at) = (Vec::new(), sign + 1);
        for name in first..sign {
            let (value, end) = self.expression(at);
            values.push(if name == first || source.has(at, gap::COMMA) {
                value
            } else {
                Value::bad(Fault::Computed, sign + 1)
            });
            at = end;
        }
        let is_whole = source.has(at, gap::STATEMENT) && values.iter().all(|value| value.fault().is_none());
        for (name, &value) in (first..sign).zip(&values) {
            self.assign(name, if is_whole { value } else { Value::bad(Fault::Computed, sign + 1) });
        }
        Some(at)
    }

    pub fn assign(&mut self, name: usize, mut value: Value) {
        let source = self.source;
        if let Some(old) = self.variable(name)
            && self.conditional.contains(&name)
            && self.variables[old].declared < self.conditional.start
            && source.kind_before(name) != kind::WORD
        {
            self.spoil(old, name);
            value = Value::bad(Fault::Changed, name);
        }
        // A second name for a list shares its fate.
        let original = self
            .variable(name + 2)
            .filter(|_| value.is_list() && value.at < name && source.has(name + 3, gap::STATEMENT));
        let role = match source.role(name) {
            Role::Like(param) if source.fits_param(&value, param) => Role::Param(param),
            Role::Like(_) | Role::Input => Role::Other,
            role => role,
        };
        let first = self.found.len();
        self.in_prose = false;
        // An empty list under some other name is a solution's working space.
        if matches!(role, Role::Param(_))
            || original.is_none() && (value.is_atom() || value.len > 0 || value.fault().is_some())
        {
            self.add(role, name, value);
        }
        match original {
            Some(index) => {
                self.variables[index].found.end = self.found.len();
                self.scope.insert(source.hash(name), index);
            }
            None => self.declare(name, value, first..self.found.len()),
        }
    }

    fn declare(&mut self, name: usize, value: Value, found: std::ops::Range<usize>) {
        self.scope.insert(self.source.hash(name), self.variables.len());
        self.variables.push(Variable { value, declared: name, found });
    }

    /// The token after a function's signature, or after its body too if that works on the arguments.
    pub fn definition(&mut self, open: usize) -> Option<usize> {
        let source = self.source;
        let (name, close) = (source.name_before(open), source.partner(open)?);
        let has_keyword = source.is_word(name, "function")
            || source.kind_beside(name.wrapping_sub(1), name) == kind::WORD
                && source.is_word(name - 1, "def fun func fn function");
        let inside = open + 1..close;
        if close > open + 60 || source.is_word(name, "if for while switch catch") {
            return None;
        }
        if !has_keyword && inside.clone().any(|at| matches!(source.kind(at), kind::NUMBER | kind::QUOTED)) {
            return None;
        }
        let mut body = close + 1;
        while body < close + 16
            && matches!(
                source.kind_next(body),
                kind::WORD | kind::ARROW | b':' | b'<' | b'>' | b'[' | b']' | b'.'
            )
        {
            body += 1;
        }
        let has_block = source.kind(body) == b'{' && !source.has(body, gap::DELIMITER);
        let is_lambda = source.kind(close + 1) == kind::ARROW && source.kind(name) != kind::WORD;
        if !(has_keyword || has_block || is_lambda) {
            return None;
        }
        self.has_definitions = true;
        // What a framework hands a test is no input, as in `TestSolution(t *testing.T)` and `TEST(Suite, Name)`.
        let is_test = source.is_word(name, "test~") && source.folded(name) != b"test";
        let takes_input = inside.clone().any(|at| {
            self.variable(at).is_some()
                || !is_test
                    && (source.is_word(name, "~sol~")
                        || source.has(at, gap::COMMA)
                        || source.kind(at) == kind::WORD && source.names_param(at))
        });
        Some(match has_block {
            _ if !takes_input || source.is_word(name, "main") => {
                if has_block {
                    body
                } else {
                    close + 1
                }
            }
            true if source.partner(body).is_some() => source.after(body),
            _ if is_lambda => source.until(close + 1, gap::STATEMENT | gap::COMMA),
            _ => source.after_indented(open),
        })
    }
}

impl Source<'_> {
    fn hash(&self, name: usize) -> u64 {
        let mut hash = 0xcbf2_9ce4_8422_2325;
        for &byte in self.folded(name) {
            if byte != FILLER && byte != b'*' {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
        hash
    }

    /// The token before a `(`, past a macro's `!`.
    pub fn name_before(&self, open: usize) -> usize {
        open.wrapping_sub(if self.kind_before(open) == b'!' { 2 } else { 1 })
    }

    /// The `=` after a type that follows its name, as in `k: Int = 3` or `var k int = 3`, or else `start`.
    fn after_annotation(&self, name: usize, start: usize) -> usize {
        let has_colon = self.kind(start) == b':';
        let is_go = self.kind_beside(name.wrapping_sub(1), name) == kind::WORD
            && self.is_word(name - 1, "var const")
            && !self.is_word(name, "int long char string auto");
        if !has_colon && !is_go {
            return start;
        }
        let mut at = start + usize::from(has_colon);
        while at < start + 24 && !self.has(at, !gap::BLANKS) {
            match self.kind(at) {
                b'=' if has_colon || self.is_word(at - 1, "int int64 int32 string") => return at,
                kind::WORD if !self.names_param(at) => {}
                b'[' if self.kind(at + 1) != kind::NUMBER => {}
                b'<' | b'>' | b'.' | b'&' | b'?' => {}
                _ => break,
            }
            at = self.after(at);
        }
        start
    }

    /// Whether a `//` and then a number come straight before the token `at`, on the line above it.
    pub fn divides(&self, at: usize) -> bool {
        let rest = self.bytes_in(self.span(at - 1).end..self.offset(at));
        let Some(comment) = trim_start(rest).strip_prefix(b"//") else { return false };
        matches!(trim_start(comment).first(), Some(b'0'..=b'9' | b'('))
            && comment.iter().find(|byte| matches!(byte, b'\n' | b'#' | 0x80..)).is_none_or(u8::is_ascii)
    }

    /// The first line after the one at `at` that is indented no further.
    pub fn after_indented(&self, mut at: usize) -> usize {
        let indent = |at| {
            let before = self.bytes_in(0..self.offset(at) - usize::from(self.kind(at) == kind::QUOTED));
            before.len()
                - before.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |end| end + 1)
        };
        let mut next = self.next_line(at);
        while at > 0 && !self.has(at, gap::LINE) {
            at -= 1;
        }
        let depth = indent(at);
        while next < self.len() && (indent(next) > depth || matches!(self.kind(next), b'{' | b')')) {
            next = self.next_line(next);
        }
        next
    }
}
