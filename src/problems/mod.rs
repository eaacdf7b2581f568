//! The problems. A new one is a folder and a line in [`PROBLEMS`].

pub mod banned;
pub mod crane;
pub mod hotel;
pub mod stones;
pub mod tuple;

mod generator;
#[cfg(feature = "playground")]
mod intro;
mod trap;

use std::rc::Rc;

pub use generator::Generator;
#[cfg(feature = "playground")]
pub use intro::{Intro, Question};
pub use trap::Trap;

use crate::{
    error::{Error, Result},
    input::{Arg, Case, Input, Kind, Param},
    text::{Text, shorten},
    timeline::Approach,
};

pub static PROBLEMS: &[&Problem] =
    &[&crane::PROBLEM, &tuple::PROBLEM, &banned::PROBLEM, &hotel::PROBLEM, &stones::PROBLEM];

pub struct Problem {
    pub id: &'static str,
    pub title: Text,
    pub params: &'static [Param],
    pub answer: Kind,
    /// Applies the problem's rules to values given in the order of `params`.
    pub check: fn(Vec<Arg>) -> Result<Rc<dyn Case>>,
    /// The official examples, as text.
    pub examples: &'static [&'static str],
    /// From the slowest to the fastest.
    pub approaches: &'static [&'static Approach],
    pub default_approach: &'static Approach,
    /// What one round is called.
    pub round: Text,
    #[cfg(feature = "playground")]
    pub intro: &'static Intro,
    pub generators: &'static [Generator],
    #[cfg(any(feature = "playground", feature = "check"))]
    pub traps: &'static [Trap],
    #[cfg(feature = "check")]
    pub plan: &'static crate::check::Plan,
    #[cfg(feature = "edit")]
    pub edit: fn(Input) -> Box<dyn crate::edit::Sketch>,
}

impl Problem {
    pub fn find(id: &str) -> Result<&'static Self> {
        choose("problem", id, &mut PROBLEMS.iter().map(|problem| problem.id)).map(|index| PROBLEMS[index])
    }

    /// The default one, for an empty `id`. `field` is the argument or attribute that named it.
    pub fn approach(&self, field: &'static str, id: &str) -> Result<&'static Approach> {
        if id.is_empty() {
            return Ok(self.default_approach);
        }
        choose(field, id, &mut self.approaches.iter().map(|approach| approach.id))
            .map(|index| self.approaches[index])
    }

    pub fn input(&'static self, args: Vec<Arg>) -> Result<Input> {
        Ok(Input { problem: self, case: (self.check)(args)? })
    }
}

/// Where `id` stands among `choices`, or an error that lists them.
pub(crate) fn choose(
    field: &'static str,
    id: &str,
    choices: &mut dyn Iterator<Item = &str>,
) -> Result<usize> {
    let mut listed = String::new();
    for (index, choice) in choices.enumerate() {
        if choice.eq_ignore_ascii_case(id.trim()) {
            return Ok(index);
        }
        listed.extend([if index > 0 { ", " } else { "" }, choice]);
    }
    let message = say!(
        "There is no {0} “{1}”. Use one of: {2}.",
        "알 수 없는 {0} 값입니다: “{1}”. {2} 중에서 골라 주세요.",
        field,
        shorten(id, 40),
        listed
    );
    Err(Error::new("unknown-name", message).at(field, &[]))
}
