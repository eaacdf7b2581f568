//! A picture with its title above it, and its caption and code around it.

use super::{
    Style,
    caption::{self, Caption},
    heading,
    listing::Window,
};
use crate::{
    scene::{Area, Role, Scene, widgets::MARGIN},
    show::{Frame, Lane},
    text::{Lang, Text},
};

pub const CAPTION_SIZE: f32 = 16.0;
/// From this width on, a single run's code stands beside its picture, and a race's two listings side by side.
const WIDE: f32 = 760.0;
const CODE_WIDTH: f32 = 390.0;
const GAP: f32 = 8.0;
const PROGRESS: f32 = 3.0;

/// Where everything stands. It is the same for all the steps that it was made for.
pub struct Layout {
    pub frame: Frame,
    pub width: f32,
    pub height: f32,
    style: Style,
    /// Where the heading ends and the picture begins.
    top: f32,
    caption: Option<Area>,
    listings: Vec<Window>,
}

impl Layout {
    pub fn new(lane: &mut dyn Lane, style: Style, steps: &[u32]) -> Self {
        let (width, lang) = (style.units(), style.lang);
        let (inner, is_wide) = (width - 2.0 * MARGIN, width >= WIDE);
        let mut codes = style.code.map(|language| lane.code(language)).unwrap_or_default();
        let beside = if is_wide && codes.len() == 1 { codes.pop() } else { None };
        let frame = unscaled(lane, if beside.is_some() { width - CODE_WIDTH } else { width }, lang);
        let top = heading::height(lane, width, lang);
        let mut bottom = top + frame.height + 4.0;
        let mut listings = Vec::new();

        if let Some(code) = beside {
            let area = Area {
                x: frame.width,
                y: top + GAP,
                width: CODE_WIDTH - MARGIN,
                height: frame.height - 12.0,
            };
            let window = listings.push_mut(Window::filling(&code, area));
            bottom = bottom.max(window.bottom() + GAP);
        }
        let caption = style.captions.then(|| {
            let height = caption::height(lane, steps, CAPTION_SIZE, inner, lang);
            let area = Area { x: MARGIN, y: bottom, width: inner, height };
            bottom += height + GAP;
            area
        });
        let (columns, rows) = match (is_wide, codes.len()) {
            (true, _) => (2, 10),
            (false, 1) => (1, 11),
            (false, _) => (1, 5),
        };
        let column = (inner + MARGIN) / columns as f32;
        for side_by_side in codes.chunks(columns) {
            let y = bottom;
            for (place, code) in side_by_side.iter().enumerate() {
                let window = Window::new(code, MARGIN + column * place as f32, y, column - MARGIN, rows);
                bottom = bottom.max(window.bottom() + GAP);
                listings.push(window);
            }
        }
        Self { frame, width, height: bottom + 4.0, style, top, caption, listings }
    }

    /// Sets `picture`, which may be on its way to the lane's step, between that step's heading and code.
    /// The mark under the heading stands at `progress`, from 0 to 1.
    pub fn compose(&self, lane: &dyn Lane, picture: Scene, caption: &Caption, progress: f32) -> Scene {
        let mut scene = Scene::new(self.width, self.style.lang);
        (scene.height, scene.mix) = (self.height, picture.mix);
        scene.insert(picture, 0, 0.0, self.top);
        scene.layer("figure");
        // This hides any shape that flies out of the top of the picture.
        scene.rect(0.0, 0.0, self.width, self.top, 0.0, Role::Paper);
        let y = heading::draw(&mut scene, lane);
        let count = if lane.steps() < 10_000 { Text("{0} / {1}", "{0} / {1}") } else { Text("{0}", "{0}") };
        let count = count.fill(&[&lane.step(), &lane.steps()]);
        scene.text(self.width - MARGIN, y, &count, 12.0, Role::Muted).end().fit(90.0);
        self.draw_progress(&mut scene, progress);
        if let Some(area) = self.caption {
            caption.draw(&mut scene, area, CAPTION_SIZE);
        }
        let codes = self.style.code.map(|language| lane.code(language)).unwrap_or_default();
        for (window, code) in self.listings.iter().zip(&codes) {
            window.draw(&mut scene, code);
        }
        scene
    }

    fn draw_progress(&self, scene: &mut Scene, progress: f32) {
        let (y, length) = (self.top - PROGRESS - 1.0, self.width - 2.0 * MARGIN);
        scene.rect(MARGIN, y, length, PROGRESS, PROGRESS, Role::Line);
        scene.rect(MARGIN, y, length * progress, PROGRESS, PROGRESS, Role::Chosen);
        scene.circle(MARGIN + length * progress, y + PROGRESS / 2.0, 4.0, Role::Chosen);
    }
}

/// The lane laid out in exactly `width` units.
pub fn unscaled(lane: &dyn Lane, width: f32, lang: Lang) -> Frame {
    let frame = Frame { width, height: 0.0, zoom: 1.0, lang };
    Frame { height: lane.scene(frame).height, ..frame }
}
