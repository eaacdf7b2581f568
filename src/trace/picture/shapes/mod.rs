//! The shapes that a run's values make, recognised once for the whole trace.
//!
//! A name tells nothing. The source only says which variable indexes or is compared with what, and the values must
//! bear it out. A wrong shape is worse than none.

mod choices;
mod drivers;
mod facts;
mod heap;
mod level;
mod marks;
mod order;
mod range;
mod tree;
mod visited;
mod window;

use std::ops::Range;

use rustc_hash::FxHashMap;

use self::window::Window;
pub use self::{
    facts::{Facts, Name},
    level::Level,
    marks::{Spot, cell},
    order::{Order, Traffic},
    range::Search,
    tree::CallTree,
    visited::Visited,
};
use super::pointers::IndexUse;
use crate::trace::value::Value;

/// More would crowd out the variables.
const MOST_SEARCHES: usize = 2;

pub struct Shapes {
    pub searches: Vec<Search>,
    pub windows: Vec<Window>,
    pub level: Option<Level>,
    /// By object, the lists that are stacks, queues or heaps.
    pub traffic: FxHashMap<usize, Traffic>,
    pub visited: Option<Visited>,
    pub tree: Option<CallTree>,
}

/// The part of a list, or of the numbers, that a search or a window is about at one step.
#[derive(Clone)]
pub struct Span {
    pub items: Range<i64>,
    /// What it was before this turn moved it.
    pub before: Range<i64>,
    /// The middle that this turn tries, or the pair that it looks at.
    pub looked_at: Vec<i64>,
    /// The variables that mark it out, each with its value.
    pub aims: Vec<(i64, String)>,
    /// Whether what lies outside is done with for good.
    pub is_shrinking: bool,
}

impl Shapes {
    pub fn find(facts: &Facts, uses: &[IndexUse]) -> Self {
        let mut searches = range::find(facts, uses);
        searches.truncate(MOST_SEARCHES);
        let traffic = order::find(facts, uses);
        let tree = tree::find(facts, uses);
        let visited = visited::find(facts, uses, &traffic, tree.as_ref());
        // A flood's calls are its cells, and a search's are its ranges.
        let is_told = |tree: &CallTree| {
            visited.as_ref().is_some_and(Visited::is_recursive)
                || searches.iter().any(|search| search.function == tree.function)
        };
        Self {
            tree: tree.filter(|tree| !is_told(tree)),
            windows: window::find(facts, uses, &searches),
            level: level::find(facts, &searches),
            searches,
            traffic,
            visited,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.functions().next().is_none() && self.level.is_none()
    }

    /// The functions in which the shapes move.
    pub fn functions(&self) -> impl Iterator<Item = Option<usize>> {
        (self.searches.iter().map(|search| search.function))
            .chain(self.windows.iter().map(|window| window.function))
            .chain(self.traffic.values().map(|traffic| traffic.function))
            .chain(self.visited.iter().map(|visited| visited.function))
            .chain(self.tree.iter().map(|tree| tree.function))
    }

    /// The step at which the first span appears.
    pub fn first_span(&self) -> Option<usize> {
        self.searches
            .iter()
            .filter_map(Search::start)
            .chain(self.windows.iter().filter_map(Window::start))
            .min()
    }

    /// The variables whose values the shapes show.
    pub fn names(&self) -> impl Iterator<Item = &Name> {
        (self.searches.iter().flat_map(|search| &search.names))
            .chain(self.windows.iter().flat_map(|window| &window.names))
            .chain(self.level.iter().map(|level| &level.name))
            .chain(self.traffic.values().filter_map(|traffic| traffic.head.as_ref()))
    }

    /// The lists and texts that a span lies on at some step.
    pub fn spanned(&self) -> impl Iterator<Item = &Value> {
        let searched = self.searches.iter().flat_map(Search::lists);
        searched.chain(self.windows.iter().flat_map(Window::lists))
    }

    /// The span that moved last on `list`.
    pub fn span(&self, list: &Value, step: usize) -> Option<Span> {
        let searches = self.searches.iter().filter_map(|search| search.span(Some(list), step));
        let windows = self.windows.iter().filter_map(|window| window.span(list, step));
        searches.chain(windows).max_by_key(|(since, _)| *since).map(|(_, span)| span)
    }
}
