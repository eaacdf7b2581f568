//! The most room that a value ever needs.

use crate::{
    scene::typeset,
    text::shorten,
    trace::{
        history::{Call, History},
        value::{Kind, Value},
    },
};

pub const MOST_LETTERS: usize = 22;

/// An item's parts, such as `(2,3)` for `Point{x: 2, y: 3}`.
pub fn brief(history: &History, item: &Value, step: usize) -> String {
    let contents = item.object().map(|number| history.object(number).at(step));
    let Some(contents) = contents.filter(|contents| contents.kind != Kind::Map) else {
        return history.write(item, step, MOST_LETTERS);
    };
    let parts: Vec<String> = contents
        .entries()
        .take(MOST_LETTERS)
        .map(|entry| history.write_bare(entry.value, step, MOST_LETTERS))
        .collect();
    let [open, close] = if contents.kind == Kind::Set { ["{", "}"] } else { ["(", ")"] };
    shorten(&[open, &parts.join(","), close].concat(), 2 * MOST_LETTERS)
}

/// The most that a variable or an object ever holds.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    /// None while it holds no collection of its own.
    pub kind: Option<Kind>,
    pub count: usize,
    /// Of its longest item, or of itself if it has none.
    pub letters: usize,
    /// If its items are lists: the most that one of them holds, and their longest item.
    pub columns: Option<(usize, usize)>,
    pub has_plain_items: bool,
}

impl Extent {
    pub fn widen(&mut self, other: Self) {
        if self.kind.is_none() && other.kind.is_some() {
            self.letters = 0;
        }
        if self.kind.is_none() || other.kind.is_some() {
            self.letters = self.letters.max(other.letters);
        }
        self.kind = self.kind.filter(|kind| kind.has_keys()).or(other.kind).or(self.kind);
        self.count = self.count.max(other.count);
        self.columns = match (self.columns, other.columns) {
            (Some(own), Some(other)) => Some((own.0.max(other.0), own.1.max(other.1))),
            (own, other) => own.or(other),
        };
        self.has_plain_items |= other.has_plain_items;
    }

    /// Of the whole, written on one line.
    fn written_letters(&self) -> usize {
        let entries = self.kind.map(|kind| self.count * kind.stride() * (self.letters + 2));
        entries.map_or(self.letters, |letters| letters.max(2)).min(MOST_LETTERS)
    }
}

/// Measures each object once.
pub struct Extents<'a> {
    history: &'a History,
    known: Vec<Option<Extent>>,
}

impl<'a> Extents<'a> {
    pub fn new(history: &'a History) -> Self {
        Self { history, known: vec![None; history.objects.len()] }
    }

    /// What an object grows to after `call` has ended needs no room among that call's variables.
    pub fn during(&mut self, value: &Value, call: &Call) -> Extent {
        let extent = self.extent(value, 0);
        let Some(number) = value.object().filter(|_| call.depth > 1) else { return extent };
        let splices = &self.history.object(number).splices;
        let first = splices.partition_point(|splice| splice.step <= call.first_step).saturating_sub(1);
        let lengths = splices[first..].iter().take_while(|splice| splice.step <= call.last_step);
        let longest = lengths.map(|splice| splice.length).max().unwrap_or(0);
        Extent { count: longest.min(extent.count as u64) as usize, ..extent }
    }

    fn extent(&mut self, value: &Value, depth: usize) -> Extent {
        let letters = |text: &str| (typeset::width(text, 1.0, true) / 0.61).round() as usize;
        let letters = match value {
            Value::Number(number) => {
                number.unsigned_abs().max(1).ilog10() as usize + 1 + usize::from(*number < 0)
            }
            Value::Text(text) => letters(text) + 2,
            Value::Word(word) => letters(word),
            Value::Object(_) if depth == 4 => MOST_LETTERS,
            Value::Object(number) => return self.of_object(*number, depth),
        };
        Extent { letters, ..Extent::default() }
    }

    fn of_object(&mut self, number: usize, depth: usize) -> Extent {
        if let Some(extent) = self.known[number - 1] {
            return extent;
        }
        let object = self.history.object(number);
        let mut extent = Extent { kind: Some(object.kind), ..Extent::default() };
        // For an object that holds itself.
        self.known[number - 1] = Some(Extent { letters: MOST_LETTERS, ..Extent::default() });
        for splice in &object.splices {
            extent.count = extent.count.max(splice.length.min(999) as usize);
            for item in &splice.added {
                let inner = self.extent(item, depth + 1);
                let is_row = inner.kind == Some(Kind::List);
                let is_key = object.kind == Kind::Record && matches!(item, Value::Text(_));
                extent.widen(Extent {
                    kind: Some(object.kind),
                    count: 0,
                    letters: inner.written_letters().saturating_sub(if is_key { 2 } else { 0 }),
                    columns: is_row.then_some((inner.count, inner.letters)),
                    has_plain_items: !is_row,
                });
            }
        }
        *self.known[number - 1].insert(extent)
    }
}
