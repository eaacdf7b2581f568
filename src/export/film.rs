//! An animation as a list of frames: where it stops, for how long, and the motion in between.

use super::{Style, alt, cover, figure::Layout, key_steps};
use crate::{
    error::{Error, Result},
    scene::{Role, Scene, motion::blend},
    show::Show,
    text::Lang,
};

/// One film holds this many stops after its first, and this many single motions.
const MOST_STOPS: usize = 60;
const MOST_MOTIONS: usize = 360;
/// A longer round is crossed in one motion.
const LONGEST_ROUND: u32 = 24;
const SKIM_STOPS: u32 = 16;
/// A long film gets fewer frames a second, to stay near this many in all.
const FRAME_BUDGET: u32 = 260;

// Times are in hundredths of a second, as a GIF keeps them.
const COVER: u32 = 120;
const MOTION: f32 = 56.0;
const SHORTEST_HOLD: u32 = 90;
const FINAL_PAUSE: u32 = 150;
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

/// The steps that a film passes through after one stop, the last of them its next stop.
type Leg = Vec<u32>;

impl Pace {
    /// They end before `last` if one film cannot hold them all.
    fn legs(self, show: &Show, first: u32, last: u32) -> Vec<Leg> {
        if self == Self::Skim {
            return key_steps(show, first, last, SKIM_STOPS)[1..].iter().map(|&step| vec![step]).collect();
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

pub struct Film {
    pub style: Style,
    pub shots: Vec<Shot>,
    pub alt: String,
    layout: Layout,
    /// Frames are asked for in order, and seeking backwards is slow, so the last two pictures are kept.
    pictures: Vec<(u32, Scene)>,
    caption: Option<(u32, String)>,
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
                "Steps {0} to {1} are too long for one GIF. At this pace it reaches step {2}. Shorten the range, or skim it.",
                "{0}~{1}단계는 GIF 하나에 담기에 너무 깁니다. 지금 설정으로는 {2}단계까지 들어갑니다. 범위를 줄이거나 간추려서 담아 주세요.",
                first,
                last,
                reach
            );
            return Err(Error::new("too-long", message));
        }
        let legs = pace.legs(show, first, last);
        let shots = plan(show, style, first, &legs);
        let mut captioned: Vec<u32> = shots[1..].iter().map(|shot| shot.words).collect();
        captioned.dedup();
        let layout = Layout::new(show, style, &captioned);
        let alt = alt::of_film(show, first, last, style.lang);
        Ok(Self { style, shots, alt, layout, pictures: Vec::new(), caption: None })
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
        let Shot { from, to, time, words, .. } = self.shots[index];
        if index == 0 {
            show.seek(to);
            return cover::draw(show, &self.layout);
        }
        let mut kept = std::mem::take(&mut self.pictures);
        for step in [from, to] {
            let at = kept.iter().position(|picture| picture.0 == step);
            self.pictures.push(at.map(|at| kept.swap_remove(at)).unwrap_or_else(|| {
                show.seek(step);
                (step, show.scene(self.layout.frame))
            }));
        }
        let caption = self.caption.take().filter(|caption| caption.0 == words).unwrap_or_else(|| {
            show.seek(words);
            (words, show.caption().get(self.style.lang).into())
        });
        show.seek(to);
        let picture = blend(&self.pictures[0].1, &self.pictures[1].1, time);
        // A caption that the picture has left behind turns grey.
        let ink = if words == to { Role::Ink } else { Role::Muted };
        self.layout.compose(show, picture, &self.caption.insert(caption).1, ink)
    }
}

/// How long each caption takes to read, at the pace of subtitles: 12 letters a second in Korean, 18 in English.
struct Reader {
    style: Style,
    /// The last caption, without its numbers.
    wording: String,
}

impl Reader {
    fn time(&mut self, show: &mut Show, step: u32) -> u32 {
        show.seek(step);
        let (caption, lang) = (show.caption(), self.style.lang);
        let wording = caption.get(lang).replace(|letter: char| letter.is_ascii_digit() || letter == ',', "");
        // A race and a chart say one sentence over and over, with other numbers.
        let is_known = std::mem::replace(&mut self.wording, wording) == self.wording && show.lanes.len() != 1;
        let letters = if self.style.captions && !is_known { caption.get(lang).chars().count() } else { 0 };
        letters as u32 * 100 / if lang == Lang::Ko { 12 } else { 18 }
    }
}

/// A run's round moves under the caption of its first step, and rests under that of its last.
fn plan(show: &mut Show, style: Style, first: u32, legs: &[Leg]) -> Vec<Shot> {
    let (is_race, mut reader) = (show.lanes.len() > 1, Reader { style, wording: String::new() });
    // As in the player, the more motions a move has, the quicker each of them is.
    let duration = |leg: &Leg| (MOTION * (leg.len() as f32).powf(0.7)) as u32;
    let work = legs.iter().map(duration).sum::<u32>() * if is_race { 2 } else { 1 };
    let delay = work.div_ceil(FRAME_BUDGET).clamp(QUICKEST_FRAME, SLOWEST_FRAME);
    let rest = |step: u32, delay: u32| Shot { from: step, to: step, time: 1.0, words: step, delay };
    // A run's picture has the most in it well before the end, and a chart at the end.
    let fullest = if show.lanes.is_empty() { legs.len() - 1 } else { legs.len() * 3 / 5 };
    let cover = rest(legs[fullest].last().map_or(first, |&step| step), COVER);
    let mut shots = vec![cover, rest(first, reader.time(show, first).max(SHORTEST_HOLD))];
    let mut from = first;
    for leg in legs {
        let (start, frames) = (shots.len(), (duration(leg) / delay).div_ceil(leg.len() as u32));
        for &to in leg {
            let words = if is_race { to } else { leg[0] };
            shots.extend((1..=frames).map(|frame| Shot {
                from,
                to,
                time: frame as f32 / frames as f32,
                words,
                delay,
            }));
            from = to;
        }
        let end = shots.len() - 1;
        if leg.len() > 1 && !is_race {
            let moving = (end - start) as u32 * delay;
            shots[start + frames as usize - 1].delay += reader.time(show, leg[0]).saturating_sub(moving);
        }
        (shots[end].words, shots[end].delay) = (from, reader.time(show, from).max(SHORTEST_HOLD));
    }
    let end = shots.len() - 1;
    shots[end].delay += FINAL_PAUSE;
    shots
}
