//! What a check and the search for the faulty line ask of whoever runs the code.

use serde::{Deserialize, Serialize};

use super::{examine::Checked, repair::Candidates};
use crate::text::Message;

/// The user pressed Stop, or the runtime could not start.
#[derive(Debug)]
pub struct Stopped;

pub trait Runner {
    /// Runs the job's inputs in order, each with fresh arguments and globals. It may end early, after at
    /// least one.
    fn run(&mut self, job: Job) -> impl Future<Output = Result<Vec<Outcome>, Stopped>>;

    /// The learner's code, where its text is at hand.
    fn code(&self) -> &str {
        ""
    }

    /// Hears what is known so far, as the report to keep if the check is stopped now.
    fn hear(&mut self, _known: &Checked) {}

    /// How many times slower code may run here than in its language's own runtime.
    fn slowdown(&self) -> f64 {
        1.0
    }

    /// Whether the stack here is so much smaller than the language's own that an overflow says nothing of the code.
    fn has_shallow_stack(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Program {
    #[default]
    Learner,
    /// The learner's code without the test calls left at its top level.
    WithoutTestCalls,
    /// Our efficient listing, in the same language.
    Listing,
}

#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub program: Program,
    /// The code to run in place of the learner's.
    pub edited: Option<String>,
    /// The edits to compile together, one of which gives `edited`.
    pub candidates: Option<Candidates>,
    /// Each is a JSON list of arguments.
    pub inputs: Vec<String>,
    /// For each input.
    pub limit_ms: f64,
    /// Whether the inputs are so small that only an endless recursion goes deep.
    pub light: bool,
    /// Whether to tell how much memory the code holds.
    pub weighs: bool,
    /// Whether to tell each line's work.
    pub profiling: bool,
    /// Whether to note the lines that run.
    pub covering: bool,
    /// What the check is doing, for the user.
    pub activity: Message,
    /// How far the check has come, from 0 to 1.
    pub progress: f64,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum End {
    #[default]
    Returned,
    Threw,
    /// Our C++ stopped at undefined behaviour, which a judge does not look for.
    Undefined,
    /// Our C++ threw, and cannot go on to the code's `catch`.
    Catch,
    Syntax,
    NoFunction,
    MissingPackage,
    ReadInput,
    Exited,
    TimedOut,
    Memory,
    /// It asked for more than our Java or C++ can hold, which may be less than the judge's can.
    Heap,
    /// The browser's own stack overflowed.
    Stack,
    /// The same, in a runtime that takes many of the browser's calls for one of the code's.
    RuntimeStack,
    /// Python's recursion limit, which is the same on every machine.
    Recursion,
    /// A list was spread into more arguments than a call can take.
    Spread,
    /// The worker died, or its runtime failed.
    RuntimeStopped,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub end: End,
    /// The returned value as its language writes it, the error's text, or the missing package's name.
    pub text: String,
    /// The returned value's type, where that is not the language's plain list, number or string.
    #[serde(default)]
    pub type_name: Option<String>,
    /// The line of the learner's code at which it failed or was stopped.
    #[serde(default)]
    pub line: Option<u32>,
    /// The start of what the call printed.
    #[serde(default)]
    pub printed: String,
    /// How many times it printed.
    #[serde(default)]
    pub prints: u32,
    #[serde(default)]
    pub ms: f64,
    /// With all that the runtime did around it.
    #[serde(default)]
    pub waited_ms: f64,
    /// About the most memory that it held, if the job weighs and the runtime can tell.
    #[serde(default)]
    pub held_bytes: Option<f64>,
    /// What its lines had done when it ended, if the job is profiling.
    #[serde(default)]
    pub work: Vec<Work>,
    /// Whether it ended in the top-level code, before we called `solution`.
    #[serde(default)]
    pub at_top_level: bool,
    /// The first top-level line that uses `solution`.
    #[serde(default)]
    pub test_call: Option<u32>,
    /// The other `text` that it gives when hash tables, and equal items in a sort, come in another order.
    #[serde(default)]
    pub reordered: Option<String>,
    /// Whether it ends otherwise when the variables that were given no value hold another.
    #[serde(default)]
    pub reads_unset: bool,
    /// The first line of each statement that ran, if the job is covering.
    #[serde(default)]
    pub lines: Option<Vec<u32>>,
}

/// What one line of the learner's has done.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Work {
    pub line: u32,
    /// The turns of the loops, and the calls of the functions, that begin on it.
    pub turns: f64,
    /// Its own time, with that of the library's code which it runs.
    pub ms: f64,
}

impl Work {
    pub(super) fn total_turns(lines: &[Self]) -> f64 {
        lines.iter().map(|work| work.turns).sum()
    }
}

impl Outcome {
    /// What the run takes from a budget.
    pub(super) fn cost_ms(&self) -> f64 {
        self.ms.max(self.waited_ms)
    }

    /// Whether a typed language has no `solution` for such arguments. The text then says what it looked for.
    pub(super) fn refuses_arguments(&self) -> bool {
        self.end == End::NoFunction && !self.text.is_empty()
    }
}
