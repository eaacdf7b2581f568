use std::ops::Range;

use crate::{
    contract::{
        Case,
        notes::outside_range,
        param::{Letters, Param},
        rules::{check_count, widen},
    },
    error::{Error, Result},
    text::{Message, Text},
    value::Type,
};

pub const MAX_ELEMENTS: usize = 2000;
pub const MAX_CHARACTERS: usize = 20_000_000;
pub const OFFICIAL_ELEMENTS: usize = 500;
pub const OFFICIAL_VALUE: u32 = 100_000;

/// The limits are on the tuple that the string spells, so they are among its promises.
pub const PARAMS: &[Param] = &[Param { letters: Letters::Sets, ..Param::new("s", Type::STRING) }];

/// Sets that have passed the rules, so they are the prefixes of one tuple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuple {
    /// Every set's members, in the order written.
    pub(super) members: Vec<u32>,
    /// Where each set lies in `members`, in the order written.
    pub(super) sets: Vec<Range<usize>>,
    /// The tuple. Checking that the sets nest finds it anyway.
    pub(super) elements: Vec<u32>,
}

fn refuse(code: &'static str, message: Message, byte: usize) -> Error {
    Error::new(code, message).at("s", &[byte])
}

impl Tuple {
    pub fn new(s: &str) -> Result<Self> {
        check_count("s", s.len(), MAX_CHARACTERS)?;
        let mut tuple = Self { members: Vec::new(), sets: Vec::new(), elements: Vec::new() };
        let offsets = tuple.parse(s.as_bytes())?;
        tuple.nest(&offsets)?;
        Ok(tuple)
    }

    pub fn elements(&self) -> &[u32] {
        &self.elements
    }

    /// The members of a set. Sets and members are in the order written.
    pub fn set(&self, index: usize) -> &[u32] {
        &self.members[self.sets[index].clone()]
    }

    /// Reads the sets, and returns the byte at which each starts.
    fn parse(&mut self, s: &[u8]) -> Result<Vec<usize>> {
        let mut cursor = Cursor { s, at: 0 };
        let mut offsets = Vec::new();
        cursor.expect("{")?;
        loop {
            cursor.expect("{")?;
            offsets.push(cursor.at - 1);
            check_count("s", offsets.len(), MAX_ELEMENTS)?;
            let start = self.members.len();
            cursor.read_set(&mut self.members)?;
            self.sets.push(start..self.members.len());
            if cursor.expect(",}")? == b'}' {
                break;
            }
        }
        if cursor.peek().is_some() {
            let message =
                say!("Remove what follows the last } of s.", "s의 마지막 } 뒤에 있는 내용을 지워 주세요.");
            return Err(refuse("syntax", message, cursor.at));
        }
        Ok(offsets)
    }

    fn nest(&mut self, offsets: &[usize]) -> Result<()> {
        // Each member met so far, in rising order, with the size of the last set that held it.
        let mut known: Vec<(u32, usize)> = Vec::new();
        for size in 1..=self.sets.len() {
            let Some(set) = self.sets.iter().position(|set| set.len() == size) else {
                let message = say!(
                    "s needs one set of each size from 1 to {sets}, but has none of size {size}.",
                    "s에는 크기가 1부터 {sets}까지인 집합이 하나씩 있어야 하는데, 크기가 {size}인 집합이 없습니다.",
                    sets = self.sets.len(),
                    size
                );
                return Err(refuse("not-a-tuple", message, 0));
            };
            if let Err(repeated) = self.meet(set, &mut known) {
                let message = say!(
                    "A set holds {repeated} twice. Remove one.",
                    "한 집합에 {repeated:이} 두 번 있습니다. 하나를 지워 주세요.",
                    repeated = repeated.to_string()
                );
                return Err(refuse("duplicate", message, offsets[set]));
            }
            if let Some(&(lost, _)) = known.iter().find(|&&(_, last)| last < size) {
                let message = say!(
                    "The set of size {size} lacks {lost}. Each set must hold all of the next smaller one.",
                    "크기가 {size}인 집합에 {lost:이} 없습니다. 각 집합은 더 작은 집합의 원소를 모두 포함해야 합니다.",
                    size,
                    lost = lost.to_string()
                );
                return Err(refuse("not-a-tuple", message, offsets[set]));
            }
        }
        Ok(())
    }

    /// Marks a set's members in `known`, and adds the new ones to the tuple. Fails with one that it repeats.
    fn meet(&mut self, set: usize, known: &mut Vec<(u32, usize)>) -> std::result::Result<(), u32> {
        let size = self.sets[set].len();
        for &member in &self.members[self.sets[set].clone()] {
            match known.binary_search_by_key(&member, |&(member, _)| member) {
                Err(index) => {
                    known.insert(index, (member, size));
                    self.elements.push(member);
                }
                Ok(index) if known[index].1 == size => return Err(member),
                Ok(index) => known[index].1 = size,
            }
        }
        Ok(())
    }
}

struct Cursor<'a> {
    s: &'a [u8],
    at: usize,
}

impl Cursor<'_> {
    /// Appends the members up to the closing brace.
    fn read_set(&mut self, members: &mut Vec<u32>) -> Result<()> {
        loop {
            members.push(self.number()?);
            if self.expect(",}")? == b'}' {
                return Ok(());
            }
        }
    }

    fn peek(&mut self) -> Option<u8> {
        while self.s.get(self.at).is_some_and(u8::is_ascii_whitespace) {
            self.at += 1;
        }
        self.s.get(self.at).copied()
    }

    fn expect(&mut self, choices: &'static str) -> Result<u8> {
        if let Some(byte) = self.peek().filter(|byte| choices.as_bytes().contains(byte)) {
            self.at += 1;
            return Ok(byte);
        }
        let wanted = if choices == "{" { Text("{", "{") } else { Text(", or }", ", 또는 }") };
        let message = say!(
            "s needs {wanted} at character {place}.",
            "s의 {place}번 자리에 {wanted} 기호가 와야 합니다.",
            wanted,
            place = self.at + 1
        );
        Err(refuse("syntax", message, self.at))
    }

    fn number(&mut self) -> Result<u32> {
        self.peek();
        let start = self.at;
        while self.s.get(self.at).is_some_and(u8::is_ascii_digit) {
            self.at += 1;
        }
        read_member(&self.s[start..self.at]).ok_or_else(|| {
            let message = say!(
                "s needs a whole number from 0 to {limit}, with no leading zero, at character {place}.",
                "s의 {place}번 자리에는 앞에 0을 붙이지 않은 0~{limit}의 정수가 와야 합니다.",
                limit = u32::MAX,
                place = start + 1
            );
            refuse("syntax", message, start)
        })
    }
}

/// The number that `digits` spell, if it fits and has no leading zero.
pub(super) fn read_member(digits: &[u8]) -> Option<u32> {
    if matches!(digits, [] | [b'0', _, ..]) {
        return None;
    }
    digits
        .iter()
        .try_fold(0_u32, |value, &digit| value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?))
}

/// Writes sets as the judge does: `{{2},{2,1}}`.
pub fn write_sets(sets: &mut dyn Iterator<Item = &[u32]>) -> String {
    let mut out = String::from("{");
    for set in sets {
        out.push('{');
        for &member in set {
            out.push_str(&member.to_string());
            out.push(',');
        }
        out.pop();
        out.push_str("},");
    }
    out.pop();
    out + "}"
}

impl Case for Tuple {
    type Args = (String,);
    type Answer = Vec<u64>;

    fn check((s,): Self::Args) -> Result<Self> {
        Self::new(&s)
    }

    fn args(&self) -> Self::Args {
        (write_sets(&mut (0..self.sets.len()).map(|index| self.set(index))),)
    }

    fn solve(&self) -> Vec<u64> {
        widen(&self.elements)
    }

    // 500 elements of at most six digits fit in the official 1,000,000 characters, so that needs no note.
    fn broken_promises(&self) -> Vec<Message> {
        let (count, subject) = (self.elements.len(), Text("the tuple's length", "튜플 길이의"));
        let too_long = (count > OFFICIAL_ELEMENTS)
            .then(|| outside_range(subject, (1, OFFICIAL_ELEMENTS as i64), count as f64));
        let outside = self.elements.iter().find(|element| !(1..=OFFICIAL_VALUE).contains(element));
        let subject = Text("an element", "원소 값의");
        let outside =
            outside.map(|&element| outside_range(subject, (1, OFFICIAL_VALUE.into()), element.into()));
        too_long.into_iter().chain(outside).collect()
    }
}
