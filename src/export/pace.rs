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
    /// They end before `last` if one film cannot hold them all. A skim stops at the author's captions too.
    pub(super) fn legs(self, show: &Show, first: u32, last: u32) -> Vec<Leg> {
        if self == Self::Skim {
            let stops = key_steps(show, first, last, SKIM_STOPS, MOST_STOPS);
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
