//! What an illustrated problem has beyond its [`Problem`]. Each struct is in a list of its own, so a script links
//! only the parts that it reads: a post's player needs neither.

use super::{
    Approach, Intro, Problem, editor::Open, hands_on::Figure, plan::Plan, practice::Practice,
    trace_guide::TraceGuide,
};

/// What the second script needs.
pub struct Lesson {
    pub problem: &'static Problem,
    pub practice: Option<&'static Practice>,
    pub figures: &'static [Figure],
    pub trace_guide: &'static TraceGuide,
}

/// What the playground and its tools need.
pub struct Tools {
    pub problem: &'static Problem,
    pub intro: &'static Intro,
    pub editor: Open,
    /// The emptiest input that the rules allow, which the editor starts from when there is no text.
    pub blank: &'static str,
    pub plan: &'static Plan,
    /// The approach whose listings a solution is timed against.
    pub efficient: &'static Approach,
}
