//! Fitting a picture to its room on a page.

use crate::text::Lang;

const MOST_ZOOM: f32 = 2.0;

/// How a show is laid out and scaled to suit some room on a page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// In the scene's own units.
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub zoom: f32,
    pub(crate) lang: Lang,
}

impl Frame {
    /// Scales a picture of a least width and a fixed height to a room, and widens it to fill that room.
    pub(crate) fn fit((narrowest, tall): (f32, f32), width: f32, height: Option<f32>, lang: Lang) -> Self {
        let roomy = height
            .map_or((width / (narrowest + 260.0)).clamp(1.0, 1.15), |height| (height / tall).min(MOST_ZOOM));
        let zoom = roomy.min(width / narrowest).max(0.1);
        Self { width: (width / zoom).max(narrowest), height: tall, zoom, lang }
    }
}
