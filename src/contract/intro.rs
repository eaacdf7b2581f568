//! What the playground says about a problem.

use serde::Serialize;

use crate::text::Text;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Intro {
    /// A word for its tab.
    pub tab: Text,
    pub rules: Text,
    /// The address of the original statement.
    pub statement: &'static str,
    /// The first one's two approaches are the default race.
    pub questions: &'static [Question],
}

/// Something that learners ask, answered by a race on a generated input.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Question {
    pub question: Text,
    pub answer: Text,
    pub approach: &'static str,
    pub versus: &'static str,
    pub recipe: &'static str,
}

/// What a newcomer sees first.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Guide {
    /// What the problem asks, in one line on a phone.
    pub question: Text,
    /// The address of Kakao's own solution, if it has published one.
    pub editorial: Option<&'static str>,
    pub teaching: Option<Teaching>,
}

/// A small input that shows an idea which the official example hides.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Teaching {
    /// What it shows, short enough for a chip.
    pub name: Text,
    pub input: &'static str,
}
