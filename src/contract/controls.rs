//! The buttons, fields and sliders that lie over a picture, in an editor or in a hands-on figure.
//!
//! The page makes an element for each [`Control`], and sends back the key of one that is used, with its value.

use serde::{Serialize, Serializer};

use crate::{
    scene::Area,
    text::{Lang, SlotValue},
};

/// Lengths are in the scene's units.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Control {
    /// Its element lasts as long as this does, and with it the focus or a drag.
    pub key: String,
    pub label: String,
    pub kind: ControlKind,
    /// With none, it is a button under the picture.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "[number, number, number, number] | undefined"))]
    pub area: Option<Area>,
    pub is_enabled: bool,
    /// Neighbours with the same group are one Tab stop, and the arrow keys move among them.
    pub group: Option<&'static str>,
    /// The control that takes the focus after this one is pressed.
    pub focus_next: Option<String>,
    /// The control that the Delete key presses.
    pub on_delete: Option<String>,
    /// The control that the Enter key presses.
    pub on_enter: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ControlKind {
    Button { pressed: Option<bool> },
    Field { value: String, numeric: bool },
    Slider(Slider),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Slider {
    pub value: u64,
    pub min: u64,
    pub max: u64,
    /// What Page Up adds.
    pub page: u64,
    /// What the value means, for a screen reader.
    pub spoken: String,
    pub drag: Drag,
}

/// How a pointer sets a slider's value.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Drag {
    /// The value rises by `rate` for each unit upward. A finger drags only by the `grip`, and scrolls elsewhere.
    Up {
        rate: f32,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Control['area']"))]
        grip: Option<Area>,
    },
    /// The value is the pointer's place, from the left edge to the right.
    Across,
    /// Each value has a stop: its x or, if the slider is `upright`, its y. The nearest one wins.
    Snap { stops: Vec<f32>, upright: bool },
}

/// A picture's controls in the order of the Tab key, each with what it does.
pub struct Controls<Action> {
    lang: Lang,
    listed: Vec<Control>,
    actions: Vec<Action>,
}

impl<Action> Controls<Action> {
    pub fn new(lang: Lang) -> Self {
        Self { lang, listed: Vec::new(), actions: Vec::new() }
    }

    pub fn add(
        &mut self,
        key: String,
        area: Option<Area>,
        label: &dyn SlotValue,
        kind: ControlKind,
        action: Action,
    ) -> &mut Control {
        self.actions.push(action);
        self.listed.push_mut(Control {
            key,
            label: label.show(self.lang),
            kind,
            area,
            is_enabled: true,
            group: None,
            focus_next: None,
            on_delete: None,
            on_enter: None,
        })
    }

    pub fn listed(&self) -> &[Control] {
        &self.listed
    }

    /// The control with this key and its action, if it is enabled.
    pub fn find(&self, key: &str) -> Option<(&Control, &Action)> {
        self.listed.iter().zip(&self.actions).find(|(control, _)| control.key == key && control.is_enabled)
    }
}

impl ControlKind {
    pub const BUTTON: Self = Self::Button { pressed: None };
}

impl Control {
    /// The key of one of several controls of a kind.
    pub fn key(kind: &str, index: u64) -> String {
        format!("{kind}-{index}")
    }

    /// Makes it a switch that is on or off.
    pub fn pressed(&mut self, pressed: bool) -> &mut Self {
        self.kind = ControlKind::Button { pressed: Some(pressed) };
        self
    }

    pub fn enabled(&mut self, is_enabled: bool) {
        self.is_enabled = is_enabled;
    }

    /// Lets the Delete key press it.
    pub fn removes(&mut self) {
        self.on_delete = Some(self.key.clone());
    }
}

impl Serialize for Area {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.x, self.y, self.width, self.height].serialize(serializer)
    }
}
