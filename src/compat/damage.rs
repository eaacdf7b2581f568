//! The part of a picture that differs from the last one.
#![allow(deprecated)]

use crate::scene::{Form, Group, Scene, Shape, typeset};

/// A box in the scene's units, as left, top, right and bottom.
#[deprecated = "repaint the whole scene"]
#[derive(Clone, Copy)]
pub struct Bounds(pub [f32; 4]);

impl Bounds {
    const EMPTY: Self = Self([f32::MAX, f32::MAX, f32::MIN, f32::MIN]);

    /// Holds every shape that the two scenes do not paint alike. It is inside out if there is none.
    pub fn changed(old: &Scene, new: &Scene) -> Self {
        let mut bounds = Self::EMPTY;
        for (scene, other) in [(old, new), (new, old)] {
            for (index, group) in scene.groups.iter().enumerate() {
                let place = |group: &Group| (group.x, group.y, group.scale, group.alpha);
                let twin = other.groups.get(index).filter(|twin| place(twin) == place(group));
                for (index, shape) in group.shapes.iter().enumerate() {
                    if shape.was.is_some() || twin.and_then(|twin| twin.shapes.get(index)) != Some(shape) {
                        bounds.add(group, shape);
                    }
                }
            }
        }
        bounds
    }

    /// Whether painting the shape may colour something in here.
    pub fn meets(&self, group: &Group, shape: &Shape) -> bool {
        let mut own = Self::EMPTY;
        own.add(group, shape);
        (0..2).all(|axis| own.0[axis] < self.0[axis + 2] && self.0[axis] < own.0[axis + 2])
    }

    fn add(&mut self, group: &Group, shape: &Shape) {
        let mut reach = [shape.line; 2];
        let mut points = &shape.points[..];
        let corners;
        match (&shape.form, points) {
            (Form::Text(label), _) => {
                // A width is only an estimate.
                let width = typeset::width(&label.text, 1.5 * label.size, label.mono) + label.size;
                reach = [width, if label.angle == 0.0 { label.size } else { width }];
            }
            (Form::Box, &[x, y, width, height, _]) => {
                corners = [x, y, x + width, y + height];
                points = &corners;
            }
            _ => {}
        }
        for (index, point) in points.iter().enumerate() {
            let axis = index % 2;
            let at = [group.x, group.y][axis] + point * group.scale;
            let reach = reach[axis] * group.scale + MARGIN;
            self.0[axis] = self.0[axis].min(at - reach);
            self.0[axis + 2] = self.0[axis + 2].max(at + reach);
        }
    }
}

/// For smoothed edges, and for a painter that rounds the bounds to whole pixels.
const MARGIN: f32 = 3.0;
