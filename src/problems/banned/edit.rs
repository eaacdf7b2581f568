//! Type ids and patterns, and tap a letter to turn it into a star.

use std::rc::Rc;

use super::{
    input::{Banned, fits},
    solver::count_sets,
};
use crate::{
    contract::{
        editor::{Control, Editor, EditorSheet, Icon, TOUCH, refuse},
        prelude::*,
    },
    error::Result,
    scene::{Area, kit::Room},
    text::shorten,
};

const NARROWEST_LETTER: f32 = 29.0;

#[derive(Clone, Default)]
pub struct BannedEditor {
    /// The pattern that shows as a field.
    typed: Option<usize>,
    /// Patterns as they were before a letter was starred, so that it can come back.
    earlier: Vec<String>,
}

impl Editor for BannedEditor {
    type Case = Banned;

    fn draw(&self, case: &Rc<Banned>, sheet: &mut EditorSheet<Self>) -> Message {
        sheet.scene.score(true, Text("", ""), &count_sets(&case.ids, &case.patterns), true);
        sheet.row(14.0);
        heading(sheet, "ids", Text("Ids (user_id)", "응모자 아이디 (user_id)"));
        draw_ids(sheet, case);
        sheet.row(6.0);
        heading(sheet, "patterns", Text("Patterns (banned_id)", "불량 사용자 패턴 (banned_id)"));
        for row in 0..case.patterns.len() {
            self.draw_pattern(sheet, case, row);
        }
        let area = sheet.place(130.0, 0.0);
        let first_letter = letter_key(case.patterns.len(), 0);
        sheet.text_button("add-pattern", area, Text("Add a pattern", "패턴 추가"), add_pattern).focus_next =
            Some(first_letter);
        say!(
            "Tap a letter to hide it with a star, and a star to bring the letter back.",
            "글자를 누르면 *로 가려지고, *를 누르면 글자가 돌아옵니다."
        )
    }
}

fn heading(sheet: &mut EditorSheet<BannedEditor>, key: &str, name: Text) {
    let row = sheet.row(26.0);
    sheet.title(key, Area { y: row.y + 22.0, ..row }, &name);
}

fn letter_key(row: usize, at: usize) -> String {
    Control::key(&Control::key("letter", row as u64 + 1), at as u64 + 1)
}

fn draw_ids(sheet: &mut EditorSheet<BannedEditor>, case: &Banned) {
    let columns = (sheet.room() / 158.0).floor();
    let width = (sheet.room() + 8.0) / columns - 8.0;
    for (user, id) in case.ids.iter().enumerate() {
        let (mut area, number) = (sheet.place(width, 2.0), user as u64 + 1);
        let label = say!("Id {number}", "{number}번 아이디", number);
        sheet.field(Control::key("id", number), area.take(width - TOUCH), &label, id, move |_, case, id| {
            case.ids[user] = id.trim().into();
            Ok(Message::default())
        });
        let label = say!("Remove the id {id}", "아이디 {id} 삭제", id = *id);
        sheet.icon_button(Control::key("remove-id", number), area, Icon::Cross, &label, move |_, case| {
            Ok(say!("Removed the id {id}.", "아이디를 삭제했습니다: {id}", id = case.ids.remove(user)))
        });
    }
    let area = sheet.place(width, 2.0);
    let add = sheet.text_button("add-id", area, Text("Add an id", "아이디 추가"), |_, case| {
        let mut names = (1..).map(|number| ["user", &number.to_string()].concat());
        case.ids.extend(names.find(|name| !case.ids.contains(name)));
        Ok(say!("Added an id. Type over it.", "아이디를 추가했습니다. 원하는 아이디로 고쳐 쓰세요."))
    });
    add.focus_next = Some(Control::key("id", case.ids.len() as u64 + 1));
}

/// Starts from an id that no pattern fits yet.
fn add_pattern(editor: &mut BannedEditor, case: &mut Banned) -> Result<Message> {
    let unmatched = case.ids.iter().find(|id| !case.patterns.iter().any(|pattern| fits(pattern, id)));
    let id = unmatched.unwrap_or(&case.ids[case.patterns.len() % case.ids.len()]);
    let pattern = with_letter(id, id.chars().count() - 1, '*');
    editor.earlier.push(id.clone());
    editor.typed = None;
    let said = say!("Added the pattern {pattern}.", "패턴을 추가했습니다: {pattern}", pattern);
    case.patterns.push(pattern);
    Ok(said)
}

fn with_letter(word: &str, at: usize, letter: char) -> String {
    word.chars().enumerate().map(|(place, old)| if place == at { letter } else { old }).collect()
}

impl BannedEditor {
    fn toggle(&mut self, case: &mut Banned, row: usize, at: usize) -> Result<Message> {
        let pattern = &case.patterns[row];
        let letter_of = |word: &String| word.chars().nth(at).filter(|&letter| letter != '*');
        let letter = if letter_of(pattern).is_some() {
            self.earlier.push(pattern.clone());
            '*'
        } else {
            let mut fitting = self.earlier.iter().rev().chain(&case.ids).filter(|word| fits(pattern, word));
            fitting.find_map(letter_of).ok_or_else(|| {
                refuse(say!(
                    "No id tells what this star hides. Press the pencil to type the letter.",
                    "이 *가 가린 글자를 알 수 없습니다. 연필을 눌러 직접 입력해 주세요."
                ))
            })?
        };
        case.patterns[row] = with_letter(pattern, at, letter);
        Ok(say!(
            "Pattern {number} is now {pattern}.",
            "{number}번 패턴을 바꿨습니다: {pattern}",
            number = row + 1,
            pattern = case.patterns[row]
        ))
    }

    fn draw_pattern(&self, sheet: &mut EditorSheet<Self>, case: &Banned, row: usize) {
        let (pattern, number, is_typed) = (&case.patterns[row], row as u64 + 1, self.typed == Some(row));
        let mut line = sheet.row(TOUCH);
        let letters = line.take((line.width - 2.0 * TOUCH).min(8.0 * TOUCH));
        if is_typed {
            let label = say!("Pattern {number}", "{number}번 패턴", number);
            sheet.field(
                Control::key("pattern", number),
                letters,
                &label,
                pattern,
                move |_, case, pattern| {
                    case.patterns[row] = pattern.trim().into();
                    Ok(Message::default())
                },
            );
        } else {
            sheet.group(Text("Letters", "글자"), |sheet| draw_letters(sheet, pattern, row, letters));
        }
        let (key, label) = (
            Control::key("type", number),
            say!("Type pattern {number}", "{number}번 패턴 직접 입력", number),
        );
        let pencil = sheet.icon_button(key, line.take(TOUCH), Icon::Pencil, &label, move |editor, _| {
            editor.typed = (!is_typed).then_some(row);
            Ok(Message::default())
        });
        pencil.pressed(is_typed).focus_next = (!is_typed).then(|| Control::key("pattern", number));
        let (key, label) = (
            Control::key("remove-pattern", number),
            say!("Remove pattern {number}", "{number}번 패턴 삭제", number),
        );
        sheet.icon_button(key, line.take(TOUCH), Icon::Cross, &label, move |editor, case| {
            editor.typed = None;
            Ok(say!(
                "Removed the pattern {pattern}.",
                "패턴을 삭제했습니다: {pattern}",
                pattern = case.patterns.remove(row)
            ))
        });

        let is_beside = line.width > 180.0;
        let area = if is_beside { line } else { sheet.row(18.0) };
        let matches: Vec<&str> = case.ids.iter().filter(|id| fits(pattern, id)).map(String::as_str).collect();
        let (text, role) = match matches.len() {
            0 => (say!("✕ No id fits", "✕ 맞는 아이디 없음"), Role::Reject),
            _ => (
                say!(
                    "✓ {matches}",
                    "✓ {matches}",
                    matches = shorten(&matches.join(", "), (area.width / 6.5) as usize)
                ),
                Role::Done,
            ),
        };
        sheet.scene.group("fits", number, area.x + if is_beside { 10.0 } else { 3.0 }, area.middle().1);
        sheet.scene.text(0.0, 0.0, &text, 12.5, role).start().fit(area.width - 10.0);
        sheet.row(6.0);
    }
}

/// A long pattern runs on to further rows.
fn draw_letters(sheet: &mut EditorSheet<BannedEditor>, pattern: &str, row: usize, mut line: Area) {
    let (room, count) =
        (Room::new(line.x, line.width, NARROWEST_LETTER..=TOUCH).packed(), pattern.chars().count());
    let places = room.page(count.min(room.capacity()), 0);
    for (at, letter) in pattern.chars().enumerate() {
        let place = at % room.capacity();
        if place == 0 && at > 0 {
            line = sheet.row(TOUCH);
        }
        let area = Area::around(places.at(place), line.middle().1, places.pitch, line.height);
        let (key, is_star) = (letter_key(row, at), letter == '*');
        sheet.face(&key, area, if is_star { Tone::Chosen } else { Tone::Plain });
        let (y, size, role) = if is_star { (2.0, 22.0, Role::Chosen) } else { (0.0, 17.0, Role::Ink) };
        sheet.scene.text(0.0, y, &String::from(letter), size, role).mono().bold();
        let shown = if is_star {
            say!("star", "별표")
        } else {
            say!("{letter}", "{letter}", letter = String::from(letter))
        };
        let label = say!(
            "Pattern {number}, letter {place}: {shown}",
            "{number}번 패턴의 {place}번 자리: {shown}",
            number = row + 1,
            place = at + 1,
            shown
        );
        sheet.spot(key, area, &label, move |editor, case| editor.toggle(case, row, at)).pressed(is_star);
    }
}
