//! A picture with its title above it, and its caption and code around it.

use super::{Style, alt::subtitle, caption, listing};
use crate::{
    scene::{Area, Role, Scene, widgets::MARGIN},
    show::{Frame, Show},
    text::Text,
};

pub const HEADING: f32 = 54.0;
const CAPTION_SIZE: f32 = 16.0;
/// From this width on, a single run's code stands beside its picture.
const CODE_BESIDE: f32 = 760.0;
const CODE_WIDTH: f32 = 390.0;

/// Where everything stands. It is the same for all the steps that it was made for.
pub struct Layout {
    pub frame: Frame,
    pub width: f32,
    pub height: f32,
    style: Style,
    caption: Option<Area>,
    listings: Vec<Area>,
}

impl Layout {
    pub fn new(show: &mut Show, style: Style, steps: &[u32]) -> Self {
        let width = style.units();
        let lanes = if style.code.is_some() { show.lanes.len() } else { 0 };
        let is_wide = width >= CODE_BESIDE;
        let frame = unscaled(show, if is_wide && lanes == 1 { width - CODE_WIDTH } else { width }, style);
        let mut bottom = HEADING + frame.height + 4.0;
        let mut take = |x: f32, width: f32, height: f32, advances: bool| {
            let area = Area { x, y: bottom, width, height };
            bottom += if advances { height + 8.0 } else { 0.0 };
            area
        };
        let inner = width - 2.0 * MARGIN;
        let caption = style
            .captions
            .then(|| take(MARGIN, inner, caption::height(show, steps, CAPTION_SIZE, inner, style), true));
        let half = (inner - MARGIN) / 2.0;
        let listings = (0..lanes)
            .map(|lane| match (is_wide, lanes) {
                (true, 1) => Area {
                    x: frame.width,
                    y: HEADING + 8.0,
                    width: CODE_WIDTH - MARGIN,
                    height: frame.height - 12.0,
                },
                (true, _) => {
                    take(MARGIN + (half + MARGIN) * lane as f32, half, listing::height(10), lane == 1)
                }
                (false, _) => take(MARGIN, inner, listing::height(if lanes == 1 { 11 } else { 5 }), true),
            })
            .collect();
        Self { frame, width, height: bottom + 4.0, style, caption, listings }
    }

    /// Sets `picture`, which may be on its way to the show's step, between that step's heading and code.
    pub fn compose(&self, show: &Show, picture: Scene, words: &str, ink: Role) -> Scene {
        let mut scene = Scene::new(self.width, self.style.lang);
        (scene.height, scene.mix) = (self.height, picture.mix);
        scene.insert(picture, 0, 0.0, HEADING);
        scene.layer("figure");
        // A shape in flight may leave the picture.
        scene.rect(0.0, 0.0, self.width, HEADING, 0.0, Role::Paper);
        heading(&mut scene, show);
        let count = if show.steps() < 10_000 { Text("{0} / {1}", "{0} / {1}") } else { Text("{0}", "{0}") };
        let count = count.fill(&[&show.step(), &show.steps()]);
        scene.text(self.width - MARGIN, 38.0, &count, 12.0, Role::Muted).end().fit(90.0);
        let share = show.step() as f32 / show.steps().max(1) as f32;
        scene.rect(0.0, HEADING - 2.0, self.width, 2.0, 0.0, Role::Panel);
        scene.rect(0.0, HEADING - 2.0, self.width * share, 2.0, 0.0, Role::Chosen);
        if let Some(area) = self.caption {
            caption::draw(&mut scene, area, words, CAPTION_SIZE, ink);
        }
        for (run, &area) in show.lanes.iter().zip(&self.listings) {
            listing::draw(&mut scene, area, run, self.style.code.unwrap_or_default());
        }
        scene
    }
}

/// The show laid out in exactly `width` units.
pub fn unscaled(show: &Show, width: f32, style: Style) -> Frame {
    let frame = Frame { width, height: 0.0, zoom: 1.0, lang: style.lang };
    Frame { height: show.scene(frame).height, ..frame }
}

/// The problem and its approaches at the left, and our mark at the right.
pub fn heading(scene: &mut Scene, show: &Show) {
    let (right, room) = (scene.width - MARGIN, scene.width - 2.0 * MARGIN - 96.0);
    scene.text(MARGIN, 18.0, &show.problem().title, 16.5, Role::Ink).bold().start().fit(room);
    scene.text(MARGIN, 38.0, &subtitle(show, scene.lang), 13.0, Role::Muted).start().fit(room);
    scene.text(right - 19.0, 18.0, &"Stepstones", 11.0, Role::Muted).bold().end();
    for (x, height) in [(12.0, 1.5), (7.0, 5.0), (2.0, 9.0)] {
        scene.line(&[right - x, 22.0, right - x, 22.0 - height], Role::Chosen, 3.6);
    }
}
