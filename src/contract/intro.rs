//! What the playground says about a problem.

use serde::Serialize;

use crate::text::Text;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Intro {
    /// A word for its tab.
    pub tab: Text,
    /// What the problem asks, in one line on a phone.
    pub question: Text,
    pub rules: Text,
    /// The address of the original statement.
    pub statement: &'static str,
    /// The address of Kakao's own solution, if it has published one.
    pub editorial: Option<&'static str>,
    /// The catalog gives it with its parameters' names.
    #[serde(skip)]
    pub teaching: Option<Teaching>,
    /// The first one's two approaches are the default race.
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
    /// What it shows, short enough for a chip.
    pub name: Text,
    pub input: &'static str,
}
