//! The shapes that belong to no one variable, and so stand above them all.

use std::collections::BTreeSet;

use super::{Painter, call_tree, flood, number_line, shapes::Shapes};
use crate::{
    scene::{Area, Role, Tone, typeset},
    trace::{Recorded, history::Action},
};

#[derive(Clone, Copy)]
pub enum Figure {
    /// Of a search over the answer, by its place.
    NumberLine(usize),
    Flood,
    CallTree,
}

/// The grids that a figure draws in place of their variables. A page still shows the marks as they are.
pub fn drawn_objects(shapes: &Shapes, is_image: bool) -> BTreeSet<usize> {
    let Some(visited) = &shapes.visited else { return BTreeSet::new() };
    let marks: BTreeSet<usize> = visited.marks.0.iter().map(|(_, marks)| *marks).collect();
    let board = visited.board.iter().map(|(board, _)| *board);
    match is_image {
        true => board.chain(marks).chain(visited.levels()).collect(),
        false => board.filter(|board| !visited.has_numbers && !marks.contains(board)).collect(),
    }
}

impl Figure {
    pub fn all(shapes: &Shapes) -> Vec<Self> {
        let searches =
            shapes.searches.iter().enumerate().filter(|(_, search)| search.lists().next().is_none());
        (searches.map(|(place, _)| Self::NumberLine(place)))
            .chain(shapes.visited.as_ref().map(|_| Self::Flood))
            .chain(shapes.tree.as_ref().map(|_| Self::CallTree))
            .collect()
    }

    pub fn height(self, shapes: &Shapes, room: f32) -> f32 {
        match self {
            Self::NumberLine(_) => number_line::HEIGHT,
            Self::Flood => shapes.visited.as_ref().map_or(0.0, |visited| flood::height(visited, room)),
            Self::CallTree => shapes.tree.as_ref().map_or(0.0, call_tree::height),
        }
    }

    pub fn moves_at(self, shapes: &Shapes, recorded: &Recorded, step: usize) -> bool {
        let now = &recorded.history.steps[step];
        match self {
            Self::NumberLine(place) => {
                shapes.searches[place].span(None, step).is_some_and(|(since, _)| since == step)
            }
            Self::Flood => (shapes.visited.iter())
                .any(|visited| visited.takes.until(step).last().is_some_and(|take| take.0 == step)),
            Self::CallTree => {
                matches!(now.action, Action::Entered | Action::Returned(_))
                    && shapes
                        .tree
                        .iter()
                        .any(|tree| tree.function == recorded.history.calls[now.call].function)
            }
        }
    }
}

impl Painter<'_> {
    pub fn figure(&mut self, figure: Figure, area: Area) {
        let shapes = &self.picture.shapes;
        match figure {
            Figure::NumberLine(place) => self.number_line(place, area),
            Figure::Flood => shapes.visited.iter().for_each(|visited| self.flood(visited, area)),
            Figure::CallTree => shapes.tree.iter().for_each(|tree| self.call_tree(tree, area)),
        }
    }

    /// A figure's name at its top left, and at its top right what its colours mean, as far as they fit.
    pub fn title(&mut self, key: &str, area: Area, name: &str, legend: &[(Tone, String)]) {
        let width = typeset::width(name, 13.0, true).min(area.width * 0.6);
        self.scene.group(&format!("{key} title"), 0, area.x, area.y + 8.0);
        self.scene.text(0.0, 0.0, &name, 13.0, Role::Ink).mono().bold().start().fit(width + 1.0);
        let mut right = area.width;
        for (tone, words) in legend.iter().rev() {
            let left = right - typeset::width(words, 11.0, false) - 15.0;
            if left < width + 8.0 {
                break;
            }
            self.scene.rect(left, -5.5, 11.0, 11.0, 3.0, tone.soft()).stroke(tone.strong(), 1.3);
            self.scene.text(left + 15.0, 0.0, words, 11.0, Role::Muted).start();
            right = left - 8.0;
        }
    }
}
