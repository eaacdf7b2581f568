//! Paints a scene on a canvas.

mod stamps;

use js_sys::Array;
use stamps::Stamps;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::scene::{
    Form, Group, Label, Role, Scene, Shape, Theme,
    theme::hex,
    typeset::{MONO, SANS},
};

/// Text is set at this size and scaled, since changing a canvas's font is slow.
const FONT_SIZE: f32 = 16.0;

/// Remembers the canvas's settings, to skip the calls that would change nothing.
struct CanvasPainter<'a> {
    context: &'a CanvasRenderingContext2d,
    scene: &'a Scene,
    theme: Theme,
    paints: [Option<u32>; 2],
    font: Option<(bool, bool)>,
    dashed: bool,
    alpha: f32,
}

/// What makes a canvas's next picture cheaper. It holds for one size, scale and theme.
#[derive(Default)]
pub struct Cache {
    stamps: Option<Stamps>,
}

/// `scale` is the canvas's pixels to one unit of the scene.
pub fn paint(
    context: &CanvasRenderingContext2d,
    scene: &Scene,
    theme: Theme,
    scale: f32,
    cache: Option<&mut Cache>,
) -> Result<(), JsValue> {
    let mut stamps = None;
    if let Some(cache) = cache {
        Stamps::prepare(&mut cache.stamps, scene, theme, scale)?;
        stamps = cache.stamps.as_ref();
    }
    let mut painter = CanvasPainter::new(context, scene, theme);
    context.set_fill_style_str(&hex(theme.rgb(Role::Paper)));
    context.fill_rect(0.0, 0.0, (scene.width * scale + 1.0).into(), (scene.height * scale + 1.0).into());
    for group in &scene.groups {
        let (size, x, y) = (group.scale * scale, group.x * scale, group.y * scale);
        match stamps {
            Some(stamps) if stamps.holds(group, size) => {
                painter.fade(group.alpha);
                stamps.copy(context, group, x, y)?;
            }
            _ => painter.group(group, [size, x, y, group.alpha])?,
        }
    }
    painter.finish();
    Ok(())
}

impl<'a> CanvasPainter<'a> {
    fn new(context: &'a CanvasRenderingContext2d, scene: &'a Scene, theme: Theme) -> Self {
        context.save();
        context.set_line_cap("round");
        context.set_line_join("round");
        Self { context, scene, theme, paints: [None; 2], font: None, dashed: false, alpha: 1.0 }
    }

    fn finish(self) {
        self.context.restore();
    }

    fn fade(&mut self, alpha: f32) {
        if std::mem::replace(&mut self.alpha, alpha) != alpha {
            self.context.set_global_alpha(alpha.into());
        }
    }

    fn group(&mut self, group: &Group, [size, x, y, alpha]: [f32; 4]) -> Result<(), JsValue> {
        let mut is_placed = false;
        for shape in &group.shapes {
            if shape.alpha * alpha <= 0.0 {
                continue;
            }
            if !is_placed {
                self.context.set_transform(size.into(), 0.0, 0.0, size.into(), x.into(), y.into())?;
            }
            // Painting text changes the transform, so the shape after it must set the group's again.
            is_placed = !matches!(shape.form, Form::Text(_));
            self.fade(shape.alpha * alpha);
            self.shape(shape, self.theme.paints(self.scene, shape))?;
        }
        Ok(())
    }

    fn shape(&mut self, shape: &Shape, [fill, stroke]: [Option<u32>; 2]) -> Result<(), JsValue> {
        let (context, at) = (self.context, |index: usize| f64::from(shape.points[index]));
        if let Some(rgb) = fill.filter(|_| fill != self.paints[0]) {
            context.set_fill_style_str(&hex(rgb));
            self.paints[0] = fill;
        }
        context.begin_path();
        match &shape.form {
            Form::Text(label) => return self.text(label, at(0), at(1)),
            Form::Box => context.round_rect_with_f64(at(0), at(1), at(2), at(3), at(4))?,
            Form::Path(commands) => shape.trace(commands, &mut |command, points| match (command, points) {
                (b'M', &[x, y]) => context.move_to(x.into(), y.into()),
                (b'L', &[x, y]) => context.line_to(x.into(), y.into()),
                (_, &[bend_x, bend_y, x, y]) => {
                    context.quadratic_curve_to(bend_x.into(), bend_y.into(), x.into(), y.into())
                }
                _ => context.close_path(),
            }),
        }
        if fill.is_some() {
            context.fill();
        }
        let Some(rgb) = stroke else { return Ok(()) };
        if std::mem::replace(&mut self.paints[1], stroke) != stroke {
            context.set_stroke_style_str(&hex(rgb));
        }
        if std::mem::replace(&mut self.dashed, shape.dashed) != shape.dashed {
            let dashes = if shape.dashed { Array::of1(&4.into()) } else { Array::new() };
            context.set_line_dash(&dashes)?;
        }
        context.set_line_width(shape.line.into());
        context.stroke();
        Ok(())
    }

    fn text(&mut self, label: &Label, x: f64, y: f64) -> Result<(), JsValue> {
        let (context, font) = (self.context, Some((label.bold, label.mono)));
        if std::mem::replace(&mut self.font, font) != font {
            let weight = if label.bold { "bold " } else { "" };
            let family = if label.mono { MONO } else { SANS };
            context.set_font(&format!("{weight}{}px {family}", FONT_SIZE as u32));
        }
        let scale = f64::from(label.size / FONT_SIZE);
        context.transform(scale, 0.0, 0.0, scale, x, y)?;
        if label.angle != 0.0 {
            context.rotate(label.angle.to_radians().into())?;
        }
        context.set_text_align(["left", "center", "right"][label.align as usize]);
        context.fill_text(&label.text, 0.0, (FONT_SIZE * 0.35).into())
    }
}
