//! A picture as keyed groups of shapes with colour roles. Nothing here knows a problem.

pub(crate) mod critter;
pub(crate) mod kit;
pub(crate) mod motion;
pub(crate) mod overview;
pub mod svg;
pub(crate) mod theme;
pub(crate) mod typeset;
pub(crate) mod widgets;

pub use theme::Theme;
pub(crate) use theme::{Role, Tone};

use crate::text::{Lang, SlotValue};

/// Every picture has this height, so nothing jumps between steps, inputs or problems.
pub(crate) const HEIGHT: f32 = 340.0;
/// Each lane of a race on a phone has only this much. See [`Scene::is_compact`].
pub(crate) const COMPACT_HEIGHT: f32 = 240.0;
/// On a short screen it has this much, and loses its top row too. See [`Scene::is_low`].
pub(crate) const LOW_HEIGHT: f32 = 222.0;
/// The top of every picture, where its badges or its title stand.
pub(crate) const TOP_ROW: f32 = 40.0;
/// No text is smaller.
pub(crate) const SMALLEST_TEXT: f32 = 10.0;
/// Pictures are laid out for at least this width, and scaled down below it.
pub(crate) const MIN_WIDTH: f32 = 340.0;
pub(crate) const MOST_STAMPS: u8 = 100;
pub(crate) const STAMP_REACH: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Label {
    pub text: String,
    pub size: f32,
    pub align: Align,
    pub bold: bool,
    pub mono: bool,
    /// Degrees, clockwise.
    pub angle: f32,
}

/// Geometry, in its group's coordinates.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Form {
    /// `points` are x, y, width, height and corner radius.
    Box,
    /// SVG's `M`, `L`, `Q` and `Z` over `points`. The last command repeats while points remain.
    Path(&'static str),
    /// `points` are the anchor, at the middle of the line's height.
    Text(Label),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shape {
    pub form: Form,
    pub points: Vec<f32>,
    pub fill: Role,
    pub stroke: Role,
    /// The fill and stroke that a blended scene is leaving, if they differ.
    pub was: Option<(Role, Role)>,
    pub line: f32,
    pub dashed: bool,
    pub alpha: f32,
}

/// The way a group travels between two scenes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Route {
    Straight,
    Hop,
    /// Up to this y, across, then down.
    Over(f32),
}

/// Shapes that move as one. Groups with the same key in two scenes glide; the rest fade.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Group {
    pub key: u64,
    pub x: f32,
    pub y: f32,
    pub scale: f32,
    pub alpha: f32,
    pub route: Route,
    /// Where it flies in from when it is new.
    pub origin: Option<(f32, f32)>,
    /// Its first two shapes, a rope and its trolley, are boxes that hang from this y.
    pub tether: Option<f32>,
    /// Unless 0: every group with this stamp has the same shapes, within [`STAMP_REACH`] of its origin.
    pub stamp: u8,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) lang: Lang,
    pub(crate) groups: Vec<Group>,
    /// The clickable overview strips: one, or one for each lane of a race.
    pub(crate) strips: Vec<(usize, Area)>,
    /// How far a blended scene has come from its shapes' `was` colours.
    pub(crate) mix: f32,
    /// The widths of the top row's left and right badges, or 0 for a place that is free.
    badges: [f32; 2],
}

impl Scene {
    pub(crate) fn new(width: f32, lang: Lang) -> Self {
        Self {
            width,
            height: HEIGHT,
            lang,
            groups: Vec::new(),
            strips: Vec::new(),
            mix: 1.0,
            badges: [0.0; 2],
        }
    }

    /// Whether the picture must leave out its lesser rows.
    pub(crate) fn is_compact(&self) -> bool {
        self.height < HEIGHT
    }

    /// Whether it must do with its main scenery alone, and no overview.
    pub(crate) fn is_low(&self) -> bool {
        self.height < COMPACT_HEIGHT
    }

    /// Leaves out the shapes that start in the top row.
    pub(crate) fn clear_top_row(&mut self) {
        for Group { y, scale, shapes, .. } in &mut self.groups {
            shapes.retain(|shape| shape.points.get(1).is_none_or(|start| *y + start * *scale >= TOP_ROW));
        }
    }

    /// Starts a group at (x, y), keyed by a kind and an index. Later shapes join it.
    pub(crate) fn group(&mut self, kind: &str, index: u64, x: f32, y: f32) -> &mut Group {
        let key = kind.bytes().fold(0_u64, |key, byte| stir(key, byte.into()));
        self.groups.push_mut(Group {
            key: stir(key, index),
            x,
            y,
            scale: 1.0,
            alpha: 1.0,
            route: Route::Straight,
            origin: None,
            tether: None,
            stamp: 0,
            shapes: Vec::new(),
        })
    }

    /// Starts a group that stays put and uses the scene's own coordinates.
    pub(crate) fn layer(&mut self, kind: &str) -> &mut Group {
        self.group(kind, 0, 0.0, 0.0)
    }

    fn shape(&mut self, form: Form, points: &[f32], fill: Role) -> &mut Shape {
        let last = self.groups.len() - 1;
        self.groups[last].shapes.push_mut(Shape {
            form,
            points: points.to_vec(),
            fill,
            stroke: Role::None,
            was: None,
            line: 1.0,
            dashed: false,
            alpha: 1.0,
        })
    }

    fn last_shape(&mut self) -> &mut Shape {
        self.groups.last_mut().and_then(|group| group.shapes.last_mut()).expect("a shape was just added")
    }

    pub(crate) fn rect(
        &mut self,
        x: f32,
        y: f32,
        width: f32,
        height: f32,
        radius: f32,
        fill: Role,
    ) -> &mut Shape {
        let (width, height) = (width.max(0.0), height.max(0.0));
        self.shape(Form::Box, &[x, y, width, height, radius.min(width / 2.0).min(height / 2.0)], fill)
    }

    pub(crate) fn circle(&mut self, x: f32, y: f32, radius: f32, fill: Role) -> &mut Shape {
        self.rect(x - radius, y - radius, radius * 2.0, radius * 2.0, radius, fill)
    }

    pub(crate) fn path(&mut self, commands: &'static str, points: &[f32], fill: Role) -> &mut Shape {
        self.shape(Form::Path(commands), points, fill)
    }

    pub(crate) fn line(&mut self, points: &[f32], stroke: Role, width: f32) -> &mut Shape {
        self.path("ML", points, Role::None).stroke(stroke, width)
    }

    /// Centred text, in the scene's language.
    pub(crate) fn text(&mut self, x: f32, y: f32, text: &dyn SlotValue, size: f32, fill: Role) -> &mut Shape {
        let text = text.show(self.lang);
        let label = Label { text, size, align: Align::Middle, bold: false, mono: false, angle: 0.0 };
        self.shape(Form::Text(label), &[x, y], fill)
    }

    /// Adds another scene at (x, y). `lane` keeps its keys apart from its neighbour's.
    pub(crate) fn insert(&mut self, other: Scene, lane: usize, x: f32, y: f32) {
        for mut group in other.groups {
            group.key = stir(group.key, lane as u64);
            group.x += x;
            group.y += y;
            group.origin = group.origin.map(|origin| (origin.0 + x, origin.1 + y));
            group.tether = group.tether.map(|top| top + y);
            if let Route::Over(top) = &mut group.route {
                *top += y;
            }
            self.groups.push(group);
        }
        for (_, strip) in other.strips {
            self.strips.push((lane, Area { x: strip.x + x, y: strip.y + y, ..strip }));
        }
    }
}

fn stir(key: u64, value: u64) -> u64 {
    (key.rotate_left(23) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl Shape {
    pub fn stroke(&mut self, stroke: Role, width: f32) -> &mut Self {
        (self.stroke, self.line) = (stroke, width);
        self
    }

    pub fn dashed(&mut self, dashed: bool) -> &mut Self {
        self.dashed = dashed;
        self
    }

    pub fn alpha(&mut self, alpha: f32) -> &mut Self {
        self.alpha = alpha;
        self
    }

    fn label(&mut self, change: impl FnOnce(&mut Label)) -> &mut Self {
        if let Form::Text(label) = &mut self.form {
            change(label);
        }
        self
    }

    pub fn bold(&mut self) -> &mut Self {
        self.label(|label| label.bold = true)
    }

    pub fn mono(&mut self) -> &mut Self {
        self.label(|label| label.mono = true)
    }

    pub fn start(&mut self) -> &mut Self {
        self.label(|label| label.align = Align::Start)
    }

    pub fn end(&mut self) -> &mut Self {
        self.label(|label| label.align = Align::End)
    }

    pub fn turn(&mut self, angle: f32) -> &mut Self {
        self.label(|label| label.angle = angle)
    }

    /// Shrinks text until it is no wider than `width`. What is too wide even at 10 px is cut short.
    pub fn fit(&mut self, width: f32) -> &mut Self {
        self.label(|label| {
            let weight = if label.bold && !label.mono { typeset::BOLD } else { 1.0 };
            let fitting = width / typeset::width(&label.text, weight, label.mono);
            label.size = label.size.min(fitting.max(SMALLEST_TEXT));
            if fitting < label.size {
                label.text = typeset::elide(&label.text, label.size * weight, label.mono, width);
            }
        })
    }

    /// Calls `draw` with each command of a path and its points.
    pub fn trace(&self, commands: &str, draw: &mut dyn FnMut(u8, &[f32])) {
        let mut points = &self.points[..];
        let commands = commands.as_bytes();
        for index in 0.. {
            let command = commands[index.min(commands.len() - 1)];
            let count = match command {
                b'Z' => 0,
                b'Q' => 4,
                _ => 2,
            };
            if index >= commands.len() && (points.is_empty() || count == 0) {
                break;
            }
            let Some((now, later)) = points.split_at_checked(count) else { break };
            draw(command, now);
            points = later;
        }
    }
}
