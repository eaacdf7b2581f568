//! Where a film stops, and how much one film holds.

use serde::Deserialize;

use super::key_steps;
use crate::show::Show;

/// One film holds this many stops after its first, and this many single motions.
const MOST_STOPS: usize = 60;
const MOST_MOTIONS: usize = 360;
/// A longer round is crossed in one motion.
const LONGEST_ROUND: u32 = 24;
const SKIM_STOPS: u32 = 16;
/// A trace shows all its turns if they take no more frames than this, with its start and its result.
const MOST_TURN_FRAMES: u32 = 14;
/// Otherwise it shows this many, as a skim of it does.
const FEW_TURN_FRAMES: u32 = 9;

/// Where a film stops for its caption to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    Round,
    Step,
    /// At a few steps spread over the range, however long that is.
    Skim,
}

/// The steps that a film passes through after one stop, the last of them its next stop.
pub type Leg = Vec<u32>;

impl Pace {
    /// The show to film in place of `show`, if this pace goes through it turn by turn.
    pub(super) fn by_turns(self, show: &Show) -> Option<Show> {
        show.by_turns().filter(|_| self != Self::Step)
    }

    /// Every stop, the first too, at a pace that jumps from one to the next. Those include the author's captions.
    pub(super) fn jumps(self, show: &Show, first: u32, last: u32) -> Option<Vec<u32>> {
        let notes = show.note_steps().len() as u32;
        let count = match (self, show.turn_steps(first, last, MOST_TURN_FRAMES + 1)) {
            (Self::Step, _) | (Self::Round, None) => return None,
            (Self::Skim, None) => SKIM_STOPS,
            (Self::Round, Some(all)) if all.len() as u32 <= MOST_TURN_FRAMES => MOST_TURN_FRAMES + notes,
            (_, Some(_)) => FEW_TURN_FRAMES + notes,
        };
        Some(key_steps(show, first, last, count.min(MOST_STOPS as u32), MOST_STOPS))
    }

    /// They end before `last` if one film cannot hold them all.
    pub(super) fn legs(self, show: &Show, first: u32, last: u32) -> Vec<Leg> {
        if let Some(stops) = self.jumps(show, first, last) {
            return stops.into_iter().filter(|&step| step > first).map(|step| vec![step]).collect();
        }
        let (mut legs, mut step, mut motions) = (Vec::new(), first, 0);
        while step < last && legs.len() < MOST_STOPS {
            let stop = if self == Self::Round { show.stop(step, true).min(last) } else { step + 1 };
            let leg: Leg = (if stop - step > LONGEST_ROUND { stop } else { step + 1 }..=stop).collect();
            motions += leg.len();
            if motions > MOST_MOTIONS {
                break;
            }
            legs.push(leg);
            step = stop;
        }
        legs
    }

    /// The furthest step that one film reaches from `first`.
    pub fn reach(self, show: &Show, first: u32) -> u32 {
        self.legs(show, first, show.steps()).concat().pop().unwrap_or(first)
    }
}
