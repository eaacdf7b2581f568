//! The pictures between scenes.

use rustc_hash::FxHashMap;

use super::{Form, Group, Route, Scene, Shape};

/// A motion through some scenes, with an equal share of its time for each beat from one to the next.
pub struct Tween {
    /// Never empty.
    scenes: Vec<Scene>,
    /// How far it had come when it was last shown, from 0 to 1.
    time: f32,
}

impl Tween {
    pub fn still(scene: Scene) -> Self {
        Self { scenes: vec![scene], time: 1.0 }
    }

    /// Starts a new motion from the picture that was last shown, even in the middle of another.
    pub fn glide_through(&mut self, scenes: impl IntoIterator<Item = Scene>) {
        self.scenes = std::iter::once(self.seek(self.time)).chain(scenes).collect();
        self.time = 0.0;
    }

    pub fn beats(&self) -> usize {
        self.scenes.len() - 1
    }

    /// The scene that it comes to rest on.
    pub fn end(&self) -> &Scene {
        &self.scenes[self.beats()]
    }

    /// The picture at `time`, from 0 to 1. It has its last scene's size from the start.
    pub fn seek(&mut self, time: f32) -> Scene {
        self.time = time.clamp(0.0, 1.0);
        let beat = self.time * self.beats() as f32;
        let scene = match &self.scenes[beat as usize..] {
            [from, to, ..] => blend(from, to, beat.fract()),
            _ => self.end().clone(),
        };
        Scene { width: self.end().width, height: self.end().height, ..scene }
    }
}

fn mix(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// Eases through the part of `time` that lies from `start` to `end`.
fn ease(time: f32, start: f32, end: f32) -> f32 {
    let share = ((time - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// The picture at `time`, from 0 to 1, on the way from one scene to the next.
fn blend(from: &Scene, to: &Scene, time: f32) -> Scene {
    if time <= 0.0 {
        return from.clone();
    }
    let mut scene = to.clone();
    if time >= 1.0 {
        return scene;
    }
    scene.mix = ease(time, 0.0, 1.0);
    let mut places: FxHashMap<u64, u64> = FxHashMap::default();
    for (index, group) in from.groups.iter().enumerate() {
        places.insert(group.key, index as u64);
    }
    let mut stays = vec![false; from.groups.len()];
    for group in &mut scene.groups {
        match (places.get(&group.key), group.origin) {
            (Some(&index), _) => {
                stays[index as usize] = true;
                glide(&from.groups[index as usize], group, time);
            }
            (None, Some(origin)) => travel(origin, group, time),
            (None, None) => group.alpha *= ease(time, 0.45, 1.0),
        }
    }
    for (group, stays) in from.groups.iter().zip(stays) {
        if !stays && time < 0.45 {
            scene.groups.push(Group { alpha: group.alpha * (1.0 - ease(time, 0.0, 0.45)), ..group.clone() });
        }
    }
    scene
}

fn travel((x, y): (f32, f32), group: &mut Group, time: f32) {
    let share = ease(time, 0.0, 1.0);
    let distance = (group.x - x).abs();
    let height = group.y;
    (group.x, group.y) = match group.route {
        Route::Over(top) if distance > 1.0 => {
            // A group that is already at the top skips its climb or its descent.
            let lifted = if y - top > 1.0 { 0.3 } else { 0.0 };
            let across = if group.y - top > 1.0 { 0.72 } else { 1.0 };
            let y = if time < lifted { mix(y, top, ease(time, 0.0, lifted)) } else { top };
            let y = if time > across { mix(top, group.y, ease(time, across, 1.0)) } else { y };
            (mix(x, group.x, ease(time, lifted, across)), y)
        }
        Route::Hop if distance > 1.0 => {
            let lift = (14.0 + distance * 0.2).min(44.0) * 4.0 * share * (1.0 - share);
            (mix(x, group.x, share), mix(y, group.y, share) - lift)
        }
        _ => (mix(x, group.x, share), mix(y, group.y, share)),
    };
    if let (Some(top), [rope, trolley, ..]) = (group.tether, &mut group.shapes[..]) {
        trolley.points[1] += height - group.y;
        rope.points[1] = top - group.y;
        rope.points[3] += group.y - height;
    }
}

fn glide(from: &Group, group: &mut Group, time: f32) {
    let share = ease(time, 0.0, 1.0);
    group.scale = mix(from.scale, group.scale, share);
    group.alpha = mix(from.alpha, group.alpha, ease(time, 0.6, 1.0));
    let hanging = if group.tether.is_some() { 2 } else { 0 };
    for (index, shape) in group.shapes.iter_mut().enumerate().skip(hanging) {
        match from.shapes.get(index) {
            Some(old) if alike(old, shape) => morph(old, shape, share),
            _ => shape.alpha *= share,
        }
    }
    travel((from.x, from.y), group, time);
}

fn alike(old: &Shape, new: &Shape) -> bool {
    std::mem::discriminant(&old.form) == std::mem::discriminant(&new.form)
        && old.points.len() == new.points.len()
}

fn morph(old: &Shape, shape: &mut Shape, share: f32) {
    for (point, old) in shape.points.iter_mut().zip(&old.points) {
        *point = mix(*old, *point, share);
    }
    shape.was = Some((old.fill, old.stroke)).filter(|&was| was != (shape.fill, shape.stroke));
    shape.line = mix(old.line, shape.line, share);
    shape.alpha = mix(old.alpha, shape.alpha, share);
    if share < 0.5 && matches!(old.form, Form::Text(_)) {
        shape.form = old.form.clone();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    fn dot_at(x: f32) -> Scene {
        let mut scene = Scene::new(400.0, Lang::En);
        scene.group("dot", 0, x, 0.0);
        scene
    }

    #[test]
    fn a_tween_passes_each_scene_and_turns_from_where_it_was_last_shown() {
        let mut tween = Tween::still(dot_at(0.0));
        tween.glide_through([dot_at(100.0), dot_at(300.0)]);
        let places = [0.0, 0.5, 2.0, 0.25].map(|time| tween.seek(time).groups[0].x);
        assert_eq!(places, [0.0, 100.0, 300.0, 50.0]);

        tween.glide_through([dot_at(10.0)]);
        assert_eq!([0.0, 0.5, 1.0].map(|time| tween.seek(time).groups[0].x), [50.0, 30.0, 10.0]);
    }
}
