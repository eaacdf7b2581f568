//! The list of problems. A new one is a folder, its `mod` and its line in `side_table!`.

pub mod banned;
pub(crate) mod catalog;
pub mod crane;
pub mod hotel;
pub mod stones;
pub mod tuple;

pub use crate::contract::{Generator, Intro, Problem, Question, Trap};
use crate::{
    contract::{Guide, Input, editor::Sketch, plan::Plan, practice::Practice},
    error::{Result, choose},
};

/// One article covers the whole of the 2019 test.
const KAKAO_EDITORIAL: &str = "https://tech.kakao.com/2020/04/01/2019-internship-test/";

/// The item at one path in every problem's folder, in the order of [`PROBLEMS`].
///
/// A part that a post does not need hangs in a table of its own, so the linker can drop it from the player.
macro_rules! side_table {
    ($($item:ident)::+) => {
        &[
            &$crate::problems::crane::$($item)::+,
            &$crate::problems::tuple::$($item)::+,
            &$crate::problems::banned::$($item)::+,
            &$crate::problems::hotel::$($item)::+,
            &$crate::problems::stones::$($item)::+,
        ]
    };
}
pub(crate) use side_table;

pub static PROBLEMS: &[&Problem] = side_table!(PROBLEM);

impl Problem {
    pub fn find(id: &str) -> Result<&'static Self> {
        choose("problem", id, PROBLEMS.iter().map(|problem| problem.id)).map(|index| PROBLEMS[index])
    }

    /// This problem's entry in a `side_table!`.
    pub(crate) fn side<T: ?Sized>(&self, table: &[&'static T]) -> &'static T {
        table[PROBLEMS.iter().position(|problem| problem.id == self.id).expect("a listed problem")]
    }

    /// For each parameter, the most items that one of its lists may hold.
    pub(crate) fn most_items(&self) -> &'static [usize] {
        self.side::<[usize]>(side_table!(MOST_ITEMS))
    }

    pub(crate) fn intro(&self) -> &'static Intro {
        self.side(side_table!(intro::INTRO))
    }

    pub(crate) fn sketch(&self, input: Input) -> Box<dyn Sketch> {
        self.side(side_table!(OPEN_EDITOR))(input)
    }

    pub(crate) fn guide(&self) -> &'static Guide {
        self.side(side_table!(intro::GUIDE))
    }

    pub(crate) fn traps(&self) -> &'static [Trap] {
        self.side::<&[Trap]>(side_table!(traps::TRAPS))
    }

    pub(crate) fn lens(&self) -> &'static crate::contract::lens::Lens {
        self.side(side_table!(lens::LENS))
    }

    pub(crate) fn practice(&self) -> Option<&'static Practice> {
        *self.side(side_table!(PRACTICE))
    }

    pub(crate) fn plan(&self) -> &'static Plan {
        self.side(side_table!(check::PLAN))
    }
}
