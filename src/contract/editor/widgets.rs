//! Buttons, fields and steppers.

use std::ops::RangeInclusive;

use super::{Control, ControlKind, Editor, EditorSheet, refuse};
use crate::{
    error::Result,
    scene::{Area, Role, Scene, Tone, typeset},
    text::{Message, SlotValue, Text, grouped},
};

/// The side of a button that suits a finger.
pub const TOUCH: f32 = 40.0;
/// The room for a heading over a tool.
const HEADING: f32 = 24.0;

#[derive(Clone, Copy)]
pub enum Icon {
    Minus,
    Plus,
    Cross,
    Back,
    Forward,
    Pencil,
}

impl Icon {
    fn draw(self, scene: &mut Scene) {
        let (commands, points): (_, &[f32]) = match self {
            Self::Minus => ("ML", &[-6.0, 0.0, 6.0, 0.0]),
            Self::Plus => ("MLML", &[-6.0, 0.0, 6.0, 0.0, 0.0, -6.0, 0.0, 6.0]),
            Self::Cross => return scene.cross(0.0, 0.0, 4.5, Role::Muted),
            Self::Back => ("ML", &[3.0, -6.0, -3.0, 0.0, 3.0, 6.0]),
            Self::Forward => ("ML", &[-3.0, -6.0, 3.0, 0.0, -3.0, 6.0]),
            Self::Pencil => ("MLLLLZ", &[-7.0, 7.0, -6.0, 2.0, 3.0, -7.0, 7.0, -3.0, -2.0, 6.0]),
        };
        scene.path(commands, points, Role::None).stroke(Role::Ink, 1.8);
    }
}

/// Reads a field that holds one number. Commas may group its thousands.
pub fn whole_number(text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let text = text.trim();
    let number = text.replace(',', "").parse().ok();
    let is_plain = |&number: &u64| !text.contains(',') || text == with_commas(number);
    number.filter(is_plain).filter(|number| range.contains(number)).ok_or_else(|| outside(&range))
}

fn with_commas(number: u64) -> String {
    let mut text = grouped(number);
    if text.len() == 4 {
        text.insert(1, ',');
    }
    text
}

fn outside(range: &RangeInclusive<u64>) -> crate::error::Error {
    refuse(say!(
        "Use a whole number from {least} to {most}.",
        "{least} 이상 {most} 이하의 정수만 쓸 수 있습니다.",
        least = *range.start(),
        most = *range.end()
    ))
}

impl<E: Editor> EditorSheet<E> {
    /// Starts a group in the middle of `area`, with a button's face.
    pub fn face(&mut self, key: &str, area: Area, tone: Tone) {
        let ((x, y), width, height) = (area.middle(), area.width - 4.0, area.height - 4.0);
        self.scene.group(key, u64::MAX, x, y);
        tone.outline(self.scene.rect(-width / 2.0, -height / 2.0, width, height, 9.0, tone.soft()));
    }

    pub fn icon_button(
        &mut self,
        key: String,
        area: Area,
        icon: Icon,
        label: &dyn SlotValue,
        edit: impl Fn(&mut E, &mut E::Case) -> Result<Message> + 'static,
    ) -> &mut Control {
        self.face(&key, area, Tone::Faint);
        icon.draw(&mut self.scene);
        self.spot(key, area, label, edit)
    }

    pub fn text_button(
        &mut self,
        key: &str,
        area: Area,
        label: Text,
        edit: impl Fn(&mut E, &mut E::Case) -> Result<Message> + 'static,
    ) -> &mut Control {
        self.face(key, area, Tone::Faint);
        self.scene.text(0.0, 0.0, &label, 13.0, Role::Ink).bold().fit(area.width - 12.0);
        self.spot(key.into(), area, &label, edit)
    }

    /// A button in the row of tools, after its steppers.
    pub fn tool(
        &mut self,
        key: &str,
        label: Text,
        edit: impl Fn(&mut E, &mut E::Case) -> Result<Message> + 'static,
    ) -> &mut Control {
        let area = self.place(typeset::width(label.get(self.scene.lang), 13.0, false) + 24.0, 6.0);
        self.text_button(key, area, label, edit)
    }

    /// The page draws a field itself.
    pub fn field(
        &mut self,
        key: String,
        area: Area,
        label: &dyn SlotValue,
        value: &str,
        edit: impl Fn(&mut E, &mut E::Case, &str) -> Result<Message> + 'static,
    ) -> &mut Control {
        self.control(key, area, label, ControlKind::Field { value: value.into(), numeric: false }, edit)
    }

    pub fn number_field(
        &mut self,
        key: &str,
        area: Area,
        label: &dyn SlotValue,
        (value, range): (u64, RangeInclusive<u64>),
        edit: impl Fn(&mut E, &mut E::Case, u64) -> Result<Message> + 'static,
    ) {
        let kind = ControlKind::Field { value: value.to_string(), numeric: true };
        self.control(key.into(), area, label, kind, move |editor, case, text| {
            edit(editor, case, whole_number(text, range.clone())?)
        });
    }

    /// A small heading over `area`.
    pub fn title(&mut self, key: &str, area: Area, name: &dyn SlotValue) {
        self.scene.group(key, u64::MAX - 1, area.x + 3.0, area.y - 8.0);
        self.scene.heading(0.0, 0.0, name);
    }

    /// A number between a minus and a plus, in the row of tools. Its field has room for `widest`.
    pub fn stepper(
        &mut self,
        key: &str,
        name: &dyn SlotValue,
        (value, range): (u64, RangeInclusive<u64>),
        widest: u64,
        edit: impl Fn(&mut E, &mut E::Case, u64) -> Result<Message> + Copy + 'static,
    ) {
        // Only three widths, so that the plus button stays put while it is pressed again and again.
        let width = match widest.to_string().len() {
            ..=4 => 58.0,
            5..=10 => 116.0,
            _ => 174.0,
        };
        let mut area = self.place(width + 2.0 * TOUCH, HEADING);
        self.title(key, area, name);
        let name = name.show(self.scene.lang);
        let step = |to: Option<u64>| {
            let range = range.clone();
            move |editor: &mut E, case: &mut E::Case| {
                edit(editor, case, to.filter(|to| range.contains(to)).ok_or_else(|| outside(&range))?)
            }
        };
        let (less, more) = (
            say!("{name}: one less", "{name}: 1 줄이기", name),
            say!("{name}: one more", "{name}: 1 늘리기", name),
        );
        self.icon_button(
            [key, "-less"].concat(),
            area.take(TOUCH),
            Icon::Minus,
            &less,
            step(value.checked_sub(1)),
        );
        self.number_field(key, area.take(width), &name, (value, range.clone()), edit);
        self.icon_button([key, "-more"].concat(), area, Icon::Plus, &more, step(Some(value + 1)));
    }

    /// The mark on something that a tap removes, around (x, y) of the current group.
    pub fn remove_mark(&mut self, x: f32, y: f32) {
        self.scene.circle(x, y, 6.5, Role::Muted).stroke(Role::Paper, 1.5);
        let points = [x - 2.2, y - 2.2, x + 2.2, y + 2.2, x + 2.2, y - 2.2, x - 2.2, y + 2.2];
        self.scene.path("MLML", &points, Role::None).stroke(Role::Paper, 1.4);
    }
}
