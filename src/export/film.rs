//! An animation: its frames in order, each drawn on request.

use serde::Serialize;

use super::{Pace, Shot, Style, alt, caption::Caption, cover, figure::FigureLayout, schedule};
use crate::{
    error::{Error, Result},
    scene::{Scene, motion::Tween},
    show::Show,
};

/// How many frames of each kind are encoded to tell a GIF's size.
const SAMPLES_OF_A_KIND: usize = 6;

pub struct Film {
    pub style: Style,
    pub shots: Vec<Shot>,
    pub alt: String,
    layout: FigureLayout,
    /// What it shows in place of the show that it was made from.
    by_turns: Option<Show>,
    /// Frames are asked for in order, and seeking backwards is slow, so the last motion and caption are kept.
    motion: Option<([u32; 2], Tween)>,
    caption: Option<(u32, Caption)>,
}

/// A frame whose size stands for that of `weight` frames like it.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SizeSample {
    pub frame: usize,
    pub weight: f32,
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
        let reach = pace.reach(show, first);
        if reach < last {
            let message = say!(
                "Steps {first} to {last} are too long for one GIF. At this pace it reaches step {reach}. Shorten the range, or skim it.",
                "{first}~{last}단계는 GIF 하나에 담기에 너무 깁니다. 지금 설정으로는 {reach}단계까지 들어갑니다. 범위를 줄이거나 간추려서 담아 주세요.",
                first,
                last,
                reach
            );
            return Err(Error::new("too-long", message));
        }
        let mut by_turns = pace.by_turns(show);
        let mut legs = pace.legs(show, first, last);
        // The turns have an opening of their own, after the lines that only prepare for them.
        let is_late =
            by_turns.is_some() && pace.jumps(show, first, last).is_some_and(|stops| stops[0] > first);
        let first = if is_late && legs.len() > 1 { legs.remove(0)[0] } else { first };
        let show = by_turns.as_mut().unwrap_or(show);
        let shots = schedule::plan(show, style, first, &legs);
        let mut captioned: Vec<u32> = shots[1..].iter().map(|shot| shot.words).collect();
        captioned.dedup();
        let layout = FigureLayout::new(show, style, &captioned);
        let alt = alt::of_film(show, &captioned, style);
        Ok(Self { style, shots, alt, layout, by_turns, motion: None, caption: None })
    }

    /// Pixels to one unit of the scene.
    pub fn scale(&self) -> f32 {
        self.style.width / self.layout.width
    }

    pub fn height(&self) -> f32 {
        self.layout.height * self.scale()
    }

    pub(crate) fn suits_phone(&self) -> bool {
        super::suits_phone(self.layout.width)
    }

    /// A few frames that tell the whole file's size. Those that change the caption or the step are heavier
    /// than those that only move, so each kind is sampled on its own.
    pub(crate) fn size_samples(&self) -> Vec<SizeSample> {
        let kind = |frame: usize| match (self.shots[frame - 1], self.shots[frame]) {
            (last, shot) if last.words != shot.words => 0,
            (last, shot) if last.to != shot.to => 1,
            _ => 2,
        };
        let mut samples = vec![SizeSample { frame: 0, weight: 1.0 }, SizeSample { frame: 1, weight: 1.0 }];
        for wanted in 0..3 {
            let frames: Vec<usize> = (2..self.shots.len()).filter(|&frame| kind(frame) == wanted).collect();
            let alike = frames.chunks(frames.len().div_ceil(SAMPLES_OF_A_KIND).max(1));
            samples.extend(
                alike.map(|alike| SizeSample { frame: alike[alike.len() / 2], weight: alike.len() as f32 }),
            );
        }
        samples
    }

    /// The frame that rests on `step`, or on the first step after it that the film has.
    pub(crate) fn frame_at(&self, step: u32) -> usize {
        let is_there = |&frame: &usize| self.shots[frame].to >= step && self.shots[frame].time == 1.0;
        (1..self.shots.len()).find(is_there).unwrap_or(self.shots.len() - 1)
    }

    /// `show` must be the one that the film was made from.
    pub fn scene(&mut self, show: &mut Show, index: usize) -> Scene {
        let Shot { from, to, time, words, .. } = self.shots[index];
        let show = self.by_turns.as_mut().unwrap_or(show);
        if index == 0 {
            show.seek(to);
            return cover::draw(show, &self.layout);
        }
        let mut tween = match self.motion.take() {
            Some((steps, tween)) if steps == [from, to] => tween,
            last => {
                // A motion mostly starts where the last one ended.
                let ended = last.filter(|(steps, _)| steps[1] == from).map(|(_, tween)| tween.end().clone());
                let mut tween = Tween::still(ended.unwrap_or_else(|| show.scene_at(from, self.layout.frame)));
                tween.glide_through([show.scene_at(to, self.layout.frame)]);
                tween
            }
        };
        let (_, mut caption) =
            self.caption.take().filter(|caption| caption.0 == words).unwrap_or_else(|| {
                show.seek(words);
                (words, Caption::of(show, self.style.lang))
            });
        caption.is_behind = words != to && !caption.is_own;
        show.seek(to);
        let picture = tween.seek(time);
        let progress = (index - 1) as f32 / (self.shots.len() - 2) as f32;
        let scene = self.layout.compose(show, picture, &caption, progress);
        self.motion = Some(([from, to], tween));
        self.caption = Some((words, caption));
        scene
    }
}
