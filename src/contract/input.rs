//! An input that has passed its problem's rules: typed for the problem's own code, and untyped for the engine.

use std::{any::Any, rc::Rc};

use super::{Param, Problem, notes::notes, rules::wrong_types};
use crate::{
    error::Result,
    text::Message,
    value::{Arg, Args, Data},
};

/// One problem's checked input, as its own code sees it.
pub trait Case: Sized + 'static {
    /// The values, in the order of the problem's parameters.
    type Args: Args;
    type Answer: Data;

    /// Refuses what has no answer, or is more than we run. An input may leave the official limits.
    fn check(args: Self::Args) -> Result<Self>;
    fn args(&self) -> Self::Args;
    /// The answer, from the tuned solver.
    fn solve(&self) -> Self::Answer;

    /// A note on each promise of the statement that it breaks, beyond its parameters' limits.
    fn broken_promises(&self) -> Vec<Message> {
        Vec::new()
    }

    /// Whether two parameters of one type can be told apart by their values, and stand in the right order. The
    /// reader asks when a text gives them under names that it does not know.
    fn shows_its_order(&self) -> bool {
        false
    }
}

/// A [`Case`] with its types hidden.
pub trait AnyCase: Any {
    /// The values, in the order of the problem's parameters.
    fn args(&self) -> Vec<Arg>;
    /// The answer.
    fn solve(&self) -> Arg;
    #[doc(hidden)]
    fn broken_promises(&self) -> Vec<Message>;
    #[doc(hidden)]
    fn shows_its_order(&self) -> bool;
}

impl<C: Case> AnyCase for C {
    fn args(&self) -> Vec<Arg> {
        Case::args(self).into_args()
    }

    fn solve(&self) -> Arg {
        Case::solve(self).into_arg()
    }

    fn broken_promises(&self) -> Vec<Message> {
        Case::broken_promises(self)
    }

    fn shows_its_order(&self) -> bool {
        Case::shows_its_order(self)
    }
}

/// A problem's `rules`, from its case.
pub fn rules<C: Case>(args: Vec<Arg>) -> Result<Rc<dyn AnyCase>> {
    Ok(Rc::new(C::check(C::Args::from_args(args).ok_or_else(wrong_types)?)?))
}

/// A checked input and the problem that it belongs to. Clones share the values.
#[derive(Clone)]
pub struct Input {
    pub(crate) problem: &'static Problem,
    pub case: Rc<dyn AnyCase>,
}

impl Input {
    /// The case as its own type. This is the engine's one way back from [`AnyCase`].
    pub(crate) fn typed<C: Case>(&self) -> Rc<C> {
        let case: Rc<dyn Any> = self.case.clone();
        case.downcast().expect("a problem's parts get only its own inputs")
    }

    /// Where it leaves what the statement promises. With no note, the judge could really ask it.
    pub(crate) fn notes(&self) -> Vec<Message> {
        [notes(self.problem.params, &self.case.args()), self.case.broken_promises()].concat()
    }

    /// The values alone, on one line: whatever was pasted around them stays out of a link or a post.
    pub(crate) fn line(&self) -> String {
        let write = |(param, arg): (&Param, Arg)| match arg.literal() {
            // A string may itself hold a comma and a space.
            numbers if param.kind.holds_whole_numbers() => numbers.replace(", ", ","),
            other => other,
        };
        self.problem.params.iter().zip(self.case.args()).map(write).collect::<Vec<_>>().join(", ")
    }

    /// The input as the playground writes it: one `name = value` for each parameter.
    pub fn text(&self) -> String {
        let assign = |(param, arg): (&Param, Arg)| match arg {
            Arg::List(rows) if param.kind.depth > 1 => {
                let rows: Vec<String> = rows.iter().map(|row| format!("  {}", row.literal())).collect();
                format!("{} = [\n{}\n]", param.name, rows.join(",\n"))
            }
            arg => format!("{} = {}", param.name, arg.literal()),
        };
        self.problem.params.iter().zip(self.case.args()).map(assign).collect::<Vec<_>>().join("\n")
    }
}

/// A problem's own function of its typed input, as in `&Typed(|hotel: &Hotel| hotel.k)`.
pub struct Typed<C, R>(pub fn(&C) -> R);

/// A [`Typed`] function with its input's type hidden.
pub trait OfInput<R>: Sync {
    fn of(&self, input: &Input) -> R;
}

impl<C: Case, R> OfInput<R> for Typed<C, R> {
    fn of(&self, input: &Input) -> R {
        self.0(&input.typed())
    }
}
