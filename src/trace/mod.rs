//! A recorded run of a learner's own code: read, sought, matched with our rounds, and drawn.
//!
//! Nothing here runs code. docs/tracing.md describes the format that recorders write.

mod by_turns;
mod caption;
mod changes;
mod decisions;
mod ending;
mod format;
mod history;
mod inputs;
mod json;
mod mismatch;
mod picture;
mod reasons;
mod repeat;
mod replay;
mod source;
mod subject;
mod syntax;
#[cfg(test)]
mod tests;
mod tour;
mod turns;
mod value;
mod worked;
mod writing;

pub use format::Document;
pub use repeat::shortening;
use rustc_hash::FxHashMap;
pub use subject::Trace;

use self::{
    decisions::Decision,
    format::{Cut, Ending, Function, damaged},
    history::History,
    repeat::Repeat,
    source::SourceCode,
    syntax::Syntax,
};
use crate::{
    contract::{Input, Language, Problem},
    error::Result,
    read::read,
    value::Arg,
};

/// All that is known of a run, whatever step is shown.
struct Recorded {
    input: Input,
    args: Vec<Arg>,
    language: Language,
    source: SourceCode,
    functions: Vec<Function>,
    syntax: Syntax,
    history: History,
    decisions: Vec<Decision>,
    /// For each object that holds an argument, that argument's place.
    inputs: FxHashMap<usize, usize>,
    cut: Option<Cut>,
    ending: Ending,
    repeat: Option<Repeat>,
}

impl Recorded {
    fn new(problem: &'static Problem, mut document: Document) -> Result<Self> {
        let input = read(problem, &document.input)?.swap_remove(0).input;
        let language = document.language.parse()?;
        let (source, args) = (SourceCode::new(&document.source, language), input.case.args());
        let mut history = replay::replay(&mut document, &source).ok_or_else(damaged)?;
        let repeat = match document.repeat.take().filter(|_| document.cut != Some(Cut::Excerpt)) {
            Some(repeat) => Some(repeat.checked(&history).ok_or_else(damaged)?),
            // A trace that was not shortened as it was recorded plays whole, unless its turns are all alike.
            None => repeat::find(&history, &document).inspect(|repeat| {
                if repeat.is_still {
                    history.stop_after(repeat.last_kept_step());
                }
            }),
        };
        let recorded = Self {
            syntax: Syntax::new(&source, language),
            decisions: Vec::new(),
            inputs: inputs::find(&history, &source, &args),
            functions: document.functions,
            cut: document.cut,
            ending: document.ending,
            input,
            args,
            language,
            source,
            history,
            repeat,
        };
        Ok(Self { decisions: recorded.find_decisions(), ..recorded })
    }
}
