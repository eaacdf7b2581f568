//! The code beside a picture: ours, an author's or a learner's.

use serde::Serialize;

use crate::{
    contract::{Language, listing::Listing},
    text::Message,
    timeline::Run,
};

/// A listing at the current step.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Code {
    pub name: Message,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    pub language: Language,
    pub lines: Vec<String>,
    /// The lines that some step lights, from 0.
    pub marked: Vec<usize>,
    /// The line that has just run.
    pub line: Option<usize>,
    pub variables: Vec<(String, String)>,
    /// Whether an author wrote it, rather than we.
    pub is_own: bool,
}

impl Code {
    /// The run's own listing with its variables, or else an author's, which our variables do not go with.
    pub(super) fn of_run(run: &Run, language: Language, authors: Option<&Listing>) -> Self {
        let listing = authors.cloned().unwrap_or_else(|| Listing::new(run.approach.listing(language)));
        let variables =
            if run.step() > 0 && authors.is_none() { run.locals_in(language) } else { Vec::new() };
        Self {
            name: run.approach.name.into(),
            language,
            lines: listing.lines.iter().map(|line| line.replace('\t', "    ")).collect(),
            marked: listing.marks.iter().map(|&(_, line)| line).collect(),
            line: listing.line_of(run.event()),
            variables: variables.into_iter().map(|(name, value)| (name.into(), value)).collect(),
            is_own: authors.is_some(),
        }
    }
}
