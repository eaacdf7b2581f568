//! Literals in nine languages. Only what leaves a value as it is written may stand around it.

use super::{
    MAX_SYMBOLS,
    fault::Fault,
    find::Finder,
    source::{Source, gap, kind},
    value::{Shape, Value},
};
use crate::value::Kind;

/// Calls whose arguments are the items of a list.
const MAKERS: &str = "~arrayof ~listof aslist of";
/// Calls that give back the list in them.
const LIST_WRAPPERS: &str = "array asarray ~list vector deque tuple from deepcopy copy ~clone freeze";
/// Calls that give back the number or string in them.
const ATOM_WRAPPERS: &str = "int int64 long bigint number valueof string str from";
const MATCHERS: &str = "is equal equalto eq";
const CONVERSIONS: &str = "tostring toowned tovec into clone copy slice tolist toarray tointarray tolongarray \
    totypedarray tomutablelist tolong toint iter intoiter collect";
const TYPES: &str = "int long ll char string const";
const OPERATOR_WORDS: &str = "if or for shl shr xor mod div x times until ~illion thousand 십~ 백~ 천~ 만 만개~ 억~ 조 \
    이상~ 이하~ 미만~ 초과~";
const COUNTERS: &str = "이~ 일~ 인~ 입~ 개~ 명~ 칸~ 번~ 은 는 을 를 가 로~ 으로~ 과 와 라~ 면 고";

impl Finder<'_> {
    /// The value that starts at `at`, and the token after it.
    pub fn expression(&self, at: usize) -> (Value, usize) {
        let source = self.source;
        let (value, mut end) = self.operand(at);
        if value.fault().is_some() {
            return (value, end);
        }
        while let Some(next) = source.conversion(end) {
            end = next;
        }
        if source.continues(end) { (Value::bad(Fault::Computed, end), end) } else { (value, end) }
    }

    fn operand(&self, start: usize) -> (Value, usize) {
        let source = self.source;
        let at = source.after_prefixes(start);
        match source.kind(at) {
            kind::NUMBER | kind::QUOTED => (Value::atom(at), at + 1),
            kind::WORD => {
                let (value, end) = self.named_operand(at, at > start);
                // Go's `[3]int{…}` has its size in front.
                (source.sized(value, start), end)
            }
            // JavaScript copies with `[...stones]`.
            b'[' if source.after(at) == at + 6
                && source.bytes_in(source.offset(at)..source.offset(at + 4)) == b"[..." =>
            {
                (self.operand(at + 4).0, at + 6)
            }
            b'(' | b'[' | b'{' => (self.list(at, source.kind(at) == b'('), source.after(at)),
            kind::STRAY_QUOTE => (Value::bad(Fault::Unclosed, at), at + 1),
            _ => (Value::bad(Fault::NotAnItem, at), at + 1),
        }
    }

    /// A variable, or a literal behind its type or its constructor.
    fn named_operand(&self, start: usize, is_prefixed: bool) -> (Value, usize) {
        let source = self.source;
        let mut name = start;
        while source.touches(name + 1, b'.') && source.touches(name + 2, kind::WORD) && name < start + 8 {
            if source.conversion(name + 1).is_some() {
                break;
            }
            name += 2;
        }
        let mut at = source.after_generics(name + 1);
        if source.touches(at, b'!') && source.is_word(name, "vec") {
            return (self.list(at + 1, false), source.after(at + 1));
        }
        let type_end = at;
        while source.kind_next(at) == b'[' && source.after(at) <= at + 4 && at < type_end + 9 {
            at = source.after(at);
        }
        let is_type = is_prefixed
            || at > name + 1
            || source.gap(at) == 0
                && source.is_word(name, if source.kind(at) == b'{' { "vector args" } else { "new" });
        // C# may call the constructor first: `new List<int>() { … }`.
        if is_type && source.kind(at) == b'(' && source.after(at) == at + 2 && source.kind(at + 2) == b'{' {
            at += 2;
        }
        // Go may describe a table's rows in place.
        if is_type && source.is_word(name, "struct") {
            at = source.after(at);
        }
        if is_type && source.kind(at) == b'{' && !source.is_word(name, "~set") {
            return (source.sized(self.list(at, false), type_end), source.after(at));
        }
        if source.kind_next(type_end) == b'('
            && (source.gap(type_end) == 0 || is_type || source.is_word(name, MAKERS))
        {
            return (self.constructed(start, name, type_end), source.after(type_end));
        }
        if source.touches(start + 1, kind::QUOTED) && source.is_word(start, "r") {
            return (Value::atom(start + 1), start + 2);
        }
        let is_plain = name == start || name == start + 2 && source.is_word(start, "self this");
        match self.variable(name).filter(|_| is_plain) {
            Some(index) => (self.variables[index].value, name + 1),
            None => {
                (Value::bad(if is_prefixed { Fault::Computed } else { Fault::Undeclared }, name), name + 1)
            }
        }
    }

    fn constructed(&self, start: usize, name: usize, open: usize) -> Value {
        let source = self.source;
        if source.is_word(name, MAKERS) && !source.is_word(start, "~set") {
            return self.list(open, false);
        }
        let (wraps_list, wraps_atom) =
            (source.is_word(name, LIST_WRAPPERS), source.is_word(name, ATOM_WRAPPERS));
        let is_matcher = source.is_word(name, MATCHERS);
        if wraps_list || wraps_atom || is_matcher {
            let (inner, end) = self.expression(open + 1);
            let is_kept =
                is_matcher || if inner.is_atom() { wraps_atom } else { wraps_list && inner.is_list() };
            if is_kept && source.partner(open) == Some(end) {
                return inner;
            }
        }
        Value::bad(Fault::Computed, name)
    }

    /// The list that opens at `open`. With `may_group`, a single item with no comma is that item.
    pub fn list(&self, open: usize, may_group: bool) -> Value {
        let source = self.source;
        if !source.is_open(open) {
            return Value::bad(Fault::NotAnItem, open);
        }
        let close = source.partner(open).unwrap_or(source.len());
        let first = open + 1;
        let key = 2 * open as u64 + u64::from(may_group);
        if let Some(first) = self.lists.borrow().get(key) {
            return source.item(&Value { at: open, shape: Shape::Nested, first, len: 1 }, 0);
        }
        // Ids may go without quotes, if all of them do.
        let is_bare = source.takes(Kind::Words) && source.kind(first) != kind::QUOTED;
        let is_item = |at| match source.kind(at) {
            kind::NUMBER | kind::QUOTED => true,
            kind::WORD => is_bare && self.variable(at).is_none(),
            _ => false,
        };
        let mut odd = first;
        while odd < close && is_item(odd) && !(is_bare && source.kind(odd) == kind::QUOTED) {
            odd = source.last_alike(odd) + 1;
        }
        let is_flat = odd == close;
        if !is_flat && odd - first > MAX_SYMBOLS {
            return Value::bad(Fault::NotAnItem, odd);
        }
        let (mut items, mut at, mut count, mut delimiter) = (Vec::new(), first, 0, 0);
        while at < close {
            let gap = source.gap(at);
            if count > 0 && matches!(source.kind(at), b':' | b'=') {
                return Value::bad(Fault::NotAList, at);
            }
            if source.is_close(at) {
                return Value::bad(Fault::Unopened, at);
            }
            if count == 1 {
                delimiter = gap & gap::DELIMITER;
            }
            let is_separated =
                gap & (gap::DELIMITER | gap::EMPTY_CELL) == delimiter && (count == 0 || gap != 0);
            let start = at;
            if is_flat {
                at = if count == 0 { at } else { source.last_alike(at) } + 1;
                count += at - start - 1;
            } else {
                let (item, end) = self.expression(at);
                match item.fault() {
                    _ if matches!(source.kind(end), b':' | b'=') => return Value::bad(Fault::NotAList, end),
                    Some(Fault::Undeclared) => return Value::bad(Fault::NotAnItem, item.at),
                    Some(_) => return item,
                    // A list in a variable could still change, unseen by its holder.
                    None if item.is_list() && item.at < at => return Value::bad(Fault::Computed, at),
                    None if count > 2 * MAX_SYMBOLS => return Value::bad(Fault::TooMuch, open),
                    None => items.push(item),
                }
                at = end;
            }
            if !is_separated {
                return if close == source.len() {
                    Value::bad(Fault::Unclosed, open)
                } else {
                    Value::bad(Fault::Separator, start)
                };
            }
            count += 1;
        }
        let list = match count {
            _ if close == source.len() => Value::bad(Fault::Unclosed, open),
            _ if source.has(close, gap::EMPTY_CELL) => Value::bad(Fault::Separator, close),
            // Rust's `[1; 5]` is five ones.
            2 if delimiter == gap::SEMICOLON => Value::bad(Fault::Computed, first),
            1 if may_group && !source.has(close, gap::COMMA) => items.pop().unwrap_or(Value::atom(first)),
            _ if is_flat => Value { at: open, ..Value::flat(first..close) },
            _ => source.nested(open, items),
        };
        self.lists.borrow_mut().insert(key, source.nested(open, vec![list]).first);
        list
    }
}

impl Source<'_> {
    /// Skips `new`, `&`, the `@` of a C# string, a cast such as `(long)`, and Go's `[]int`.
    fn after_prefixes(&self, mut at: usize) -> usize {
        for _ in 0..4 {
            at = match self.kind(at) {
                b'&' => at + 1,
                b'@' if self.touches(at + 1, kind::QUOTED) => at + 1,
                kind::WORD
                    if self.is_word(at, "new mut") && matches!(self.kind_next(at + 1), kind::WORD | b'[') =>
                {
                    at + 1
                }
                b'(' if self.is_word(at + 1, TYPES)
                    && self.kind(at + 2) != b'('
                    && self.after(at) < at + 8
                    && matches!(self.kind_next(self.after(at)), kind::NUMBER | b'{') =>
                {
                    self.after(at)
                }
                b'[' if self.starts_array_type(at) => self.after(at),
                _ => break,
            };
        }
        at
    }

    fn starts_array_type(&self, mut at: usize) -> bool {
        let start = at;
        while self.kind(at) == b'[' && self.after(at) <= start + 6 {
            at = self.after(at);
        }
        let follows_new = self.is_word(start.wrapping_sub(1), "new") && self.kind(at) == b'{';
        at > start && (follows_new || self.touches(at, kind::WORD) && self.kind_next(at + 1) == b'{')
    }

    pub fn after_generics(&self, start: usize) -> usize {
        let mut depth = 0;
        for at in start..start + 24 {
            match self.kind(at) {
                b'<' => depth += 1,
                b'>' if depth == 1 => return at + 1,
                b'>' if depth > 1 => depth -= 1,
                kind::WORD | b'.' | b'[' | b']' if depth > 0 => {}
                _ => break,
            }
        }
        start
    }

    /// C pads `int a[5] = {1}` with zeros, so the sizes that start at `bracket` must agree with the list.
    pub fn sized(&self, list: Value, bracket: usize) -> Value {
        let (mut at, mut level) = (bracket, list);
        while level.is_list()
            && (self.kind(at) == b'['
                || at > bracket && self.kind(at) == kind::NUMBER && self.has(at + 1, gap::COMMA))
        {
            at += 1;
            if self.kind(at) == kind::NUMBER && self.count(at) != Some(level.len) {
                return Value::bad(Fault::Computed, at);
            }
            // C# has all the sizes in one pair of brackets.
            if !self.has(at + 1, gap::COMMA) {
                at += if self.kind(at) == b']' { 1 } else { 2 };
            }
            level = self.item(&level, 0);
        }
        list
    }

    /// The token after a suffix that changes only the type, such as `.to_vec()` or `as const`.
    fn conversion(&self, at: usize) -> Option<usize> {
        match self.kind(at) {
            b'.' => {
                // Past Rust's `::<Vec<_>>`.
                let open = if self.kind(at + 2) == b'.' { self.after_generics(at + 3) } else { at + 2 };
                let end = self.after(open);
                let is_copy = end == open + 2 && self.is_word(at + 1, CONVERSIONS);
                let is_owned = |word| self.is_word(word, "s x it string from tostring toowned into");
                let to_strings = end < at + 12
                    && self.is_word(at + 1, "map")
                    && self.takes(Kind::Words)
                    && (at + 3..end)
                        .all(|at| is_owned(at) || matches!(self.kind(at), b'.' | b'(' | b')' | b'&'));
                (self.kind(open) == b'(' && (is_copy || to_strings)).then_some(end)
            }
            b'[' if self.gap(at) == 0 && self.kind(at + 1) == b':' && self.folded(at + 2) == b"]" => {
                Some(at + 3)
            }
            kind::WORD
                if self.gap(at) == gap::SPACE
                    && self.is_word(at, "as")
                    && self.is_word(at + 1, "const i64 u64 usize long") =>
            {
                Some(at + 2)
            }
            _ => None,
        }
    }

    /// Whether the token at `at` goes on computing with the value before it.
    pub fn continues(&self, at: usize) -> bool {
        let last = at.wrapping_sub(1);
        let value = self.partner(last).filter(|_| self.is_close(last)).unwrap_or(last);
        // After `name = value`, a tab and more words are no new cell.
        let is_code = self.kind(value.wrapping_sub(1)) == b'=' && self.kind_next(at + 1) != kind::END;
        let is_near = !self.has(at, if is_code { gap::LINE } else { gap::LINE | gap::TAB });
        match self.kind(at) {
            _ if self.has(at, gap::DELIMITER) => false,
            b'.' => {
                self.gap(at + 1) == 0
                    && !self.is_close(at + 1)
                    && (is_near || self.kind(at + 1) == kind::WORD)
            }
            b'+' => is_near || self.kind(at + 1) != b'-' && self.kind(at + 1) != kind::UPDATE,
            b'*' => is_near && !self.touches(at + 1, b'/'),
            b'<' if self.touches(at + 1, b'<') => !self.has(at, gap::LINE),
            b'<' => is_near && !self.touches(at + 1, b'/') && !self.is_word(at + 1, "br"),
            b'/' => is_near && !matches!(self.kind(at + 2), b'=' | b':'),
            b'-' | b'%' | b'^' | b'&' | b'?' | b'>' | b'~' | kind::UPDATE => is_near,
            b'[' => self.gap(at) == 0,
            b'!' | kind::STRAY_QUOTE => {
                self.gap(at) == 0
                    && self.gap(at + 1) == 0
                    && self.kind(at + 1) != b'='
                    && self.kind(at - 1) == kind::NUMBER
            }
            kind::WORD if self.gap(at) == 0 && self.kind(at - 1) == kind::NUMBER => {
                !self.is_word(at, COUNTERS)
            }
            kind::WORD => {
                is_near
                    && (self.initial(at) == b'*'
                        || self.is_word(at, OPERATOR_WORDS) && self.kind(at + 1) != b'='
                        || self.is_word(at, "and")
                            && self.kind(at - 1) == kind::NUMBER
                            && self.kind(at + 1) == kind::NUMBER)
            }
            _ => false,
        }
    }
}
