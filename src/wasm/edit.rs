//! What the playground's picture editor calls.

use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{canvas, convert::to_js};
use crate::{
    contract::{
        Case, Input, Problem,
        editor::{self, Control, Drag, Kind},
    },
    read::read,
    scene::{Area, MIN_WIDTH, Scene, Theme, motion::blend},
    text::{Lang, Message},
};

/// The editor at one width. Lengths are CSS pixels.
#[derive(Serialize, Tsify)]
struct Layout {
    height: f32,
    hint: Message,
    controls: Vec<ControlInfo>,
}

#[derive(Serialize, Tsify)]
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

#[derive(Serialize, Tsify)]
struct ButtonInfo {
    pressed: Option<bool>,
}

#[derive(Serialize, Tsify)]
struct FieldInfo {
    value: String,
    numeric: bool,
}

#[derive(Serialize, Tsify)]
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

fn first_case(problem: &'static Problem, text: &str) -> Result<Input, JsValue> {
    Ok(read(problem, text)?.swap_remove(0).input)
}

#[wasm_bindgen]
pub struct Sketch {
    sketch: Box<dyn editor::Sketch>,
    /// The input as the page's text box has it.
    published: Rc<dyn Case>,
    /// The picture that is being left, and the one to come.
    scenes: [Scene; 2],
    time: f32,
    zoom: f32,
}

#[wasm_bindgen]
impl Sketch {
    #[wasm_bindgen(constructor)]
    pub fn new(problem: &str, text: &str) -> Result<Self, JsValue> {
        let problem = Problem::find(problem)?;
        let input = first_case(problem, text)?;
        let scenes = [(); 2].map(|()| Scene::new(MIN_WIDTH, Lang::En));
        Ok(Self {
            published: input.case.clone(),
            sketch: (problem.edit)(input),
            scenes,
            time: 1.0,
            zoom: 1.0,
        })
    }

    /// Takes another input of the same problem.
    pub fn load(&mut self, text: &str) -> Result<(), JsValue> {
        let input = first_case(self.sketch.input().problem, text)?;
        self.published = input.case.clone();
        self.sketch.load(input);
        Ok(())
    }

    /// The input as text, if it has been edited since it was loaded or last taken.
    #[wasm_bindgen(js_name = takeText)]
    pub fn take_text(&mut self) -> Option<String> {
        let input = self.sketch.input();
        let before = std::mem::replace(&mut self.published, input.case.clone());
        (!Rc::ptr_eq(&before, &input.case)).then(|| input.text())
    }

    /// Lays the editor out. `paint` then glides to it from what was last painted.
    #[wasm_bindgen(js_name = layOut, unchecked_return_type = "Layout")]
    pub fn lay_out(&mut self, width: f32, lang: &str) -> JsValue {
        let zoom = (width / MIN_WIDTH).clamp(0.1, 1.0);
        let page = self.sketch.draw((width / zoom).max(MIN_WIDTH), Lang::from_tag(lang));
        let controls = page.controls.into_iter().map(|control| describe(control, zoom)).collect();
        let layout = Layout { height: page.scene.height * zoom, hint: page.hint, controls };
        self.scenes = [self.scene(), page.scene];
        (self.time, self.zoom) = (0.0, zoom);
        to_js(&layout)
    }

    /// `time` runs from 0 to 1, and `density` is the canvas's pixels to a CSS pixel.
    pub fn paint(
        &mut self,
        context: &CanvasRenderingContext2d,
        time: f32,
        theme: &str,
        density: f32,
    ) -> Result<(), JsValue> {
        self.time = time;
        canvas::paint(context, &self.scene(), Theme::from_name(theme), self.zoom * density, None)
    }

    pub fn begin(&mut self, key: &str) {
        self.sketch.begin(key);
    }

    /// Gives a sentence on what happened, or throws the reason why it cannot.
    #[wasm_bindgen(unchecked_return_type = "Message")]
    pub fn apply(&mut self, value: &str) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.sketch.apply(value)?))
    }

    pub fn end(&mut self, kept: bool) {
        self.sketch.end(kept);
    }
}

impl Sketch {
    fn scene(&self) -> Scene {
        let [from, to] = &self.scenes;
        let mut scene = blend(from, to, self.time);
        (scene.width, scene.height) = (to.width, to.height);
        scene
    }
}
