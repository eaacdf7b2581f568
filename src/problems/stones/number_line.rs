//! The binary search's guesses, as yes and no on a line of friend counts.

use crate::{contract::prelude::*, scene::typeset, text::grouped};

/// Up to this many friends, the line shows every count. A longer one zooms in as the search narrows.
const SHORT_LINE: u32 = 14;

#[derive(Clone, Copy)]
pub struct TestedGuess {
    pub friends: u32,
    /// `None` until its pass has ended.
    pub can_cross: Option<bool>,
    /// The answer's bounds before it.
    pub bounds: (u32, u32),
    /// How many stones its pass has read.
    pub read: usize,
}

/// `low` and `high` are the answer's bounds now.
pub fn draw(scene: &mut Scene, y: f32, trials: &[TestedGuess], (low, high): (u32, u32), tallest: u32) {
    let is_short = tallest <= SHORT_LINE;
    let (first, last) = match trials.len().checked_sub(3) {
        Some(earlier) if !is_short => trials[earlier].bounds,
        _ => (0, tallest),
    };
    // The count past the last is the nearest "no".
    let (first, last) = (f64::from(first), f64::from(last.saturating_add(1).min(tallest)));
    let (left, right) = (MARGIN, scene.width - MARGIN);
    let inset = if is_short { 0.0 } else { 12.0 };
    let pitch = f64::from(right - left - 2.0 * inset) / (last - first + 1.0);
    let x = |count: f64| left + inset + ((count - first + 0.5) * pitch) as f32;
    let (yes_end, no_start) = (x(f64::from(low) + 0.5), x(f64::from(high) + 0.5));
    scene.layer("number line");
    scene.rect(left, y - 5.0, right - left, 10.0, 5.0, Role::ChosenSoft).stroke(Role::Chosen, 1.0);
    scene.rect(left, y - 5.0, yes_end - left, 10.0, 5.0, Role::DoneSoft).stroke(Role::Done, 1.0);
    let ruled_out = scene.rect(no_start, y - 5.0, right - no_start, 10.0, 5.0, Role::RejectSoft);
    ruled_out.stroke(Role::Reject, 1.0).alpha(f32::from(high < tallest));

    // The open guess, or else the best yes, gets its number first. The others get theirs where there is room.
    let foremost = trials.last().filter(|trial| trial.can_cross.is_none()).map_or(low, |trial| trial.friends);
    let tried = [foremost].into_iter().chain(trials.iter().rev().map(|trial| trial.friends));
    let ticks = (0..=SHORT_LINE.min(tallest)).filter(|_| is_short).chain([first as u32, last as u32]);
    let is_in_view = |count: u32| (first..=last).contains(&count.into());
    let mut taken: Vec<(f32, f32)> = Vec::new();
    for (at, count) in tried.chain(ticks).enumerate().filter(|&(_, count)| is_in_view(count)) {
        let half = typeset::width(&grouped(count.into()), 11.0, false) / 2.0 + 2.0;
        let middle = x(count.into()).max(left + half).min(right - half);
        if taken.iter().all(|&(other, reach)| (other - middle).abs() >= reach + half) {
            taken.push((middle, half));
            scene.group("count", count.into(), middle, y + 19.0);
            scene.text(0.0, 0.0, &count, 11.0, if at <= trials.len() { Role::Ink } else { Role::Muted });
        }
    }
    for trial in trials.iter().filter(|trial| is_in_view(trial.friends)) {
        let (word, tone) = match trial.can_cross {
            Some(true) => (Text("yes", "가능"), Tone::Done),
            Some(false) => (Text("no", "불가"), Tone::Reject),
            None => (Text("?", "?"), Tone::Look),
        };
        scene.group("trial", trial.friends.into(), x(trial.friends.into()), y);
        scene.rect(-13.5, -10.0, 27.0, 20.0, 10.0, tone.strong()).stroke(Role::Paper, 1.2);
        scene.text(0.0, 0.0, &word, 10.5, Role::Paper).bold();
    }
}
