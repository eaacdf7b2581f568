//! An animation as a list of frames: where it stops, for how long, and the motion in between.

use super::{Style, alt, cover, figure::Layout, key_steps};
use crate::{
    error::{Error, Result},
    scene::Scene,
    show::{Frame, Glide, Show},
    text::Lang,
};

const MOST_STOPS: usize = 60;
const SKIM_STOPS: u32 = 16;
/// Times are in hundredths of a second, as a GIF keeps them.
const COVER: u32 = 120;
const SHORTEST_HOLD: u32 = 90;
const FINAL_PAUSE: u32 = 150;
/// A long film gets fewer frames a second, to stay near this many in all.
const FRAME_BUDGET: u32 = 260;
const QUICKEST_FRAME: u32 = 4;
const SLOWEST_FRAME: u32 = 10;

/// Where a film stops for its caption to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Round,
    Step,
    /// At a few steps spread over the range, however long that is.
    Skim,
}

impl Pace {
    /// The stops from `first` on, which end before `last` if one film cannot hold them all.
    pub fn stops(self, show: &Show, first: u32, last: u32) -> Vec<u32> {
        let next = |&step: &u32| {
            (step < last)
                .then(|| if self == Self::Round { show.stop(step, true).min(last) } else { step + 1 })
        };
        match self {
            Self::Skim => key_steps(show, first, last, SKIM_STOPS),
            _ => std::iter::successors(Some(first), next).take(MOST_STOPS + 1).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// The stop that it leads to, or none for the cover.
    pub stop: Option<usize>,
    /// How far it has come, from 0 to 1.
    pub time: f32,
    pub delay: u32,
}

pub struct Film {
    pub style: Style,
    pub stops: Vec<u32>,
    pub shots: Vec<Shot>,
    pub alt: String,
    layout: Layout,
    /// The motion that leads to one stop. Frames are asked for in order, so one is enough.
    glide: Option<(usize, Glide)>,
}

/// At the pace of subtitles: 12 letters a second in Korean, and 18 in English.
fn reading_time(caption: &str, lang: Lang) -> u32 {
    caption.chars().count() as u32 * 100 / if lang == Lang::Ko { 12 } else { 18 }
}

impl Film {
    pub fn new(show: &mut Show, style: Style, first: u32, last: u32, pace: Pace) -> Result<Self> {
        let last = last.min(show.steps());
        if first >= last {
            let message = say!(
                "A GIF needs something to move. Choose a range of at least two steps, or save this step as a PNG.",
                "GIF로 만들려면 범위에 단계가 둘 이상 있어야 합니다. 범위를 넓히거나 PNG로 저장해 주세요."
            );
            return Err(Error::new("too-short", message));
        }
        let stops = pace.stops(show, first, last);
        let reached = stops[stops.len() - 1];
        if reached < last {
            let message = say!(
                "Steps {0} to {1} are too long for one GIF. It holds {2} scenes, which at this pace reach step {3}.",
                "{0}~{1}단계는 GIF 하나에 담기에 너무 깁니다. 장면은 {2}개까지 들어가고, 지금 설정으로는 {3}단계까지입니다.",
                first,
                last,
                MOST_STOPS,
                reached
            );
            return Err(Error::new("too-long", message));
        }
        let layout = Layout::new(show, style, &stops);
        let shots = plan(show, style, layout.frame, &stops);
        Ok(Self { style, alt: alt::of_film(show, first, style.lang), stops, shots, layout, glide: None })
    }

    /// Pixels to one unit of the scene.
    pub fn scale(&self) -> f32 {
        self.style.width / self.layout.width
    }

    pub fn height(&self) -> f32 {
        self.layout.height * self.scale()
    }

    /// `show` must be the one that the film was made from.
    pub fn scene(&mut self, show: &mut Show, index: usize) -> Scene {
        let (shot, frame) = (self.shots[index], self.layout.frame);
        let Some(stop) = shot.stop else {
            // Well into the run, the picture has the most in it.
            show.seek(self.stops[self.stops.len() * 2 / 3]);
            return cover::draw(show, &self.layout);
        };
        let held = self.glide.take().filter(|(held, _)| *held == stop);
        let glide = held.unwrap_or_else(|| (stop, glide(show, frame, &self.stops, stop)));
        show.seek(self.stops[stop]);
        self.layout.compose(show, self.glide.insert(glide).1.at(shot.time))
    }
}

/// The motion that leads to a stop from the one before.
fn glide(show: &mut Show, frame: Frame, stops: &[u32], stop: usize) -> Glide {
    show.seek(stops[stop.saturating_sub(1)]);
    let from = show.scene(frame);
    Glide::to(show, frame, from, stops[stop])
}

/// Leaves the show at the last stop.
fn plan(show: &mut Show, style: Style, frame: Frame, stops: &[u32]) -> Vec<Shot> {
    let beats: Vec<u32> =
        (1..stops.len()).map(|stop| glide(show, frame, stops, stop).beats() as u32).collect();
    // As in the player, the more motions a move has, the quicker each of them is.
    let duration = |beats: u32| (56.0 * (beats as f32).powf(0.7)) as u32;
    let total: u32 = beats.iter().map(|&beats| duration(beats)).sum();
    let delay = total.div_ceil(FRAME_BUDGET).clamp(QUICKEST_FRAME, SLOWEST_FRAME);
    let mut shots = vec![Shot { stop: None, time: 1.0, delay: COVER }];
    for (stop, &step) in stops.iter().enumerate() {
        if stop > 0 {
            // A whole number of frames to each motion shows every step at rest once.
            let beats = beats[stop - 1];
            let count = (duration(beats) / delay).next_multiple_of(beats);
            let moving = |frame: u32| Shot { stop: Some(stop), time: frame as f32 / count as f32, delay };
            shots.extend((1..count).map(moving));
        }
        show.seek(step);
        let reading =
            if style.captions { reading_time(show.caption().get(style.lang), style.lang) } else { 0 };
        let pause = if stop + 1 == stops.len() { FINAL_PAUSE } else { 0 };
        shots.push(Shot { stop: Some(stop), time: 1.0, delay: reading.max(SHORTEST_HOLD) + pause });
    }
    shots
}
