//! A value to an argument, and a place in that argument back to the text.

use super::{Shape, Value, number};
use crate::{
    read::{
        fault::{Fault, Refused},
        tokens::{
            TokenKind,
            letters::{FILLER, characters, spell},
        },
    },
    value::{Arg, Kind},
};

impl Value<'_> {
    pub fn convert(&self, kind: Kind) -> Refused<Arg> {
        Ok(match kind {
            Kind::Number => Arg::Number(self.number()?),
            Kind::Numbers => Arg::Numbers(self.numbers()?),
            Kind::Grid => Arg::Grid(self.each(Self::numbers)?),
            Kind::Words => Arg::Words(self.each(Self::word)?),
            Kind::Sets => Arg::Sets(self.sets()?),
        })
    }

    fn each<T>(&self, convert: fn(&Self) -> Refused<T>) -> Refused<Vec<T>> {
        if !self.is_list() {
            return Err(self.at.refuse(self.fault().unwrap_or(Fault::WrongShape)));
        }
        let mut converted = Vec::with_capacity(self.len());
        for item in self.items() {
            converted.push(convert(&item)?);
        }
        Ok(converted)
    }

    fn number(&self) -> Refused<u64> {
        let parsed = match self.shape {
            Shape::Atom { tokens: 1 } => number::parse(self.at.bytes()),
            Shape::Atom { tokens } => {
                let mut digits = Vec::new();
                self.at.to(self.at + tokens).for_each(|group| digits.extend_from_slice(group.bytes()));
                number::parse(&digits)
            }
            _ => Err(Fault::WrongShape),
        };
        parsed.map_err(|fault| self.at.refuse(fault))
    }

    fn numbers(&self) -> Refused<Vec<u64>> {
        self.each(Self::number)
    }

    fn word(&self) -> Refused<String> {
        let refusal = self.at.refuse(Fault::NotAnItem);
        let Shape::Atom { tokens } = self.shape else { return Err(refusal) };
        let bytes = self.at.span().start..(self.at + tokens).prev().span().end;
        spell(characters(self.at.source.text, bytes)).ok_or(refusal)
    }

    /// A string of sets as it stands, or nested lists written as one.
    fn sets(&self) -> Refused<String> {
        if self.is_atom() && self.at.is(TokenKind::Quoted) {
            // Any byte outside ASCII is a slip. As a `?` it keeps its offset, by which the slip is reported.
            let visible = self.at.bytes().iter().filter(|&&byte| byte != FILLER);
            return Ok(visible.map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }).collect());
        }
        let braced = |items: Vec<String>| format!("{{{}}}", items.join(","));
        let sets = self.each(Self::numbers)?;
        Ok(braced(sets.iter().map(|set| braced(set.iter().map(u64::to_string).collect())).collect()))
    }

    /// The byte of the text that an error's `path` leads to, in this value's argument of `kind`.
    pub fn offset_of(&self, path: &[usize], kind: Kind) -> usize {
        let Some((&step, deeper)) = path.split_first() else { return self.at.span().start };
        if self.is_atom() {
            let bytes = self.at.bytes();
            let visible = (0..bytes.len()).filter(|&offset| bytes[offset] != FILLER).nth(step);
            return self.at.span().start + visible.unwrap_or(bytes.len());
        }
        let index = match kind {
            // The step counts bytes of the string that `sets` wrote, whose second brace opens the first set.
            Kind::Sets if let Ok(text) = self.sets() => {
                text.bytes().take(step + 1).filter(|&byte| byte == b'{').count().checked_sub(2)
            }
            _ => Some(step),
        };
        match index {
            Some(index) if index < self.len() => self.item(index).offset_of(deeper, kind),
            _ => self.at.span().start,
        }
    }
}
