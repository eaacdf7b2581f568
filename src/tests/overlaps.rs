//! Finds what spoils a picture: text on text, a line or an edge through text, and one character on another.

use crate::scene::{Align, Form, Group, Label, Role, Scene, Shape, typeset};

/// Fainter shapes are backdrop.
const FAINT: f32 = 0.3;
/// Widths are estimated on the wide side.
const TRUE_WIDTH: f32 = 0.88;
/// A box this thin, such as a rope, is a line.
const THIN: f32 = 3.5;

#[derive(Clone, Copy)]
struct Bounds {
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
}

impl Bounds {
    fn meets(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    fn holds(self, other: Self) -> bool {
        self.left <= other.left + 0.5
            && other.right <= self.right + 0.5
            && self.top <= other.top + 0.5
            && other.bottom <= self.bottom + 0.5
    }

    fn has(self, (x, y): (f32, f32)) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }
}

/// A shape where it stands in the scene.
#[derive(Clone, Copy)]
struct Placed<'a>(&'a Group, &'a Shape);

impl Placed<'_> {
    fn point(self, x: f32, y: f32) -> (f32, f32) {
        (self.0.x + x * self.0.scale, self.0.y + y * self.0.scale)
    }

    fn bounds(self, [left, top, right, bottom]: [f32; 4]) -> Bounds {
        let ((left, top), (right, bottom)) = (self.point(left, top), self.point(right, bottom));
        Bounds { left, top, right, bottom }
    }

    fn of_box(self) -> Option<Bounds> {
        let (Form::Box, &[x, y, width, height, _]) = (&self.1.form, &self.1.points[..]) else { return None };
        Some(self.bounds([x, y, x + width, y + height]))
    }

    fn of_text(self, label: &Label) -> Bounds {
        let (x, y, half) = (self.1.points[0], self.1.points[1], label.size * 0.36);
        let long = typeset::width(&label.text, label.size, label.mono) * TRUE_WIDTH;
        let before = match label.align {
            Align::Start => 0.0,
            Align::Middle => long / 2.0,
            Align::End => long,
        };
        match label.angle == 0.0 {
            true => self.bounds([x - before, y - half, x - before + long, y + half]),
            false => self.bounds([x - half, y + before - long, x + half, y + before]),
        }
    }

    fn is_opaque(self) -> bool {
        self.1.fill != Role::None && self.0.alpha * self.1.alpha > 0.8
    }

    /// Points along a stroked path.
    fn course(self) -> Vec<(f32, f32)> {
        let (Form::Path(commands), true) = (&self.1.form, self.1.stroke != Role::None) else {
            return Vec::new();
        };
        let (mut course, mut at) = (Vec::new(), [0.0; 2]);
        self.1.trace(commands, &mut |command, points| {
            let (Some(&bend), Some(&to)) = (points.first_chunk::<2>(), points.last_chunk::<2>()) else {
                return;
            };
            let count =
                if command == b'M' { 0 } else { ((to[0] - at[0]).hypot(to[1] - at[1]) as usize).max(8) };
            course.extend((0..count).map(|sample| {
                let share = sample as f32 / count as f32;
                let mix = |from: f32, to: f32| from + (to - from) * share;
                let along = |side: usize| mix(mix(at[side], bend[side]), mix(bend[side], to[side]));
                self.point(along(0), along(1))
            }));
            at = to;
        });
        course
    }

    /// Holds all of a box or a path.
    fn reach(self) -> Bounds {
        let points = self.1.points.chunks_exact(2);
        let widen = |[left, top, right, bottom]: [f32; 4], at: &[f32]| {
            [left.min(at[0]), top.min(at[1]), right.max(at[0]), bottom.max(at[1])]
        };
        self.of_box()
            .unwrap_or_else(|| self.bounds(points.fold([f32::MAX, f32::MAX, f32::MIN, f32::MIN], widen)))
    }

    /// Whether its line or its edge passes through `text`, or it hides a part of it.
    fn cuts(self, text: Bounds, is_on_top: bool) -> bool {
        if !self.reach().meets(text) {
            return false;
        }
        let Some(own) = self.of_box() else { return self.course().into_iter().any(|point| text.has(point)) };
        let is_line = (own.right - own.left).min(own.bottom - own.top) <= THIN;
        let has_edge = self.1.stroke != Role::None || is_line || is_on_top && self.is_opaque();
        own.meets(text) && (has_edge && !own.holds(text) || is_on_top && self.is_opaque())
    }
}

/// The body of a doll, a guest or a friend.
fn body(group: &Group) -> Option<Bounds> {
    let is_body =
        |shape: &&Shape| shape.stroke == Role::Face && shape.points.get(2..4) == Some(&[26.0, 27.0]);
    let shape = group.shapes.iter().find(is_body).filter(|_| group.alpha >= FAINT)?;
    Some(Placed(group, shape).bounds([-12.0, -11.0, 12.0, 14.0]))
}

/// The first overlap in `scene`, in words.
pub fn overlap(scene: &Scene) -> Option<String> {
    let all =
        scene.groups.iter().flat_map(|group| group.shapes.iter().map(move |shape| Placed(group, shape)));
    let shapes: Vec<Placed> = all.filter(|each| each.0.alpha * each.1.alpha >= FAINT).collect();
    for (place, each) in shapes.iter().enumerate() {
        let Form::Text(label) = &each.1.form else { continue };
        if label.text.trim().is_empty() {
            continue;
        }
        let text = each.of_text(label);
        let is_ground = |under: &Placed| under.is_opaque() && under.of_box().is_some_and(|it| it.holds(text));
        let ground = shapes[..place].iter().rposition(is_ground).unwrap_or(0);
        // A character's own lines pass near the number on its belly by design.
        let is_own = |other: &Placed| std::ptr::eq(other.0, each.0) && body(each.0).is_some();
        let others =
            shapes.iter().enumerate().skip(ground).filter(|other| other.0 != place && !is_own(other.1));
        for (order, other) in others {
            let fault = match &other.1.form {
                Form::Text(words) if !words.text.trim().is_empty() && other.of_text(words).meets(text) => {
                    format!("“{}”", words.text)
                }
                _ if other.cuts(text, order > place) => {
                    format!("a {:?} shape", [other.1.fill, other.1.stroke])
                }
                _ => continue,
            };
            return Some(format!("“{}” at ({:.0}, {:.0}) meets {fault}", label.text, text.left, text.top));
        }
    }
    let bodies: Vec<Bounds> = scene.groups.iter().filter_map(body).collect();
    let (_, first) =
        (0..).zip(&bodies).find(|&(at, own)| bodies[..at].iter().any(|other| own.meets(*other)))?;
    Some(format!("two characters meet at ({:.0}, {:.0})", first.left, first.top))
}

#[test]
fn each_kind_of_overlap_is_found_and_a_line_under_a_pill_is_none() {
    let with = |draw: &dyn Fn(&mut Scene)| {
        let mut scene = Scene::new(340.0, crate::text::Lang::En);
        scene.layer("all");
        draw(&mut scene);
        scene.text(50.0, 50.0, &"42", 12.0, Role::Ink);
        overlap(&scene).is_some()
    };
    let line = |scene: &mut Scene| _ = scene.line(&[0.0, 50.0, 300.0, 50.0], Role::Done, 1.0);
    assert!(with(&line));
    assert!(with(&|scene| _ = scene.text(58.0, 52.0, &"7", 12.0, Role::Ink)));
    assert!(with(&|scene| _ = scene.rect(50.0, 0.0, 40.0, 90.0, 0.0, Role::None).stroke(Role::Line, 1.0)));
    assert!(!with(&|scene| {
        line(scene);
        scene.rect(30.0, 40.0, 40.0, 20.0, 10.0, Role::Paper);
    }));
}
