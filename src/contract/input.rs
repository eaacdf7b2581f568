//! An input that has passed its problem's rules.

use std::{any::Any, rc::Rc};

use super::Problem;
use crate::{
    text::Message,
    value::{Arg, Param},
};

/// One problem's checked input.
pub trait Case: Any {
    /// The values, in the order of the problem's parameters.
    fn args(&self) -> Vec<Arg>;
    /// Where the input leaves the official limits. With none, the judge could really ask it.
    fn notes(&self) -> Vec<Message>;
    /// The answer, from the tuned solver.
    fn solve(&self) -> Arg;
    /// Whether two parameters of one kind can be told apart by their values, and stand in the right order. The
    /// reader asks when a text gives them under names that it does not know.
    fn shows_its_order(&self) -> bool {
        false
    }
}

/// A checked input and the problem that it belongs to. Clones share the values.
#[derive(Clone)]
pub struct Input {
    pub problem: &'static Problem,
    pub case: Rc<dyn Case>,
}

impl Input {
    /// The values alone, on one line: whatever was pasted around them stays out of a link or a post.
    pub fn line(&self) -> String {
        let literal = |arg: &Arg| match arg {
            // A word may itself hold a comma and a space.
            Arg::Words(_) => arg.literal(),
            _ => arg.literal().replace(", ", ","),
        };
        self.case.args().iter().map(literal).collect::<Vec<_>>().join(", ")
    }

    /// The input as the playground writes it: one `name = value` for each parameter.
    pub fn text(&self) -> String {
        let assign = |(param, arg): (&Param, Arg)| match arg {
            Arg::Grid(rows) => {
                let rows: Vec<String> = rows.iter().map(|row| format!("  {row:?}")).collect();
                format!("{} = [\n{}\n]", param.name, rows.join(",\n"))
            }
            arg => format!("{} = {}", param.name, arg.literal()),
        };
        self.problem.params.iter().zip(self.case.args()).map(assign).collect::<Vec<_>>().join("\n")
    }
}
