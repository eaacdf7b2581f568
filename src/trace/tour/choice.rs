//! Which turns to show, where there is no room for all.

use std::collections::BTreeSet;

use super::{Role, Tour, Turn};
use crate::trace::{Recorded, history::Action};

/// What sets a turn apart: how it starts and ends, and the lines on which it changed something lasting.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    is_back: bool,
    goes_deeper: bool,
    /// The line that returned, if one did.
    exit: Option<usize>,
    lines: BTreeSet<usize>,
}

impl Likeness {
    fn of(turn: &Turn, recorded: &Recorded) -> Self {
        let history = &recorded.history;
        let is_lasting =
            |&step: &usize| history.changes(step).iter().any(|change| turn.outlasts(recorded, *change));
        let last = &history.steps[turn.steps.end - 1];
        let has_returned = last.call == turn.call && matches!(last.action, Action::Returned(_));
        Self {
            is_back: turn.role == Role::Back,
            goes_deeper: turn.calls.is_some(),
            exit: has_returned.then_some(last.line),
            lines: turn.steps.clone().filter(is_lasting).map(|step| history.steps[step].line).collect(),
        }
    }

    /// Whether it is a call that goes no deeper, and keeps something.
    fn is_find(&self) -> bool {
        !self.is_back && !self.goes_deeper && !self.lines.is_empty()
    }
}

impl Tour {
    /// At most `count` steps from `first` to `last`: the two ends, and turns between them.
    pub fn key_steps(&self, recorded: &Recorded, first: usize, last: usize, count: usize) -> Vec<usize> {
        let first = if first == 0 && self.start < last { self.start } else { first };
        let turns: Vec<&(usize, Turn)> =
            self.turns.iter().filter(|(step, _)| (first + 1..last).contains(step)).collect();
        let room = count.saturating_sub(2).min(turns.len());
        let mut kept = BTreeSet::new();
        for place in favourites(&turns, recorded) {
            if kept.len() < room {
                kept.insert(place);
            }
        }
        while kept.len() < room {
            let bounds: Vec<usize> = kept.iter().copied().chain([turns.len()]).collect();
            let widest = bounds.windows(2).rev().max_by_key(|pair| pair[1] - pair[0]);
            kept.extend(widest.map(|pair| usize::midpoint(pair[0], pair[1])));
        }
        let mut steps: Vec<usize> =
            [first].into_iter().chain(kept.iter().map(|&place| turns[place].0)).chain([last]).collect();
        steps.dedup();
        steps
    }
}

/// The places of the turns that tell most, the best first. The first turn leads.
fn favourites(turns: &[&(usize, Turn)], recorded: &Recorded) -> Vec<usize> {
    let Some((_, first)) = turns.first() else { return Vec::new() };
    let likenesses: Vec<Likeness> = turns.iter().map(|(_, turn)| Likeness::of(turn, recorded)).collect();
    let mut seen = BTreeSet::new();
    let new: Vec<usize> = (0..turns.len()).filter(|&place| seen.insert(&likenesses[place])).collect();
    let (second, last) = (1.min(turns.len() - 1), turns.len() - 1);
    if !first.is_recursive() {
        let unlike_last: Vec<usize> =
            new.into_iter().filter(|&place| likenesses[place] != likenesses[last]).collect();
        // The turn before a new kind shows what led to it.
        let before = unlike_last.iter().filter_map(|place| place.checked_sub(1));
        return [0, last]
            .into_iter()
            .chain(unlike_last.iter().copied())
            .chain([second])
            .chain(before)
            .collect();
    }
    // A search is told by a result, a dead end, and the way back from one of them.
    let first_that = |is_it: fn(&Likeness) -> bool| likenesses.iter().position(is_it);
    let (find, dead_end) =
        (first_that(Likeness::is_find), first_that(|each| !each.goes_deeper && !each.is_find()));
    let back = first_that(|each| each.is_back);
    let told = [Some(0), find, back, dead_end, Some(second), find.and_then(|find| find.checked_sub(1))];
    let later = [likenesses.iter().rposition(Likeness::is_find), back.map(|back| last.min(back + 1))];
    told.into_iter().chain(later).flatten().chain(new).chain([last]).collect()
}
