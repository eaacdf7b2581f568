//! A sheet of groups that are painted once and then copied. A full crane board would take 1,500 calls to fill
//! and stroke, and most of a frame.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

use super::CanvasPainter;
use crate::scene::{Group, MOST_STAMPS, STAMP_REACH, Scene, Theme};

const COLUMNS: u32 = 10;

pub struct Stamps {
    sheet: OffscreenCanvas,
    /// Pixels to one of a stamp's units.
    size: f32,
    /// Pixels from a stamp's middle to its edge.
    reach: u32,
    /// One bit for each stamp that is on the sheet.
    painted: u128,
}

impl Stamps {
    /// Paints the scene's new stamps on the sheet. It comes before any copying, since a browser duplicates a
    /// canvas that is changed after it has been copied from.
    pub fn prepare(kept: &mut Option<Self>, scene: &Scene, theme: Theme, scale: f32) -> Result<(), JsValue> {
        for group in scene.groups.iter().filter(|group| group.stamp > 0) {
            let stamps = match kept {
                Some(stamps) => stamps,
                None => kept.insert(Self::new(group.scale * scale)?),
            };
            if stamps.painted >> group.stamp & 1 == 0 && group.scale * scale == stamps.size {
                let context = stamps.sheet.get_context("2d")?.ok_or(JsValue::NULL)?;
                let [x, y] = stamps.corner(group).map(|edge| (edge + stamps.reach) as f32);
                // Both kinds of context have the methods that the painter calls.
                let mut painter = CanvasPainter::new(context.unchecked_ref(), scene, theme);
                painter.group(group, [stamps.size, x, y, 1.0])?;
                painter.finish();
                stamps.painted |= 1 << group.stamp;
            }
        }
        Ok(())
    }

    fn new(size: f32) -> Result<Self, JsValue> {
        let reach = (STAMP_REACH * size) as u32 + 1;
        let rows = u32::from(MOST_STAMPS).div_ceil(COLUMNS);
        Ok(Self {
            sheet: OffscreenCanvas::new(2 * reach * COLUMNS, 2 * reach * rows)?,
            size,
            reach,
            painted: 0,
        })
    }

    pub fn holds(&self, group: &Group, size: f32) -> bool {
        group.stamp > 0 && size == self.size
    }

    /// Copies a group's stamp to the whole pixel nearest (x, y), where it stays sharp.
    pub fn copy(
        &self,
        context: &CanvasRenderingContext2d,
        group: &Group,
        x: f32,
        y: f32,
    ) -> Result<(), JsValue> {
        let ([left, top], side) = (self.corner(group), f64::from(2 * self.reach));
        let place = |middle: f32| f64::from((middle + 0.5).floor() - self.reach as f32);
        context.set_transform(1.0, 0.0, 0.0, 1.0, place(x), place(y))?;
        context.draw_image_with_offscreen_canvas_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
            &self.sheet,
            left.into(),
            top.into(),
            side,
            side,
            0.0,
            0.0,
            side,
            side,
        )
    }

    fn corner(&self, group: &Group) -> [u32; 2] {
        let index = u32::from(group.stamp - 1);
        [index % COLUMNS * 2 * self.reach, index / COLUMNS * 2 * self.reach]
    }
}
