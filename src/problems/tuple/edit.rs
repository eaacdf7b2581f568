//! Type a tuple, and get its shuffled string.

use std::rc::Rc;

use super::{
    generators::shuffled_string,
    input::{MAX_ELEMENTS, Tuple, read_member},
    string::draw_string,
    table::{columns, draw_set},
};
use crate::{
    contract::{
        editor::{Editor, EditorSheet, TOUCH, Viewport, refuse},
        prelude::*,
    },
    error::Result,
    random::Random,
    scene::kit::{Cell, Grid, Room, Row},
    text::shorten,
};

const ROWS: usize = 7;
const ROW: f32 = 31.0;

#[derive(Clone, Default)]
pub struct TupleEditor {
    seed: u64,
    first_set: u64,
}

impl Editor for TupleEditor {
    type Case = Tuple;

    fn draw(&self, case: &Rc<Tuple>, sheet: &mut EditorSheet<Self>) -> Message {
        let name = Text("Tuple (the answer)", "튜플 (정답)");
        let area = sheet.place(sheet.room() - 92.0, 30.0);
        let typed: Vec<String> = case.elements.iter().map(|&element| element.to_string()).collect();
        sheet.title("tuple", area, &name);
        sheet.field("tuple".into(), area, &name, &typed.join(", "), |editor, case, text| {
            *case = Tuple::new(&shuffled_string(&read_tuple(text)?, &mut Random::new(editor.seed)))?;
            Ok(Message::default())
        });
        let area = sheet.place(84.0, 30.0);
        sheet.text_button("shuffle", area, Text("Shuffle", "섞기"), shuffle);

        let sets = Viewport::new(self.first_set, case.sets.len() as u64, ROWS);
        let mut picture = Scene::new(sheet.scene.width, sheet.scene.lang);
        draw_string(&mut picture, case, sets.first as usize, false);
        draw_sets(&mut picture, case, sets);
        let top = sheet.row(TOUCH + 8.0 + ROW * ROWS as f32).y + 4.0;
        sheet.scene.insert(picture, 0, 0.0, top);
        sheet.pager("sets", Text("Sets", "집합"), sets, 1, |editor| &mut editor.first_set);
        say!(
            "Type different numbers, such as 2, 1, 3. Each set marks the number that it adds.",
            "2, 1, 3처럼 서로 다른 수를 적어 보세요. 집합마다 새로 더해진 수가 표시됩니다."
        )
    }
}

fn shuffle(editor: &mut TupleEditor, case: &mut Tuple) -> Result<Message> {
    if case.elements.len() == 1 {
        let message = say!(
            "One number has only one string. Type more.",
            "수가 하나뿐이라 섞을 수 없습니다. 더 적어 주세요."
        );
        return Err(refuse(message));
    }
    // A short tuple often shuffles to the same string, so try again until it differs.
    loop {
        editor.seed += 1;
        let shuffled = Tuple::new(&shuffled_string(&case.elements, &mut Random::new(editor.seed)))?;
        if std::mem::replace(case, shuffled) != *case {
            return Ok(say!("Another string for the same tuple.", "같은 튜플을 나타내는 다른 문자열입니다."));
        }
    }
}

/// Numbers between commas or spaces, in brackets or not.
fn read_tuple(text: &str) -> Result<Vec<u32>> {
    let inner = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let mut elements = Vec::new();
    for word in inner.split(|letter: char| matches!(letter, ',' | '，') || letter.is_whitespace()) {
        let message = match read_member(word.as_bytes()) {
            _ if word.is_empty() => continue,
            None => say!(
                "“{word}” is not a whole number from 0 to {limit} with no leading zero.",
                "“{word}”: 앞에 0을 붙이지 않은 0~{limit}의 정수를 적어 주세요.",
                word = shorten(word, 20),
                limit = u32::MAX
            ),
            Some(element) if elements.contains(&element) => say!(
                "{element} is there twice. A tuple's numbers all differ.",
                "{element:이} 두 번 있습니다. 튜플의 수는 모두 달라야 합니다.",
                element = element.to_string()
            ),
            Some(_) if elements.len() == MAX_ELEMENTS => {
                say!(
                    "A tuple has {limit} numbers at most.",
                    "튜플에는 수를 {limit}개까지 적을 수 있습니다.",
                    limit = MAX_ELEMENTS
                )
            }
            Some(element) => {
                elements.push(element);
                continue;
            }
        };
        return Err(refuse(message));
    }
    if elements.is_empty() {
        return Err(refuse(say!("Type at least one number.", "수를 하나 이상 적어 주세요.")));
    }
    Ok(elements)
}

/// A set is keyed by its size, so that it glides when they are shuffled.
fn draw_sets(scene: &mut Scene, case: &Tuple, sets: Viewport) {
    let (count, first) = (case.sets.len(), sets.first as usize);
    let rows =
        Room::new(TOUCH, ROW * ROWS as f32, ROW..=ROW).packed().run(count, first..count.min(first + ROWS));
    let grid =
        Grid { key: "sets".into(), rows, columns: columns(scene.width, &case.elements).page(count, 0) };
    for set in grid.rows.items() {
        let (members, size) = (case.set(set), case.sets[set].len());
        let row = Row { key: format!("set {size}"), ..grid.ragged_row(set, size, 0) };
        draw_set(scene, &row, members, true, &|_, member| {
            Cell::member(member, if member == case.elements[size - 1] { Tone::Chosen } else { Tone::Plain })
        });
    }
}
