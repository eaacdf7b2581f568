//! A value to an argument, and a place in that argument back to the text.

use super::{RawValue, ValueForm, number};
use crate::{
    contract::param::{Letters, Param},
    read::{
        Outline,
        fault::{Fault, Refused},
        tokens::{
            TokenKind,
            letters::{FILLER, characters, spell},
        },
    },
    value::{Arg, Scalar, Type},
};

impl RawValue<'_> {
    pub fn convert(&self, param: &Param) -> Refused<Arg> {
        if param.letters == Letters::Sets {
            return self.sets().map(Arg::String);
        }
        self.to_arg(param.kind, param.is_signed())
    }

    /// No limits are declared for an answer, so it may be negative only where a parameter may.
    pub fn to_answer(&self) -> Refused<Arg> {
        let problem = self.at.source.problem;
        self.to_arg(problem.answer, problem.params.iter().any(Param::is_signed))
    }

    fn to_arg(&self, kind: Type, is_signed: bool) -> Refused<Arg> {
        Ok(match (kind.depth, kind.scalar) {
            (0, Scalar::Int | Scalar::Long) => Arg::Number(self.number(is_signed)?),
            (0, Scalar::Double) => Arg::Double(self.parsed(number::parse_double)?),
            (0, Scalar::Bool) => {
                let truth = self.word()?.to_ascii_lowercase().parse();
                Arg::Bool(truth.map_err(|_| self.at.refuse(Fault::WrongShape))?)
            }
            (0, Scalar::String) => Arg::String(self.word()?),
            (1, Scalar::Int | Scalar::Long) => Arg::Numbers(self.each(|item| item.number(is_signed))?),
            (depth, scalar) => {
                Arg::list(self.each(|item| item.to_arg(Type { scalar, depth: depth - 1 }, is_signed))?)
            }
        })
    }

    fn each<T>(&self, convert: impl Fn(&Self) -> Refused<T>) -> Refused<Vec<T>> {
        if !self.is_list() {
            return Err(self.at.refuse(self.fault().unwrap_or(Fault::WrongShape)));
        }
        let mut converted = Vec::with_capacity(self.len());
        for item in self.items() {
            converted.push(convert(&item)?);
        }
        Ok(converted)
    }

    fn number(&self, is_signed: bool) -> Refused<i64> {
        self.parsed(|text| number::parse(text, is_signed))
    }

    fn parsed<T>(&self, parse: impl Fn(&[u8]) -> Result<T, Fault>) -> Refused<T> {
        let parsed = match self.form {
            ValueForm::Atom { tokens: 1 } => parse(self.at.bytes()),
            ValueForm::Atom { tokens } => {
                let mut digits = Vec::new();
                self.at.to(self.at + tokens).for_each(|group| digits.extend_from_slice(group.bytes()));
                parse(&digits)
            }
            _ => Err(Fault::WrongShape),
        };
        parsed.map_err(|fault| self.at.refuse(fault))
    }

    fn word(&self) -> Refused<String> {
        let refusal = self.at.refuse(Fault::NotAnItem);
        let ValueForm::Atom { tokens } = self.form else { return Err(refusal) };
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
        let sets = self.each(|set| set.each(|member| member.number(false)))?;
        Ok(braced(sets.iter().map(|set| braced(set.iter().map(i64::to_string).collect())).collect()))
    }

    /// The byte of the text that an error's `path` leads to, in this value's argument of `outline`.
    pub fn offset_of(&self, path: &[usize], outline: Outline) -> usize {
        let Some((&step, deeper)) = path.split_first() else { return self.at.span().start };
        if self.is_atom() {
            let bytes = self.at.bytes();
            let visible = (0..bytes.len()).filter(|&offset| bytes[offset] != FILLER).nth(step);
            return self.at.span().start + visible.unwrap_or(bytes.len());
        }
        let index = match outline {
            // The step counts bytes of the string that `sets` wrote, whose second brace opens the first set.
            Outline::Sets if let Ok(text) = self.sets() => {
                text.bytes().take(step + 1).filter(|&byte| byte == b'{').count().checked_sub(2)
            }
            _ => Some(step),
        };
        match index {
            Some(index) if index < self.len() => self.item(index).offset_of(deeper, outline),
            _ => self.at.span().start,
        }
    }
}
