//! Sentences in English and Korean.
//!
//! A template has named slots, such as `{room}`. `{count:doll|dolls}` adds the English noun that suits the
//! number, and `{room:을}` adds the Korean particle that suits how the number is read (3을, 4를).
//! Only a number takes such a particle, since no rule says how a Latin word is read.
//! A brace that starts no slot is text. `tests::sentences` checks the slots of every sentence.

mod ordinal;

pub(crate) use ordinal::Ordinal;
use serde::{Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    /// Korean for `ko` and tags such as `ko-KR`, else English.
    pub(crate) fn from_tag(tag: &str) -> Self {
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("ko") { Self::Ko } else { Self::En }
    }
}

/// A fixed sentence or a template: English, then Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::En => self.0,
            Lang::Ko => self.1,
        }
    }

    /// What `fill!` and `say!` call.
    pub fn fill(&self, values: &[(&str, &dyn SlotValue)]) -> Message {
        Message { en: expand(self.0, values, Lang::En), ko: expand(self.1, values, Lang::Ko) }
    }
}

/// A finished sentence in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Message {
    pub en: String,
    pub ko: String,
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self { en: text.0.into(), ko: text.1.into() }
    }
}

impl Message {
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}

/// Builds a [`Message`] from an English template, a Korean one and their values.
/// As in `format!`, a value is `name = value`, or a variable that is its own name.
macro_rules! say {
    ($en:literal, $ko:literal $(, $($values:tt)*)?) => {
        fill!($crate::text::Text($en, $ko) $(, $($values)*)?)
    };
}

/// As `say!`, for a [`Text`] that was chosen earlier. It need not use every value.
macro_rules! fill {
    ($text:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $text.fill(&[$((stringify!($name), &slot_value!($name $(= $value)?))),*])
    };
}

macro_rules! slot_value {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

/// What a template can hold.
pub(crate) trait SlotValue {
    fn show(&self, lang: Lang) -> String;
}

macro_rules! number_values {
    ($($number:ty),*) => {$(
        impl SlotValue for $number {
            fn show(&self, _: Lang) -> String {
                grouped(*self as u64)
            }
        }
    )*};
}
number_values!(u32, u64, usize);

impl SlotValue for i64 {
    fn show(&self, _: Lang) -> String {
        format!("{}{}", if *self < 0 { "-" } else { "" }, grouped(self.unsigned_abs()))
    }
}

impl SlotValue for f64 {
    fn show(&self, lang: Lang) -> String {
        if self.fract() == 0.0 { (*self as i64).show(lang) } else { self.to_string() }
    }
}

impl SlotValue for &str {
    fn show(&self, _: Lang) -> String {
        String::from(*self)
    }
}

impl SlotValue for String {
    fn show(&self, _: Lang) -> String {
        self.clone()
    }
}

impl SlotValue for Text {
    fn show(&self, lang: Lang) -> String {
        self.get(lang).into()
    }
}

impl SlotValue for Message {
    fn show(&self, lang: Lang) -> String {
        self.get(lang).into()
    }
}

/// It reaches JavaScript as a [`Message`] does, `{ en, ko }`.
impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Message::from(*self).serialize(serializer)
    }
}

/// A number for prose: `1,234`. A value in a cell, a list or a variable is written as code writes it instead.
pub(crate) fn grouped(number: u64) -> String {
    let plain = number.to_string();
    let mut out = String::new();
    for (index, digit) in plain.chars().enumerate() {
        if index > 0 && (plain.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// At most `limit` characters, the last an ellipsis where some were cut.
pub(crate) fn shorten(text: &str, limit: usize) -> String {
    let mut out = String::new();
    for (index, letter) in text.chars().enumerate() {
        if index == limit {
            out.pop();
            out.push('…');
            break;
        }
        out.push(letter);
    }
    out
}

fn expand(template: &str, values: &[(&str, &dyn SlotValue)], lang: Lang) -> String {
    let mut out = String::new();
    let mut rest = template;
    while let Some((before, after)) = rest.split_once('{') {
        out.push_str(before);
        let (slot, tail) = after.split_once('}').unwrap_or_default();
        let (name, form) = slot.split_once(':').unwrap_or((slot, ""));
        let Some((_, value)) = values.iter().find(|(given, _)| *given == name) else {
            debug_assert!(!name.starts_with(char::is_alphabetic), "no value for {name} in {template}");
            out.push('{');
            rest = after;
            continue;
        };
        let shown = value.show(lang);
        out.push_str(&shown);
        if let Some((one, many)) = form.split_once('|') {
            out.push(' ');
            out.push_str(if shown == "1" { one } else { many });
        } else if let Some(&forms) = PARTICLES.iter().find(|(written, _)| *written == form) {
            out.push_str(particle(&shown, forms));
        }
        rest = tail;
    }
    out.push_str(rest);
    out
}

/// Each particle after a consonant, which is how a template writes it, and after a vowel.
pub(crate) const PARTICLES: [(&str, &str); 5] =
    [("을", "를"), ("이", "가"), ("은", "는"), ("과", "와"), ("으로", "로")];

/// The form of a particle that follows `number` when it is read aloud.
fn particle<'a>(number: &str, (after_consonant, after_vowel): (&'a str, &'a str)) -> &'a str {
    let digits = || number.bytes().rev().filter(u8::is_ascii_digit);
    let zeros = digits().take_while(|&digit| digit == b'0').count();
    let takes_vowel_form = match digits().next() {
        Some(b'2' | b'4' | b'5' | b'9') => true,
        // 일, 칠 and 팔 end in ㄹ, which 로 follows directly.
        Some(b'1' | b'7' | b'8') => after_consonant == "으로",
        // Of the units, only 조 (10^12) ends in a vowel.
        _ => (12..16).contains(&zeros),
    };
    if takes_vowel_form { after_vowel } else { after_consonant }
}

#[cfg(test)]
mod tests {
    #[test]
    fn particles_follow_how_the_number_is_read() {
        let said = |number: u64| say!("{number}", "{number:을} {number:으로}", number).ko;
        assert_eq!(said(3), "3을 3으로");
        assert_eq!(said(4), "4를 4로");
        assert_eq!(said(17), "17을 17로");
        assert_eq!(said(20), "20을 20으로");
        assert_eq!(said(0), "0을 0으로");
        assert_eq!(said(1_000_000_000_000), "1,000,000,000,000를 1,000,000,000,000로");
    }

    #[test]
    fn nouns_agree_and_values_are_not_expanded_again() {
        let dolls = say!("{few:doll|dolls}, {more:doll|dolls}", "{few}, {more}", few = 1_u32, more = 2_u32);
        assert_eq!(dolls.en, "1 doll, 2 dolls");
        let braces = say!("{{set}} {last}", "{set} {last}", set = "{last}", last = "x");
        assert_eq!(braces.en, "{{last}} x");
    }
}
