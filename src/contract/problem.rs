use std::rc::Rc;

use super::{Approach, Case, Generator, Input};
use crate::{
    error::{Result, choose},
    text::Text,
    value::{Arg, Kind, Param},
};

/// Declares `PROBLEM`. The fields that depend on a Cargo feature come from the folder's `intro`, `traps` and
/// `check` modules, and from `editor`. A problem may leave out `practice` and `figures`.
macro_rules! problem {
    (
        $(practice: $practice:expr,)?
        $(figures: $figures:expr,)?
        editor: $editor:ty,
        $($field:ident: $value:expr),* $(,)?
    ) => {
        // Each takes the value given, or else the empty one after it.
        pub(crate) static PRACTICE: Option<&$crate::contract::practice::Practice> = [$(Some(&$practice),)? None][0];
        pub(crate) static FIGURES: &[$crate::contract::hands_on::Figure] = [$($figures,)? &[]][0];
        pub(crate) static OPEN_EDITOR: $crate::contract::editor::Open = $crate::contract::editor::open::<$editor>;

        pub static PROBLEM: $crate::contract::Problem = $crate::contract::Problem {
            $($field: $value,)*
            #[cfg(feature = "playground")]
            intro: &intro::INTRO,
            #[cfg(any(feature = "playground", feature = "check"))]
            traps: traps::TRAPS,
            #[cfg(feature = "check")]
            plan: &check::PLAN,
            #[cfg(feature = "edit")]
            edit: $crate::contract::editor::open::<$editor>,
        };
    };
}

pub struct Problem {
    pub id: &'static str,
    pub title: Text,
    pub params: &'static [Param],
    pub answer: Kind,
    /// Applies the problem's rules to values given in the order of `params`.
    pub check: fn(Vec<Arg>) -> Result<Rc<dyn Case>>,
    /// The official examples, as text.
    pub examples: &'static [&'static str],
    /// From the slowest to the fastest.
    pub approaches: &'static [&'static Approach],
    pub default_approach: &'static Approach,
    /// What one round is called.
    pub round: Text,
    #[cfg(feature = "playground")]
    pub intro: &'static super::Intro,
    pub generators: &'static [Generator],
    #[cfg(any(feature = "playground", feature = "check"))]
    pub traps: &'static [super::Trap],
    #[cfg(feature = "check")]
    pub plan: &'static super::plan::Plan,
    #[cfg(feature = "edit")]
    pub edit: fn(Input) -> Box<dyn super::editor::Sketch>,
}

impl Problem {
    /// The default one, for an empty `id`. `field` is the argument or attribute that named it.
    pub fn approach(&self, field: &'static str, id: &str) -> Result<&'static Approach> {
        if id.is_empty() {
            return Ok(self.default_approach);
        }
        choose(field, id, self.approaches.iter().map(|approach| approach.id))
            .map(|index| self.approaches[index])
    }

    pub fn input(&'static self, args: Vec<Arg>) -> Result<Input> {
        Ok(Input { problem: self, case: (self.check)(args)? })
    }
}
