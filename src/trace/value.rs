//! A learner's values, and how two states of a collection differ.

use std::rc::Rc;

use serde::Deserialize;

/// A long collection keeps this many of its first entries, and then some of its last.
pub const HEAD: usize = 20;

#[derive(Clone, Debug, Deserialize, PartialEq, Eq, Hash)]
#[serde(from = "Written")]
pub enum Value {
    Number(i64),
    Text(Rc<str>),
    /// Anything else without parts, as its language writes it: `None`, `true`, `2.5`.
    Word(Rc<str>),
    Object(usize),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Number(i64),
    Text(String),
    Object((usize,)),
    Word((String,)),
}

impl From<Written> for Value {
    fn from(written: Written) -> Self {
        match written {
            Written::Number(number) => Self::Number(number),
            Written::Text(text) => Self::Text(text.into()),
            Written::Object((number,)) => Self::Object(number),
            Written::Word((word,)) => Self::Word(word.into()),
        }
    }
}

impl Value {
    pub fn object(&self) -> Option<usize> {
        if let Self::Object(number) = self { Some(*number) } else { None }
    }

    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is(&self, number: i64) -> bool {
        self.number() == Some(number)
    }

    pub fn of_truth(truth: bool) -> Self {
        Self::Word(truth.to_string().into())
    }

    /// Whether it is how a language says that a function returns no value.
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Word(word) if ["None", "undefined", "void"].contains(&&**word))
    }

    /// JavaScript turns an object's keys into text, so `3` finds `"3"`.
    pub fn finds(&self, key: &Self) -> bool {
        match (self, key) {
            (Self::Number(number), Self::Text(text)) => text.parse() == Ok(*number),
            _ => self == key,
        }
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    List,
    Set,
    Map,
    /// An instance, with its fields as keys.
    Record,
}

impl Kind {
    pub fn has_keys(self) -> bool {
        matches!(self, Self::Map | Self::Record)
    }

    /// How many items make one entry.
    pub fn stride(self) -> usize {
        1 + usize::from(self.has_keys())
    }
}

/// What an object holds at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub kind: Kind,
    pub length: u64,
    /// The kept entries. Keys and values take turns.
    pub items: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    /// Its place in the whole collection.
    pub index: u64,
    /// The value itself, in a list or a set.
    pub key: &'a Value,
    pub value: &'a Value,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Difference<'a> {
    pub added: Vec<Entry<'a>>,
    /// With the value that each had before.
    pub replaced: Vec<(Entry<'a>, &'a Value)>,
    pub removed: Vec<Entry<'a>>,
}

impl Difference<'_> {
    pub fn touches(&self, index: u64) -> bool {
        self.added
            .iter()
            .chain(self.replaced.iter().map(|(entry, _)| entry))
            .any(|entry| entry.index == index)
    }
}

impl Contents {
    pub fn empty(kind: Kind) -> Self {
        Self { kind, length: 0, items: Vec::new() }
    }

    pub fn kept(&self) -> usize {
        self.items.len() / self.kind.stride()
    }

    /// How many entries lie, unrecorded, after the first [`HEAD`].
    pub fn left_out(&self) -> u64 {
        self.length - self.kept() as u64
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry<'_>> + Clone {
        self.items.chunks_exact(self.kind.stride()).enumerate().map(|(place, parts)| Entry {
            index: place as u64 + if place < HEAD { 0 } else { self.left_out() },
            key: &parts[0],
            value: &parts[parts.len() - 1],
        })
    }

    pub fn at(&self, index: u64) -> Option<&Value> {
        self.entries().find(|entry| entry.index == index).map(|entry| entry.value)
    }

    /// What is sure to have changed since `before`. Of a long collection, that may be nothing but its length.
    pub fn since<'a>(&'a self, before: &'a Self) -> Difference<'a> {
        let is_list = self.kind == Kind::List;
        let is_whole = self.left_out() == 0 && before.left_out() == 0;
        if is_list && is_whole && self.length != before.length {
            let (old, new) = (&before.items, &self.items);
            let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
            let pairs = old[start..].iter().rev().zip(new[start..].iter().rev());
            let end = pairs.take_while(|(old, new)| old == new).count();
            let middle = |side: &'a Self| side.entries().take(side.kept() - end).skip(start).collect();
            return Difference { added: middle(self), replaced: Vec::new(), removed: middle(before) };
        }
        let twin = |side: &'a Self, of: Entry| {
            side.entries().find(|entry| if is_list { entry.index == of.index } else { entry.key == of.key })
        };
        let mut difference = Difference::default();
        for entry in self.entries() {
            match twin(before, entry) {
                Some(old) if old.value != entry.value => difference.replaced.push((entry, old.value)),
                None if before.left_out() == 0 || entry.index >= before.length => {
                    difference.added.push(entry)
                }
                _ => {}
            }
        }
        let is_gone =
            |old: &Entry| twin(self, *old).is_none() && (is_whole || is_list && old.index >= self.length);
        difference.removed = before.entries().filter(is_gone).collect();
        // The items of a long list have moved, and the trace cannot tell which came or went.
        if is_list && self.length != before.length && !difference.replaced.is_empty() {
            return Difference::default();
        }
        difference
    }
}
