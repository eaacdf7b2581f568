//! A step of a learner's code: the shapes that its values make, its variables, its calls and its output.
//!
//! ```text
//! shapes    what the values do        survey, extent   what each variable ever holds
//! figures   shapes with no one slot   relevance        what an image keeps
//! slots     a place for each variable placing          what stands there at one step
//! ```
//!
//! The other modules draw.

mod call_tree;
mod cells;
mod extent;
mod figures;
mod flood;
mod grids;
mod headings;
mod lanes;
mod number_line;
mod placing;
mod pointers;
mod relevance;
mod shapes;
mod slots;
mod survey;
mod variables;

use std::collections::{BTreeMap, BTreeSet};

use self::{
    figures::Figure,
    headings::{OUTPUT, STACK},
    placing::{Layout, Placed},
    pointers::{IndexUse, Pointer},
    shapes::{Facts, Shapes},
};
use super::{
    Recorded,
    history::{Action, GLOBALS, ROOT},
    value::{Contents, Value},
};
use crate::{
    scene::{Area, Scene, widgets::MARGIN},
    show::Frame,
    text::Text,
    value::Arg,
};

const HIDDEN_ALPHA: f32 = 0.55;
/// Over the first figure of a picture that has no call stack.
const TOP: f32 = 10.0;

pub struct Picture {
    shapes: Shapes,
    figures: Vec<Figure>,
    layout: Layout,
    uses: Vec<IndexUse>,
    /// The largest number in any argument that is a list.
    largest: u64,
    /// An image keeps only what matters, and marks what a whole turn has changed.
    is_image: bool,
    shows_stack: bool,
    shows_output: bool,
    /// In an image, the steps that start a turn of a main loop.
    turns: Vec<usize>,
}

/// Draws one step.
struct Painter<'a> {
    picture: &'a Picture,
    recorded: &'a Recorded,
    step: usize,
    /// The step since which changes are marked.
    since: Option<usize>,
    scene: &'a mut Scene,
    room: f32,
    pointers: &'a [Pointer],
}

impl Picture {
    pub(super) fn new(recorded: &Recorded, is_image: bool) -> Self {
        let (history, facts, uses) = (&recorded.history, Facts::new(recorded), pointers::uses(recorded));
        let shapes = Shapes::find(&facts, &uses);
        let indexed: Vec<&str> = uses.iter().map(|each| each.indexing.target.as_str()).collect();
        let mut shelves: BTreeMap<_, _> = survey::survey(recorded, &indexed, &shapes);
        let drawn = figures::drawn_objects(&shapes, is_image);
        for shelf in shelves.values_mut() {
            shelf.slots.retain(|slot| slot.objects.is_empty() || !slot.objects.is_subset(&drawn));
        }
        let solution = history.calls[ROOT].function;
        let (layout, shows_stack) = if is_image {
            let shelf = relevance::keep(&facts, &shapes, &uses, shelves);
            let has_helper =
                shelf.slots.iter().any(|slot| slot.function.is_some() && slot.function != solution);
            (Layout::Image { shelf, calls: facts.calls.clone() }, has_helper && shapes.is_empty())
        } else {
            let functions = |call| {
                history.shown_calls(call).into_iter().map(|call| history.calls[call].function).collect()
            };
            let views: BTreeSet<_> = (ROOT..history.calls.len()).map(functions).collect();
            (Layout::Page { shelves, views }, true)
        };
        let numbers = recorded
            .args
            .iter()
            .filter_map(|arg| if let Arg::Numbers(all) = arg { all.iter().max() } else { None });
        Self {
            figures: Figure::all(&shapes),
            largest: numbers.max().map_or(0, |&number| number.max(0) as u64),
            shows_output: is_image && !history.prints.is_empty(),
            turns: if is_image { relevance::turns(&facts, &shapes) } else { Vec::new() },
            shapes,
            layout,
            uses,
            is_image,
            shows_stack,
        }
    }

    /// Each figure's place, and the top of the variables under them.
    fn place_figures(&self, room: f32) -> (Vec<(Figure, Area)>, f32) {
        let mut top = if self.shows_stack { STACK } else { TOP };
        let place = |&figure: &Figure| {
            let area = Area { x: MARGIN, y: top, width: room, height: figure.height(&self.shapes, room) };
            top += area.height + slots::GAP;
            (figure, area)
        };
        (self.figures.iter().map(place).collect(), top)
    }

    /// The same at every step.
    pub fn height(&self, width: f32) -> f32 {
        let room = width - 2.0 * MARGIN;
        let height = self.place_figures(room).1 + self.layout.height(room);
        height.max(STACK) + OUTPUT * f32::from(self.shows_output) + 6.0
    }

    /// An image's last step is the outcome, with no change to mark.
    fn since(&self, step: usize, last: usize) -> Option<usize> {
        if self.is_image && step == last {
            return Some(step);
        }
        let turn = self.turns[..self.turns.partition_point(|&start| start <= step)].last();
        turn.unwrap_or(&step).checked_sub(1)
    }

    pub(super) fn draw(&self, recorded: &Recorded, step: usize, frame: Frame) -> Scene {
        let mut scene = Scene::new(frame.width, frame.lang);
        scene.height = self.height(frame.width);
        let (room, pointers) = (frame.width - 2.0 * MARGIN, &pointers::at_step(recorded, &self.uses, step));
        let since = self.since(step, recorded.history.last());
        let mut painter = Painter { picture: self, recorded, step, since, scene: &mut scene, room, pointers };
        if self.shows_stack {
            painter.stack();
        }
        let (figures, top) = self.place_figures(room);
        figures.into_iter().for_each(|(figure, area)| painter.figure(figure, area));
        let (headings, placed) = self.layout.place(recorded, (since, step), top, room);
        for (place, (call, top)) in headings.into_iter().enumerate() {
            match call {
                GLOBALS => painter.heading(place, top, &Text("Globals", "전역 변수")),
                _ => painter.heading(place, top, &recorded.signature(call, 36)),
            }
        }
        for (index, each) in placed.iter().enumerate() {
            let first = painter.scene.groups.len();
            painter.variable(&placed, index);
            if each.is_hidden {
                painter.scene.groups[first..].iter_mut().for_each(|group| group.alpha *= HIDDEN_ALPHA);
            }
        }
        if self.shows_output {
            painter.output(painter.scene.height - OUTPUT - 4.0);
        }
        scene
    }

    /// The top and the bottom of what a window on the picture should show: the change, or else the line's variables.
    pub(super) fn focus(&self, recorded: &Recorded, step: usize, width: f32) -> Option<(f32, f32)> {
        let (history, room) = (&recorded.history, width - 2.0 * MARGIN);
        let (figures, top) = self.place_figures(room);
        let (_, placed) = self.layout.place(recorded, (step.checked_sub(1), step), top, room);
        let is_changed = |each: &&Placed| {
            let write = |step: usize| each.value.as_ref().map(|value| history.write(value, step, 2000));
            each.value.is_some() && (each.is_changed || step > 0 && write(step) != write(step - 1))
        };
        let is_named = |each: &&Placed| recorded.source.has(history.steps[step].line, &[&each.slot.name]);
        let drawn = || placed.iter().rev().filter(|each| each.value.is_some());
        let is_whole = |each: &&Placed| each.slot.extent.kind.is_some();
        let found = (drawn().filter(is_whole).find(is_changed))
            .or_else(|| drawn().find(is_changed))
            .or_else(|| drawn().find(is_named).filter(|_| step > 0));
        let moved = figures.into_iter().find(|(figure, _)| figure.moves_at(&self.shapes, recorded, step));
        let area = moved.map(|(_, area)| area).or(found.map(|each| each.area));
        area.map(|area| (area.y, area.y + area.height)).or((step == 0).then_some((0.0, STACK)))
    }
}

impl Painter<'_> {
    /// At the last step, what the run returns.
    fn returned(&self) -> Option<&Value> {
        let history = &self.recorded.history;
        let Action::Returned(value) = &history.steps[self.step].action else { return None };
        (self.step == history.last()).then_some(value)
    }

    /// What an object held before the changes that are marked, if it was there and has any.
    fn earlier(&self, number: usize) -> Option<Contents> {
        let (object, since) = (self.recorded.history.object(number), self.since?);
        let latest =
            object.splices[..object.splices.partition_point(|splice| splice.step <= self.step)].last()?;
        (object.born <= since && latest.step > since).then(|| object.at(since))
    }
}
