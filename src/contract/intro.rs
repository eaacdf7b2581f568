//! What the playground says about a problem.

use serde::Serialize;

use super::Approach;
use crate::text::{Message, Text};

pub struct Intro {
    /// Its number on Programmers.
    pub lesson: u32,
    /// What the problem asks, in one line on a phone.
    pub question: Text,
    pub rules: Text,
    /// The official limits, in a sentence that follows the rules.
    pub limits: fn() -> Message,
    /// The address of Kakao's own solution, if it has published one.
    pub editorial: Option<&'static str>,
    /// The naive approach, which a learner meets first. Its words must give no better one away.
    pub first_idea: &'static Approach,
    /// What a comparison opens on: the first idea's rival, and a recipe on which both can still be followed.
    pub race: (&'static Approach, &'static str),
    pub teaching: Option<Teaching>,
    pub questions: &'static [RaceQuestion],
}

/// Something that learners ask, answered by a race on a generated input.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct RaceQuestion {
    pub question: Text,
    pub answer: Text,
    pub approach: &'static str,
    pub versus: &'static str,
    pub recipe: &'static str,
}

/// A small input that shows an idea which the official example hides.
pub struct Teaching {
    /// What the input looks like, short enough for a chip. It must not give the idea away.
    pub name: Text,
    pub input: &'static str,
}
