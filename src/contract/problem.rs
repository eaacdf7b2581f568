//! The one description of a problem, which the reader, the player, the checker and the tracer all take.

use std::rc::Rc;

use super::{AnyCase, Approach, Generator, Input, Param};
use crate::{
    error::{Result, choose},
    text::Text,
    value::{Arg, Type},
};

/// A problem: its parameters, its rules and its answer.
///
/// Inputs and errors point at it, so one that is built at run time is leaked.
pub struct Problem {
    pub id: &'static str,
    pub(crate) title: Text,
    pub(crate) params: &'static [Param],
    pub(crate) answer: Type,
    /// Applies its rules to values in the order of `params`: `rules::<TheCase>`.
    pub(crate) rules: fn(Vec<Arg>) -> Result<Rc<dyn AnyCase>>,
    /// The official examples, as text.
    pub(crate) examples: &'static [&'static str],
    pub(crate) generators: &'static [Generator],
    /// From the slowest to the fastest. Only an illustrated problem has any.
    pub(crate) approaches: &'static [&'static Approach],
    pub(crate) default_approach: Option<&'static Approach>,
    /// What one round of its approaches is called.
    pub(crate) round: Text,
}

impl Problem {
    /// The default one, for an empty `id`. `field` is the argument or attribute that named it.
    pub(crate) fn approach(&self, field: &'static str, id: &str) -> Result<&'static Approach> {
        if let Some(default) = self.default_approach.filter(|_| id.is_empty()) {
            return Ok(default);
        }
        choose(field, id, self.approaches.iter().map(|approach| approach.id))
            .map(|index| self.approaches[index])
    }

    pub(crate) fn input(&'static self, args: Vec<Arg>) -> Result<Input> {
        Ok(Input { problem: self, case: (self.rules)(args)? })
    }
}
