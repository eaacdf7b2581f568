//! A place in a list or a word, in words that cannot be taken for a value.

use super::{Lang, SlotValue};

/// From 0, as "1st" or "첫 번째".
pub struct Ordinal(pub usize);

impl SlotValue for Ordinal {
    fn show(&self, lang: Lang) -> String {
        // Korean spells out the first ten, and uses digits from there on.
        const SPELLED: [&str; 10] = ["첫", "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열"];
        let place = self.0 + 1;
        let ending = match (lang, place % 10, place % 100) {
            (Lang::Ko, ..) if self.0 < SPELLED.len() => return format!("{}\u{a0}번째", SPELLED[self.0]),
            (Lang::Ko, ..) => "번째",
            (_, _, 11..=13) => "th",
            (_, 1, _) => "st",
            (_, 2, _) => "nd",
            (_, 3, _) => "rd",
            _ => "th",
        };
        place.show(lang) + ending
    }
}

#[test]
fn places_read_as_each_language_says_them() {
    let said = |lang| [0, 1, 9, 10, 22, 1000].map(|place| Ordinal(place).show(lang).replace('\u{a0}', " "));
    assert_eq!(said(Lang::En), ["1st", "2nd", "10th", "11th", "23rd", "1,001st"]);
    assert_eq!(said(Lang::Ko), ["첫 번째", "두 번째", "열 번째", "11번째", "23번째", "1,001번째"]);
}
