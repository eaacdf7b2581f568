//! The part of a run that a GIF shows unless its author chooses another.

use super::{Pace, Style, schedule};
use crate::{contract::Position, show::Show};

/// People watch about 20 s to the end. In hundredths of a second.
const LONGEST: u32 = 2200;
/// A round that takes longer than this is shown only in part.
const LONGEST_ROUND: u32 = 3000;

/// The first and last step.
type Range = (u32, u32);

/// What a clip grows by.
#[derive(Clone, Copy)]
enum Unit {
    Round,
    Stop,
    Step,
}

impl Unit {
    /// The nearest step after `step` that ends a unit.
    fn after(self, show: &Show, step: u32) -> u32 {
        let next = show.steps().min(step + 1);
        match self {
            Self::Round => show.step_at(Position { offset: u32::MAX, ..show.position(next) }),
            Self::Stop => show.stop(step, true),
            Self::Step => next,
        }
    }

    /// The nearest step before `step` that ends a unit.
    fn before(self, show: &Show, step: u32) -> u32 {
        match self {
            Self::Round => (step - show.position(step).offset).saturating_sub(1),
            Self::Stop => show.stop(step, false),
            Self::Step => step.saturating_sub(1),
        }
    }

    /// The whole units that the steps from `first` to `last` belong to.
    fn around(self, show: &Show, (first, last): Range) -> Range {
        (self.before(show, first), self.after(show, last.saturating_sub(1)))
    }
}

/// The rounds around `step` that play in about 20 s. It takes in the author's captions however long that
/// makes it, if one film can hold them. A trace that goes turn by turn is shown whole.
pub fn clip(show: &mut Show, style: Style, pace: Pace, step: u32) -> Range {
    if pace.by_turns(show).is_some() {
        return (0, show.steps());
    }
    let (step, noted) = (step.min(show.steps()), show.note_steps());
    let fits = |show: &mut Show, (first, last): Range, longest: u32| {
        let legs = pace.legs(show, first, last);
        let is_whole = legs.last().and_then(|leg| leg.last()) == Some(&last);
        is_whole && schedule::length(&schedule::plan(show, style, first, &legs)) <= longest
    };
    let with_notes =
        noted.iter().fold((step, step), |(first, last), &step| (first.min(step), last.max(step)));
    let seeds = [
        (Unit::Round, with_notes, if noted.is_empty() { LONGEST_ROUND } else { u32::MAX }),
        (Unit::Round, (step, step), LONGEST_ROUND),
        (Unit::Stop, (step, step), LONGEST_ROUND),
    ];
    let (unit, mut range) = seeds
        .into_iter()
        .find_map(|(unit, steps, longest)| {
            let range = unit.around(show, steps);
            fits(show, range, longest).then_some((unit, range))
        })
        .unwrap_or_else(|| (Unit::Step, Unit::Step.around(show, (step, step))));
    // A skim takes as long for any range, so the count of turns is bounded too.
    for _ in 0..32 {
        let start = range;
        let later = (range.0, unit.after(show, range.1));
        if fits(show, later, LONGEST) {
            range = later;
        }
        let earlier = (unit.before(show, range.0), range.1);
        if fits(show, earlier, LONGEST) {
            range = earlier;
        }
        if range == start {
            break;
        }
    }
    range
}
