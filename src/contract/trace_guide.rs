//! How a problem shows through a learner's own variables: its picture's parts, and what can be matched with our rounds.

use super::{Approach, OfInput, Param};
use crate::{
    scene::{Area, Scene, Tone, kit::Cell},
    text::Text,
};

pub struct TraceGuide {
    /// By a parameter's name, the look of a variable that holds it.
    pub skins: &'static [(&'static str, &'static Skin)],
    /// The approach that plays beside a mismatch. Where the answer is a list, its round `n` gives item `n`.
    pub approach: Option<&'static Approach>,
    /// The round that settles an answer that is a number. Without one, it is the end.
    pub deciding_round: Option<&'static dyn OfInput<Option<usize>>>,
    pub running_result: Option<RunningResult>,
}

impl TraceGuide {
    /// Shows a learner's variables as they are.
    pub const PLAIN: Self = Self { skins: &[], approach: None, deciding_round: None, running_result: None };

    pub fn skin(&self, param: &Param) -> Option<&'static Skin> {
        self.skins.iter().find(|(name, _)| *name == param.name).map(|&(_, skin)| skin)
    }
}

/// A counter and a stack, after each round.
pub type AfterEachRound = Box<dyn Iterator<Item = (u64, Vec<u64>)>>;

/// For a problem whose rules themselves give a running result.
pub struct RunningResult {
    /// The parameter that has an item for each round.
    pub over: &'static str,
    pub after_each: &'static dyn OfInput<AfterEachRound>,
    pub stack_skin: &'static Skin,
    /// Takes the round `{turn}`, the learner's variable `{name}`, and the values `{theirs}` and `{ours}`.
    pub differs: Text,
}

/// Draws the items of a list or a grid as the problem's own things.
pub struct Skin {
    /// The room for an item whose text has so many letters.
    pub width: fn(letters: usize) -> f32,
    pub height: f32,
    /// Whether it shows a number that its items are compared with.
    pub shows_level: bool,
    /// What lies behind the items.
    pub backdrop: fn(&mut Scene, Area, Option<SkinLevel>),
    /// Draws around the group's origin.
    pub item: fn(&mut Scene, &SkinItem),
}

/// A number that the items are compared with.
#[derive(Clone, Copy)]
pub struct SkinLevel {
    pub number: i64,
    /// Whether an item that equals it goes with those below it.
    pub takes_equals: bool,
    /// The largest number of the argument.
    pub largest: u64,
    /// For the backdrop to mark.
    pub run: Option<SkinRun>,
}

/// The longest run of neighbours that a level covers.
#[derive(Clone, Copy)]
pub struct SkinRun {
    pub count: u64,
    /// Its left and its right.
    pub edges: (f32, f32),
}

impl SkinLevel {
    pub fn covers(self, item: i64) -> bool {
        item < self.number || self.takes_equals && item == self.number
    }
}

pub struct SkinItem<'a> {
    pub index: u64,
    pub text: &'a str,
    pub number: Option<i64>,
    /// The largest number of the argument.
    pub largest: u64,
    pub level: Option<SkinLevel>,
    pub width: f32,
    pub height: f32,
    pub tone: Tone,
}

impl SkinItem<'_> {
    /// Marks its place, if it has changed or is pointed at.
    pub fn highlight(&self, scene: &mut Scene) {
        if !matches!(self.tone, Tone::Plain | Tone::Faint) {
            let Self { width, height, tone, .. } = *self;
            tone.outline(scene.rect(-width / 2.0, -height / 2.0, width, height, 7.0, tone.soft()));
        }
    }

    /// Its text in a box of `height`, whose middle is at `y`.
    pub fn label(&self, scene: &mut Scene, y: f32, height: f32) {
        let first = scene.groups.last().map_or(0, |group| group.shapes.len());
        Cell::item(self.text, self.tone).draw(scene, (self.width, height));
        let shapes = scene.groups.last_mut().into_iter().flat_map(|group| &mut group.shapes[first..]);
        shapes.for_each(|shape| shape.points[1] += y);
    }
}
