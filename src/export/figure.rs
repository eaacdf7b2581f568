//! A picture with its title above it, and its caption and code around it.

use super::{
    Style,
    caption::{self, Caption},
    heading,
    listing::CodePanel,
};
use crate::{
    scene::{Area, Role, Scene, widgets::MARGIN},
    show::{Frame, Show},
    text::Lang,
};

pub const CAPTION_SIZE: f32 = 16.0;
/// From this width on, a single run's code stands beside its picture, and a race's two listings side by side.
const WIDE: f32 = 760.0;
const CODE_WIDTH: f32 = 390.0;
const GAP: f32 = 8.0;
const PROGRESS: f32 = 3.0;

/// Where everything stands. It is the same for all the steps that it was made for.
pub struct FigureLayout {
    pub frame: Frame,
    pub width: f32,
    pub height: f32,
    style: Style,
    /// Where the heading ends and the picture begins.
    top: f32,
    caption: Option<Area>,
    listings: Vec<CodePanel>,
}

impl FigureLayout {
    pub fn new(show: &mut Show, style: Style, steps: &[u32]) -> Self {
        let (width, lang) = (style.units(), style.lang);
        let (inner, is_wide) = (width - 2.0 * MARGIN, width >= WIDE);
        let mut codes = style.code.map(|language| show.code(language)).unwrap_or_default();
        let beside = if is_wide && codes.len() == 1 { codes.pop() } else { None };
        let frame = unscaled(show, if beside.is_some() { width - CODE_WIDTH } else { width }, lang);
        let top = heading::height(show, width, lang);
        let mut bottom = top + frame.height + 4.0;
        let mut listings = Vec::new();

        if let Some(code) = beside {
            let area = Area {
                x: frame.width,
                y: top + GAP,
                width: CODE_WIDTH - MARGIN,
                height: frame.height - 12.0,
            };
            let panel = listings.push_mut(CodePanel::filling(&code, area));
            bottom = bottom.max(panel.bottom() + GAP);
        }
        let caption = style.captions.then(|| {
            let height = caption::height(show, steps, CAPTION_SIZE, inner, lang);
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
                let panel = CodePanel::new(code, MARGIN + column * place as f32, y, column - MARGIN, rows);
                bottom = bottom.max(panel.bottom() + GAP);
                listings.push(panel);
            }
        }
        Self { frame, width, height: bottom + 4.0, style, top, caption, listings }
    }

    /// Sets `picture`, which may be on its way to the show's step, between that step's heading and code.
    /// The mark under the heading stands at `progress`, from 0 to 1.
    pub fn compose(&self, show: &Show, picture: Scene, caption: &Caption, progress: f32) -> Scene {
        let mut scene = Scene::new(self.width, self.style.lang);
        (scene.height, scene.mix) = (self.height, picture.mix);
        scene.insert(picture, 0, 0.0, self.top);
        scene.layer("figure");
        // This hides any shape that flies out of the top of the picture.
        scene.rect(0.0, 0.0, self.width, self.top, 0.0, Role::Paper);
        let y = heading::draw(&mut scene, show);
        let (step, steps) = (show.step(), show.steps());
        let count = match show.label() {
            Some(label) => label,
            None if steps < 10_000 => say!("{step} / {steps}", "{step} / {steps}", step, steps),
            None => say!("{step}", "{step}", step),
        };
        scene.text(self.width - MARGIN, y, &count, 12.0, Role::Muted).end().fit(90.0);
        self.draw_progress(&mut scene, progress);
        if let Some(area) = self.caption {
            caption.draw(&mut scene, area, CAPTION_SIZE);
        }
        let codes = self.style.code.map(|language| show.code(language)).unwrap_or_default();
        for (panel, code) in self.listings.iter().zip(&codes) {
            panel.draw(&mut scene, code);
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

/// The show laid out in exactly `width` units.
pub fn unscaled(show: &Show, width: f32, lang: Lang) -> Frame {
    let frame = Frame { width, height: 0.0, zoom: 1.0, lang };
    Frame { height: show.scene(frame).height, ..frame }
}
