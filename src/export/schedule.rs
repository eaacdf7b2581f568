//! A film's frames, and how long each of them shows. Times are in hundredths of a second, as a GIF keeps them.

use super::{Style, pace::Leg};
use crate::show::{
    Genre, Show,
    timing::{self, ReadingClock},
};

const COVER: u32 = 120;
const FINAL_PAUSE: u32 = 150;
const QUICKEST_FRAME: u32 = 4;
const SLOWEST_FRAME: u32 = 10;
/// A long film gets fewer frames a second, to stay near this many in all.
const FRAME_BUDGET: u32 = 260;
/// A trace's turns read alike, so they share this time, though none rests for less than the shortest.
const ALL_TURNS: u32 = 1600;
const SHORTEST_TURN: u32 = 150;

/// One frame. The first is the cover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// It is at `time`, from 0 to 1, on the way between these two steps.
    pub from: u32,
    pub to: u32,
    pub time: f32,
    /// The step whose caption it shows.
    pub words: u32,
    pub delay: u32,
}

pub fn length(shots: &[Shot]) -> u32 {
    shots.iter().map(|shot| shot.delay).sum()
}

fn hundredths(milliseconds: f32) -> u32 {
    (milliseconds / 10.0).ceil() as u32
}

/// A run's round moves under the caption of its first step, and rests under that of its last.
pub fn plan(show: &mut Show, style: Style, first: u32, legs: &[Leg]) -> Vec<Shot> {
    let (is_race, mut clock) = (show.synopsis.genre == Genre::Race, ReadingClock::default());
    let mut reading = |show: &mut Show, step: u32| {
        show.seek(step);
        let time = if style.captions { hundredths(clock.time(show, style.lang)) } else { 0 };
        let is_turn = show.label().is_some() && show.note_at(step).is_none();
        if is_turn { time.min(SHORTEST_TURN.max(ALL_TURNS / (legs.len() as u32 + 1))) } else { time }
    };
    let dwell = hundredths(timing::DWELL);
    let duration = |leg: &Leg| hundredths(timing::motion(leg.len()));
    let work = legs.iter().map(duration).sum::<u32>() * if is_race { 2 } else { 1 };
    let delay = work.div_ceil(FRAME_BUDGET).clamp(QUICKEST_FRAME, SLOWEST_FRAME);
    let rest = |step: u32, delay: u32| Shot { from: step, to: step, time: 1.0, words: step, delay };
    // A run's picture has the most in it well before the end, and a chart at the end.
    let fullest = if show.synopsis.genre == Genre::Chart { legs.len() - 1 } else { legs.len() * 3 / 5 };
    let cover = rest(legs[fullest].last().map_or(first, |&step| step), COVER);
    let mut shots = vec![cover, rest(first, reading(show, first).max(dwell))];
    let mut from = first;
    for leg in legs {
        let (start, frames) = (shots.len(), (duration(leg) / delay).div_ceil(leg.len() as u32));
        for &to in leg {
            let words = if is_race { to } else { leg[0] };
            let shot = |frame| Shot { from, to, time: frame as f32 / frames as f32, words, delay };
            shots.extend((1..=frames).map(shot));
            from = to;
        }
        let end = shots.len() - 1;
        // An author's caption is about the whole round, so the wait for it comes once the round is seen.
        let lasts = show.note_at(leg[0]).is_some_and(|note| show.note_at(from) == Some(note));
        let opens_with_caption = !is_race || show.note_at(leg[0]).is_some();
        if leg.len() > 1 && opens_with_caption && !lasts {
            let moving = (end - start) as u32 * delay;
            shots[start + frames as usize - 1].delay += reading(show, leg[0]).saturating_sub(moving);
        }
        (shots[end].words, shots[end].delay) = (from, reading(show, from).max(dwell));
    }
    let end = shots.len() - 1;
    shots[end].delay += FINAL_PAUSE;
    shots
}
