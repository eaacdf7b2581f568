//! The editor's controls, as the page lays them over its picture.

use serde::Serialize;

use crate::{
    contract::editor::{Control, Drag, Kind},
    scene::Area,
    text::Message,
};

/// The editor at one width. Lengths are CSS pixels.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct Layout {
    height: f32,
    hint: Message,
    controls: Vec<ControlInfo>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ControlInfo {
    key: String,
    group: Option<&'static str>,
    /// Left, top, width and height.
    area: [f32; 4],
    label: String,
    then: Option<String>,
    remover: Option<String>,
    button: Option<ButtonInfo>,
    field: Option<FieldInfo>,
    slider: Option<SliderInfo>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ButtonInfo {
    pressed: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct FieldInfo {
    value: String,
    numeric: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct SliderInfo {
    value: u64,
    max: u64,
    /// What Page Up adds.
    step: u64,
    spoken: String,
    /// What a pixel upward adds. Without it, the slider lies across its area.
    rate: Option<f32>,
    grip: Option<[f32; 4]>,
}

impl Layout {
    pub(super) fn new(height: f32, hint: Message, controls: Vec<Control>, zoom: f32) -> Self {
        let controls = controls.into_iter().map(|control| describe(control, zoom)).collect();
        Self { height: height * zoom, hint, controls }
    }
}

fn describe(control: Control, zoom: f32) -> ControlInfo {
    let pixels = |area: Area| [area.x, area.y, area.width, area.height].map(|length| length * zoom);
    let Control { key, group, area, label, kind, then, remover } = control;
    let (mut button, mut field, mut slider) = (None, None, None);
    match kind {
        Kind::Button { pressed } => button = Some(ButtonInfo { pressed }),
        Kind::Field { value, numeric } => field = Some(FieldInfo { value, numeric }),
        Kind::Slider { value, max, step, spoken, drag } => {
            let (rate, grip) = match drag {
                Drag::Up { rate, grip } => (Some(rate / zoom), grip.map(pixels)),
                Drag::Across => (None, None),
            };
            slider = Some(SliderInfo { value, max, step, spoken, rate, grip });
        }
    }
    ControlInfo { key, group, area: pixels(area), label, then, remover, button, field, slider }
}
